const tagged = (text) => `<navin>\n${text}\n</navin>`;
let recording = Promise.resolve();

// Runs the command for an event. It never rejects, and gives {} if anything goes wrong.
function run(name, fields) {
  return new Promise((resolve) => {
    const hook = settings.hooks[name][0].hooks[0];
    const input = JSON.stringify({ hook_event_name: name, ...fields });
    const child = spawn("sh", ["-c", hook.command], { cwd: fields.cwd, stdio: ["pipe", "pipe", "ignore"] });
    const chunks = [];
    const end = () => {
      clearTimeout(timer);
      resolve(Buffer.concat(chunks).toString());
    };
    const timer = setTimeout(() => {
      child.kill();
      child.stdout?.destroy();
      end();
    }, hook.timeout * 1000);
    child.on("error", end).on("close", end);
    child.stdout.on("data", (chunk) => chunks.push(chunk));
    child.stdin.on("error", () => {}).end(input); // an idle hook reads nothing
  })
    .then(JSON.parse)
    .then((reply) => ({ forModel: reply.hookSpecificOutput?.additionalContext, forPerson: reply.systemMessage }))
    .catch(() => ({}));
}

// For events that the agent need not wait for. They keep their order.
function later(name, fields) {
  return (recording = recording.then(() => run(name, fields)));
}

function safely(handler) {
  return async (...given) => {
    try {
      return await handler(...given);
    } catch {}
  };
}
