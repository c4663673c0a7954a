// Keeps the page's parts current, and sends its forms. All markup comes from the server, escaped there.

const POLL_MS = 1000;
const NO_ANSWER = { said: ["The panel gave no answer. See its terminal."] };
const headers = { "X-Navin-Token": new URLSearchParams(location.search).get("token") };
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const isFolded = (element) => Boolean(element.closest("details:not([open])"));
const get = (path) => fetch(path, { headers }).then((response) => (response.ok ? response.text() : null), () => null);

// What a person has typed, opened and focused outlasts a new version of a part.

const refused = new Map(); // why, by the id of the field
const begun = new Map(); // by the id of a field, the state that the page showed when the typing began
const nameOf = (element) => element.id || element.parentElement.id + element.form?.dataset.do + element.ariaLabel + element.textContent;
const seenBy = (element) => (element.matches("button:not(.switch)") ? element.form?.elements.seen?.value : "");

function replace(part, html) {
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const places = focused ? placesNear(focused, part) : [];
  const fields = all("input[id], select[id]", part).filter((field) => field === focused || field.value !== field.defaultValue);
  const [folds, calls] = [all("details[id]", part), all("[data-calls]", part)];
  const [caret, wasSeen] = [[focused?.selectionStart, focused?.selectionEnd], focused && seenBy(focused)];
  part.innerHTML = html;
  for (const old of folds) byId(old.id)?.toggleAttribute("open", old.open);
  for (const old of fields) if (byId(old.id) && old.value !== old.defaultValue) byId(old.id).value = old.value;
  for (const field of all("input[id]", part)) if (field.value === field.defaultValue) begun.delete(field.id);
  for (const fresh of all("[data-calls]", part)) {
    const old = calls.find(({ dataset }) => dataset.calls === fresh.dataset.calls && dataset.count === fresh.dataset.count);
    if (old) fresh.replaceWith(old);
  }
  for (const cell of all("td", part)) cell.dataset.label = cell.closest("table").rows[0].cells[cell.cellIndex].textContent;
  markRefused();
  if (!focused || focused === part) return;
  // The focus stays only on the very same control. Otherwise it goes to a place where no key does anything.
  const twin = all(focused.localName, part).find((one) => nameOf(one) === nameOf(focused) && seenBy(one) === wasSeen);
  (twin ?? places.map(byId).find((place) => place && !isFolded(place)) ?? part).focus({ preventScroll: true });
  if (twin?.matches("input")) twin.setSelectionRange(...caret);
}

// The ids of the card or row that holds an element, of those after it, and of those before it, the nearest first.
function placesNear(element, part) {
  const ids = all("[id][tabindex='-1']", part).map((place) => place.id);
  const at = ids.indexOf(element.closest("[tabindex='-1']").id);
  return at < 0 ? [] : [...ids.slice(at), ...ids.slice(0, at).reverse()];
}

function markRefused() {
  for (const note of all(".refusal")) note.remove();
  for (const field of all(".checked input[id]")) {
    const lines = refused.get(field.id);
    field.ariaInvalid = lines ? "true" : null;
    field.removeAttribute("aria-describedby");
    if (!lines) continue;
    field.setAttribute("aria-describedby", `${field.id}-refusal`);
    field.form.append(Object.assign(paragraph(lines.join(" ")), { id: `${field.id}-refusal`, className: "refusal" }));
  }
}

function paragraph(text) {
  const code = (piece) => Object.assign(document.createElement("code"), { textContent: piece });
  const element = document.createElement("p");
  element.append(...text.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? code(piece) : piece)));
  return element;
}

// Keeping up with the project.

const parts = new Map(all("[data-part]").map((element) => [element.dataset.part, { element }]));
const tried = new Map(); // by owner, what its box was last asked
let notice = {}; // its owner, and the moment for which it holds

async function load(name, stamp) {
  const part = parts.get(name);
  if (part.stamp === stamp || isFolded(part.element)) return;
  part.loading ??= get(`/part/${name}`).then((html) => {
    part.loading = null;
    // A click is lost if its button moves or is replaced while it is down. The next look fetches the part again.
    if (html === null || document.querySelector("button:active, summary:active")) return;
    if (html !== part.html) replace(part.element, (part.html = html));
    part.stamp = stamp;
    loadCalls();
  });
  return part.loading;
}

function loadCalls() {
  for (const box of all("[data-calls]:not([data-asked])").filter((box) => !isFolded(box))) {
    box.dataset.asked = "";
    get(`/calls/${encodeURIComponent(box.dataset.calls)}`).then((html) => (box.innerHTML = html));
  }
}

async function checkNotice() {
  const shown = notice;
  if (!shown.owner || shown.isChecking) return;
  shown.isChecking = true;
  const moment = JSON.parse(await get(`/moment/${shown.owner}`));
  shown.isChecking = false;
  if (shown === notice && moment !== null && (shown.moment ??= moment) !== moment) closeNotice();
}

