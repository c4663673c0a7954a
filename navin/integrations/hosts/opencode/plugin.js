export const Navin = async ({ client, directory }) => {
  const parents = new Map();
  const replies = new Map();
  const first = (id) => (parents.get(id) ? first(parents.get(id)) : id);
  const about = (id) => ({ session_id: first(id), agent_id: parents.get(id) && id, cwd: directory });

  return {
    config: safely((config) => {
      const server = settings.mcpServers?.navin;
      if (server) (config.mcp ??= {}).navin ??= { type: "local", command: [server.command, ...server.args] };
      config.instructions = [...new Set([...(config.instructions ?? []), ".opencode/navin.local.md"])];
    }),

    "chat.message": safely(async ({ sessionID }, { message, parts }) => {
      const typed = parts.filter((part) => part.type === "text" && !part.synthetic);
      if (parents.get(sessionID) || !typed.length) return;
      await recording;
      const prompt = typed.map((part) => part.text).join("\n");
      const { forModel: text, forPerson } = await run("chat.message", { ...about(sessionID), prompt });
      const id = `${parts.at(-1).id}n`; // parts are sorted by their ids
      if (text) parts.push({ id, sessionID, messageID: message.id, type: "text", text, synthetic: true });
      if (forPerson) client.tui.showToast({ body: { message: forPerson, variant: "info" } }).catch(() => {});
    }),

    "tool.execute.after": safely(async ({ tool, sessionID, callID, args }, result) => {
      const state = { status: "completed", input: args, output: result.output, metadata: result.metadata };
      const { forModel } = await run("tool.execute.after", { ...about(sessionID), part: { tool, callID, state } });
      if (!forModel) return;
      if (typeof result.output === "string") result.output += `\n${tagged(forModel)}`;
      else result.content.push({ type: "text", text: tagged(forModel) }); // from an MCP server
    }),

    event: safely(async ({ event: { type, properties } }) => {
      const { part, info, sessionID, status } = properties;
      if (type === "session.created" || type === "session.updated") {
        parents.set(info.id, info.parentID);
      } else if (type === "message.part.updated" && part.type === "text") {
        replies.set(part.sessionID, part.text);
      } else if (type === "message.part.updated" && part.state?.time?.end && !part.state.time.compacted) {
        later(type, { ...about(part.sessionID), part });
        // A tool that throws has no event of its own, and nothing can be added to its error.
        if (part.state.status === "error") later("tool.execute.after", { ...about(part.sessionID), part });
      } else if (type === "session.compacted") {
        later(type, { ...about(sessionID), source: "compact" });
      } else if (type === "session.status" && status.type === "idle") {
        later(type, { ...about(sessionID), last_assistant_message: replies.get(sessionID) });
        replies.delete(sessionID);
      }
    }),

    dispose: safely(() => recording),
  };
};
