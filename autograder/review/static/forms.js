// What every page shares: the tab's name, and forms that never lose what was typed.
//
// A form is sent without leaving the page. If it has an id, what is typed in it is kept in the tab
// as a draft until it is saved or discarded. Saving a form also saves the other edited forms that
// have the same `data-saved-with`.
"use strict";

const UNREACHABLE = "The app does not answer. Start `autograder review` again, and open its address in a new tab.";
const hooks = { flush: async () => {} }; // marking.js sends its mark here, before a form reloads the page

// Each tab has its own id, and signs with its own name: see `web.py`. Our requests have both in a
// header. The browser's own get them from a cookie, which the tab that is in use keeps setting.
if (document.body.dataset.marker) sessionStorage.marker ??= document.body.dataset.marker;
sessionStorage.tab ??= crypto.randomUUID();
const signature = () => encodeURIComponent(`${sessionStorage.tab} ${sessionStorage.marker ?? ""}`);
const tabHeader = () => ({ "Autograder-Tab": signature() });
if (document.getElementById("marker")) document.getElementById("marker").textContent = sessionStorage.marker;
for (const type of ["focus", "pointerdown", "beforeunload"]) {
  addEventListener(type, () => {
    if (sessionStorage.marker) document.cookie = `autograder-tab=${signature()}; path=/; max-age=31536000; samesite=lax`;
  });
}

/** Send a request, and return the app's JSON reply with its `status`. That is 0 if none came. */
async function post(address, body, options = {}) {
  try {
    const response = await fetch(address, { method: "POST", body, headers: tabHeader(), ...options });
    const fault = { problem: `The app failed with status ${response.status}. See its terminal.` };
    return { ...(await response.json().catch(() => fault)), status: response.status };
  } catch {
    return { status: 0, problem: UNREACHABLE };
  }
}

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const draftName = (form) => `draft ${form.getAttribute("action")} ${form.id}`;
const fieldName = (field) => field.dataset.draft ?? field.name;
const fieldsOf = (form) => [...form.querySelectorAll("input:not([type=hidden]), textarea")];
const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
const isEdited = (field) => valueOf(field) !== (field.type === "checkbox" ? field.defaultChecked : field.defaultValue);

/** Store the form's edited fields as its draft, and show whether it has any. */
function keepDraft(form, problem = "") {
  if (!form.id) return;
  const edited = fieldsOf(form).filter(isEdited);
  const fields = Object.fromEntries(edited.map((field) => [fieldName(field), valueOf(field)]));
  if (edited.length) sessionStorage.setItem(draftName(form), JSON.stringify({ fields, problem }));
  else sessionStorage.removeItem(draftName(form));
  form.classList.toggle("unsaved", edited.length > 0);
  if (!edited.length) form.querySelector(".unsaved-note")?.remove();
  else if (!form.querySelector(".unsaved-note")) {
    form.append(element("p", { className: "unsaved-note small whole", textContent: "Not saved yet. " }));
    form.lastChild.append(element("button", { type: "reset", textContent: "Discard" }));
  }
}

function showRefusal(form, problem) {
  form.querySelector(".refusal")?.remove();
  if (problem) form.append(element("p", { className: "notice bad refusal whole", role: "alert", textContent: problem }));
}

/** Put back what this tab had typed in the page's forms, and what it had folded or unfolded. */
function restorePage(root = document) {
  for (const details of root.querySelectorAll("[data-remember]")) {
    const kept = sessionStorage.getItem(details.dataset.remember);
    if (kept) details.open = kept === "true";
    details.addEventListener("toggle", () => sessionStorage.setItem(details.dataset.remember, details.open));
  }
  for (const form of root.querySelectorAll("form[id]")) {
    const draft = JSON.parse(sessionStorage.getItem(draftName(form)));
    if (!draft) continue;
    for (const field of fieldsOf(form).filter((each) => fieldName(each) in draft.fields)) {
      field[field.type === "checkbox" ? "checked" : "value"] = draft.fields[fieldName(field)];
    }
    keepDraft(form);
    showRefusal(form, draft.problem);
    if (form.closest("details") && form.matches(".unsaved")) form.closest("details").open = true;
    if (draft.problem) { // The browser puts back the old scroll position once the page has loaded.
      addEventListener("pageshow", () => setTimeout(() => form.scrollIntoView({ block: "center" })));
    }
  }
}

/** Keep the drafts with a hand-in that has been settled, whose page has another student's id. */
function moveDrafts(address) {
  for (const form of document.querySelectorAll("form.unsaved")) {
    const draft = sessionStorage.getItem(draftName(form));
    sessionStorage.removeItem(draftName(form));
    form.setAttribute("action", new URL(form.action).pathname + new URL(address, location.href).search);
    sessionStorage.setItem(draftName(form), draft);
  }
}

/** Send one form, and return the reply. A refused form keeps its draft, along with the reason. */
async function sendForm(form, button) {
  const body = new URLSearchParams(new FormData(form, button));
  const reply = await post(button?.getAttribute("formaction") ?? form.getAttribute("action"), body);
  if (reply.status === 200) sessionStorage.removeItem(draftName(form));
  else keepDraft(form, reply.problem);
  showRefusal(form, reply.problem);
  return reply;
}

let submitting = false;
document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (submitting) return; // A double click, or Enter twice, saves only once.
  submitting = true;
  const form = event.target, button = event.submitter, label = button.textContent;
  button.textContent = button.dataset.slow ?? label;
  button.ariaBusy = "true";
  await hooks.flush();
  const reply = await sendForm(form, button);
  if (reply.status !== 200) {
    submitting = false;
    button.ariaBusy = null;
    button.textContent = label;
    return;
  }
  const saves = !button.name && !button.hasAttribute("formaction"); // and does not remove or delete
  for (const other of document.querySelectorAll("form.unsaved[data-saved-with]")) {
    if (saves && other !== form && other.dataset.savedWith === form.dataset.savedWith) await sendForm(other);
  }
  if (reply.name) sessionStorage.marker = reply.name;
  if (reply.address) moveDrafts(reply.address);
  reply.address ? location.assign(reply.address) : location.reload();
});

document.addEventListener("input", (event) => event.target.form && keepDraft(event.target.form));
// The fields get their saved values back only after this event.
document.addEventListener("reset", ({ target }) => setTimeout(() => (keepDraft(target), showRefusal(target))));
// A page that Back brings out of the browser's memory may show old marks.
addEventListener("pageshow", (event) => event.persisted && location.reload());

restorePage();