async function refresh() {
  checkNotice();
  const stamps = await get("/stamps");
  byId("offline").hidden = stamps !== null;
  const loads = [];
  for (const [owner, { parts: own, job }] of Object.entries(JSON.parse(stamps) ?? {})) {
    byId(`${owner}-job`).hidden = !job;
    byId(`${owner}-job`).lastElementChild.textContent = job;
    const asked = tried.get(owner);
    if (asked && asked.stamp !== own.summary && !isFolded(asked.form)) answer(Object.assign(asked, { stamp: own.summary }));
    loads.push(...Object.entries(own).map(([part, stamp]) => load(`${owner}/${part}`, stamp)));
  }
  await Promise.all(loads);
}

// Requests.

const sending = new Set();
const spent = new WeakMap(); // by form, what it has sent since the page last caught up

async function post(route, form, fields) {
  const request = { method: "POST", headers, body: JSON.stringify(fields) };
  return fetch(`/${route}/${form.dataset.do}`, request).then((response) => response.json()).catch(() => NO_ANSWER);
}

function confirmed({ html, label }) {
  const dialog = byId("confirm");
  if (dialog.open) return false;
  byId("question").innerHTML = html;
  byId("agree").textContent = label;
  dialog.returnValue = "";
  dialog.showModal();
  dialog.scrollTop = 0;
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

function notify(owner, { ok, said, reasons, moment }) {
  notice = { owner, moment };
  Object.assign(byId("notice"), { className: ok ? "" : "bad", hidden: false });
  byId("notice").firstElementChild.replaceChildren(...(said ?? reasons).map(paragraph));
}

function closeNotice() {
  notice = {};
  byId("notice").hidden = true;
}

async function answer(asked) {
  if (asked.isWaiting) return;
  asked.isWaiting = true;
  const { html, said, reasons } = await post("do", asked.form, asked.fields);
  const box = byId(asked.form.dataset.output);
  asked.isWaiting = false;
  if (![...tried.values()].includes(asked) || (html && html === asked.html)) return;
  if ((asked.html = html)) box.innerHTML = html;
  else box.replaceChildren(Object.assign(paragraph((said ?? reasons).join(" ")), { className: "callout bad" }));
}

// It answers true unless the person cancelled.
async function send(owner, form, fields) {
  const field = form.querySelector(".checked input[id]");
  closeNotice();
  setTimeout(refresh, POLL_MS / 10); // shows a slow action as it starts
  if (begun.has(field?.id)) fields = { ...fields, seen: begun.get(field.id) };
  let report = await post("ask", form, fields);
  if (report.html && !(await confirmed(report))) return;
  if (report.ok) report = await post("do", form, report.html ? { ...fields, yes: true, agreed: report.agreed } : fields);
  if (report.ok || report.error === "changed") begun.delete(field?.id);
  if (field && report.ok) {
    refused.delete(field.id);
    if (byId(field.id)?.value === fields[field.name]) byId(field.id).defaultValue = fields[field.name];
  } else if (field && report.error !== "changed") refused.set(field.id, report.said);
  markRefused();
  notify(owner, report);
  for (const part of parts.values()) part.stamp = null; // an action may change a file that no stamp covers
  return true;
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.do) return;
  event.preventDefault();
  const [owner, fields] = [form.dataset.do.split("/")[0], Object.fromEntries(new FormData(form))];
  if (form.dataset.output) return answer(tried.set(owner, { form, fields }).get(owner));
  // A stray key must not press the button again. Only a switch that was worked by keyboard keeps the focus.
  if (!document.activeElement.matches("input, .switch:focus-visible")) form.closest("[tabindex='-1']").focus({ preventScroll: true });
  const request = [form.dataset.do, fields.flag, fields.value, fields.id, fields.key, fields.name].join();
  if (sending.has(request) || spent.get(form) === JSON.stringify(fields)) return;
  sending.add(request);
  if (!(await send(owner, form, fields).finally(() => sending.delete(request)))) return;
  spent.set(form, JSON.stringify(fields));
  await refresh();
  spent.delete(form);
});

// The second click of a double click, or a key that is held, could reach whichever button has appeared there since.
document.addEventListener("mousedown", (event) => event.detail > 1 && event.target.closest("button") && event.preventDefault());
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
  const fold = byId(event.target.closest("a")?.hash.slice(1))?.closest("details");
  if (fold) fold.open = true;
});
document.addEventListener("keydown", (event) => {
  if (event.repeat && (event.key === "Enter" || (event.key === " " && event.target.matches("button")))) event.preventDefault();
  if (event.key === "Escape") closeNotice();
});
document.addEventListener("input", ({ target: field }) => {
  if (field.matches(".checked input[id]") && !begun.has(field.id)) begun.set(field.id, field.form.elements.seen.value);
  if (refused.delete(field.id)) markRefused();
});
document.addEventListener("toggle", (event) => event.target.open && (loadCalls(), refresh()), true);
byId("notice").lastElementChild.addEventListener("click", closeNotice);

for (;;) {
  if (!document.hidden) refresh();
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
