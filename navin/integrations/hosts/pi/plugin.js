export default function navin(pi) {
  const about = (context) => ({ session_id: context.sessionManager.getSessionId(), cwd: context.cwd });
  const on = (name, handler) => pi.on(name, safely((event, context) => handler(event, about(context), context)));

  on("before_agent_start", async ({ type, prompt }, where, context) => {
    await recording;
    const { forModel, forPerson } = await run(type, { ...where, prompt });
    if (forPerson && context.hasUI) context.ui.notify(forPerson, "info");
    if (forModel) return { message: { customType: "navin", content: forModel, display: false } };
  });

  on("tool_result", async (event, where) => {
    const { type, toolCallId, toolName, input, content, isError, structuredContent } = event;
    if (event.parentToolCallId) return; // a script reads this result, and not the model
    const message = { content: [{ type: "toolCall", id: toolCallId, name: toolName, arguments: input }] };
    const { forModel } = await run(type, { ...where, message, toolResults: [{ toolCallId, content, isError }] });
    if (forModel) return { content: [...content, { type: "text", text: tagged(forModel) }], structuredContent };
  });

  on("turn_end", ({ type, message, toolResults }, where) => {
    if (toolResults.length) later(type, { ...where, message, toolResults });
  });

  on("session_compact", ({ type }, where) => void later(type, { ...where, source: "compact" }));

  on("agent_end", ({ type, messages }, where) => {
    const reply = messages.findLast((message) => message.role === "assistant")?.content ?? [];
    later(type, { ...where, last_assistant_message: reply.map((block) => block.text ?? "").join("") });
  });

  on("session_shutdown", async () => void (await recording));
}
