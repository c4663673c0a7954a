// Keeps the page's parts current, and sends its forms. All markup comes from the server, escaped there.

const POLL_MS = 1000;
const headers = { "X-Navin-Token": new URLSearchParams(location.search).get("token") };
const byId = (id) => document.getElementById(id);
const plain = (lines) => lines.map((line) => line.trim().replace(/ {2,}/g, ": ")).join("\n");
const parts = new Map([...document.querySelectorAll("[data-part]")].map((element) => [element.dataset.part, { element }]));

async function load(name, stamp) {
  const part = parts.get(name);
  const focused = () => (part.element.contains(document.activeElement) ? document.activeElement : null);
  const isBeingTyped = () => focused()?.matches("input") && focused().value !== focused().defaultValue;
  if (part.stamp === stamp || part.loading || isBeingTyped()) return;
  part.loading = true;
  try {
    const response = await fetch(`/part/${name}`, { headers });
    const html = await response.text();
    if (!response.ok || isBeingTyped()) return;
    if (html !== part.html) {
      const before = focused();
      part.element.innerHTML = part.html = html;
      if (before) (byId(before.id) ?? part.element.querySelector("button"))?.focus({ preventScroll: true });
    }
    part.stamp = stamp;
  } catch {
    // The next poll says that the panel has stopped.
  } finally {
    part.loading = false;
  }
}

async function refresh() {
  const response = await fetch("/stamps", { headers }).catch(() => null);
  byId("offline").hidden = Boolean(response?.ok);
  if (!response?.ok) return;
  for (const [learner, { parts: stamps, job }] of Object.entries(await response.json())) {
    byId(`${learner}-job`).hidden = !job;
    byId(`${learner}-job`).lastElementChild.textContent = job;
    for (const [part, stamp] of Object.entries(stamps)) load(`${learner}/${part}`, stamp);
  }
}

function confirmed(question) {
  const dialog = byId("confirm");
  byId("question").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

function notify(lines, isRefusal) {
  const notice = byId("notice");
  notice.className = isRefusal ? "bad" : "";
  notice.hidden = false;
  notice.firstElementChild.textContent = plain(lines);
}

async function post(form, fields) {
  const response = await fetch(`/do/${form.dataset.do}`, { method: "POST", headers, body: JSON.stringify(fields) }).catch(() => null);
  return (await response?.json().catch(() => null)) ?? { reasons: ["The panel gave no answer. See its terminal."] };
}

async function send(form) {
  const fields = Object.fromEntries(new FormData(form));
  if (form.dataset.confirm && !(fields.yes = await confirmed(form.dataset.confirm))) return;
  byId("notice").hidden = true;
  setTimeout(refresh, POLL_MS / 10);
  let report = await post(form, fields);
  if (report.error === "confirmation_needed" && report.said) {
    if (!(await confirmed(plain(report.said)))) return refresh();
    report = await post(form, { ...fields, yes: true });
  }
  const output = byId(form.dataset.output);
  if (output) {
    output.hidden = false;
    output.textContent = (report.said ?? report.reasons).join("\n");
  } else {
    notify(report.said ?? ["Refused:", ...report.reasons], !report.ok);
    if (report.ok) for (const input of form.querySelectorAll("input")) input.defaultValue = input.value;
  }
  refresh();
}

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.do) return;
  event.preventDefault();
  send(event.target);
});
byId("notice").lastElementChild.addEventListener("click", () => (byId("notice").hidden = true));
document.addEventListener("keydown", (event) => event.key === "Escape" && (byId("notice").hidden = true));

(async () => {
  for (;;) {
    if (!document.hidden) await refresh();
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
})();
