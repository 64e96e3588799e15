// The input that this tab has not saved: every page lists it, and closing the tab warns of it.
//
// The tab's storage has it under names of the form "KIND ADDRESS":
//   draft   the edited fields of a form
//   mark    an answer's mark, whose `state` is "saved", "unsent", "conflict" or "refused"
//   score   a score that is still being typed
//   unused  a message that was set aside, and is offered again
"use strict";

const WHY_UNSAVED = {
  draft: "A form is not saved yet.",
  unsent: "A mark of yours is not saved yet.",
  conflict: "A mark of yours is not saved until you choose between it and another.",
  refused: "A mark of yours was refused, and is not saved.",
  score: "A score that you typed is not saved yet.",
  unused: "A message of yours was not used.",
};

/** Return the tab's unsaved input, each with its `name` in the storage, `state`, `page` and `text`. */
function unsavedInput() {
  return Object.keys(sessionStorage).sort().flatMap((name) => {
    const [kind, page] = name.split(" "), value = page && readStored(name);
    if (kind === "draft") return { name, state: kind, page: value.page, text: Object.values(value.fields).filter((x) => x.length).join(", ") };
    if (kind === "mark" && value.state !== "saved") return { name, state: value.state, page, text: value.decision.message };
    if (kind === "score") return { name, state: kind, page, text: value.text };
    return kind === "unused" ? { name, state: kind, page, text: value } : [];
  });
}

// ---------------------------------------------------------------- the list on every page

const draftName = (form) => `draft ${form.getAttribute("action")} ${form.id}`;
const resending = new Set(); // the names of the marks that `resendMarks` awaits replies for

function isOnThisPage({ name, state, page }) {
  if (state === "draft") return [...document.forms].some((form) => draftName(form) === name);
  return page === byId("mark")?.dataset.address;
}

/** List the unsaved input that the page does not show anyway, each with a link to its place. */
function listUnsaved() {
  const elsewhere = unsavedInput().filter((each) => !isOnThisPage(each) && !resending.has(each.name));
  byId("elsewhere").replaceChildren(...elsewhere.map(({ name, state, page, text }) => {
    const notice = element("p", { className: "notice warn small" }), discard = element("button", { textContent: "Discard" });
    discard.addEventListener("click", () => (writeStored(name, null), listUnsaved()));
    notice.append(WHY_UNSAVED[state], " ", element("span", { className: "message", textContent: text }), " ");
    if (state === "draft" || page !== location.pathname) notice.append(element("a", { href: page, textContent: "Go to it" }), " ");
    notice.append(discard);
    return notice;
  }));
}

/** Return the `state` of a mark that has got this reply. */
function stateAfter(reply) {
  if (isUnreachable(reply)) return "unsent";
  return { 200: "saved", 409: "conflict" }[reply.status] ?? "refused";
}

/** Send the marks whose page was left before their reply came, to learn what became of them. */
function resendMarks() {
  const unsent = unsavedInput().filter((each) => each.state === "unsent" && !isOnThisPage(each));
  unsent.forEach(async ({ name, page }) => {
    const request = crypto.randomUUID(), draft = readStored(name);
    draft.unconfirmed.push(request);
    writeStored(name, draft);
    resending.add(name);
    const reply = await post(page, JSON.stringify({ ...draft, request }));
    resending.delete(name);
    // The marker may have opened that answer meanwhile, and then its page has taken over.
    if (sessionStorage.getItem(name) === JSON.stringify(draft)) writeStored(name, { ...draft, state: stateAfter(reply) });
    listUnsaved();
  });
}
addEventListener("DOMContentLoaded", () => (resendMarks(), listUnsaved()));

// ---------------------------------------------------------------- the warning

// The browser does not tell a page whether its tab is being closed. So the page warns unless it
// knows that another of our pages follows: after our own link or form, or a key that reloads.
let staysInApp = false;

addEventListener("pointerdown", () => (staysInApp = false), true);
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  staysInApp = key === "F5" || ((ctrlKey || metaKey) && key.toLowerCase() === "r");
}, true);
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const opensHere = link && !link.target && !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
  if (opensHere && link.origin === location.origin && !link.getAttribute("href").startsWith("#")) staysInApp = true;
});
addEventListener("beforeunload", (event) => {
  if (!staysInApp && unsavedInput().length) event.preventDefault();
  staysInApp = false;
});

/** Load another of our pages, or without an `address` this one again. That needs no warning. */
function loadPage(address) {
  staysInApp = true;
  address ? location.assign(address) : location.reload();
}
