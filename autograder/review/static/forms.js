// Forms that never lose what was typed.
//
// A form is sent without leaving the page. If it has an id, what is typed in it is kept in the tab
// as a draft until it is saved or discarded. Saving a form also saves the other edited forms that
// have the same `data-saved-with`.
"use strict";

const hooks = { flush: async () => {} }; // marking.js sends its mark here, before a form reloads the page

const fieldsOf = (form) => [...form.querySelectorAll("input:not([type=hidden]), textarea")];
const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
const savedValueOf = (field) => (field.type === "checkbox" ? field.defaultChecked : field.defaultValue);
const isEdited = (field) => valueOf(field) !== savedValueOf(field);

/** Store the form's edited fields as its draft, and show whether it has any. */
function keepDraft(form, problem = "") {
  if (!form.id) return;
  const edited = fieldsOf(form).filter(isEdited);
  const byName = (read) => Object.fromEntries(edited.map((field) => [fieldName(field), read(field)]));
  const before = { ...byName(savedValueOf), ...readStored(draftName(form))?.before }; // as the typing began
  if (problem.includes("Reload the page")) problem = ""; // A draft's problem is shown after a reload.
  writeStored(draftName(form), edited.length && { fields: byName(valueOf), before, problem, page: location.href });
  form.classList.toggle("unsaved", edited.length > 0);
  if (!edited.length) form.querySelector(".unsaved-note")?.remove();
  else if (!form.querySelector(".unsaved-note")) {
    form.append(element("p", { className: "unsaved-note small whole", textContent: "Not saved yet. " }));
    form.lastChild.append(element("button", { type: "reset", textContent: "Discard" }));
  }
}

function showRefusal(form, problem) {
  for (const note of form.querySelectorAll(".refusal, .saved-meanwhile")) note.remove();
  if (problem) form.append(element("p", { className: "notice bad refusal whole", role: "alert", textContent: problem }));
}

/** Show the saved values that have changed since the draft was begun, as the draft hides them. */
function showSavedMeanwhile(form, { before = {} }) {
  const changed = fieldsOf(form).filter((x) => isEdited(x) && fieldName(x) in before && before[fieldName(x)] !== savedValueOf(x));
  if (!changed.length) return;
  const textContent = `Saved meanwhile: ${changed.map((field) => `“${savedValueOf(field)}”`).join(", ")}. Saving yours replaces that.`;
  form.append(element("p", { className: "notice warn saved-meanwhile whole", textContent }));
}

/** Put back what this tab had typed in the page's forms, and what it had folded or unfolded. */
function restorePage(root = document) {
  for (const details of root.querySelectorAll("[data-remember]")) {
    const kept = sessionStorage.getItem(details.dataset.remember);
    if (kept) details.open = kept === "true";
    details.addEventListener("toggle", () => sessionStorage.setItem(details.dataset.remember, details.open));
  }
  for (const form of root.querySelectorAll("form[id]")) {
    const draft = readStored(draftName(form));
    if (!draft) continue;
    for (const field of fieldsOf(form).filter((each) => fieldName(each) in draft.fields)) {
      field[field.type === "checkbox" ? "checked" : "value"] = draft.fields[fieldName(field)];
    }
    keepDraft(form);
    showRefusal(form, draft.problem);
    showSavedMeanwhile(form, draft);
    if (form.closest("details") && form.matches(".unsaved")) form.closest("details").open = true;
    if (draft.problem) { // The browser puts back the old scroll position once the page has loaded.
      addEventListener("pageshow", () => setTimeout(() => form.scrollIntoView({ block: "center" })));
    }
  }
}

/** Keep the drafts with a hand-in that has been settled, whose page has another student's id. */
function moveDrafts(address) {
  for (const form of document.querySelectorAll("form.unsaved")) {
    const draft = readStored(draftName(form));
    sessionStorage.removeItem(draftName(form));
    form.setAttribute("action", new URL(form.action).pathname + new URL(address, location.href).search);
    writeStored(draftName(form), draft && { ...draft, page: address });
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
  document.activeElement.blur(); // The form is done, so the cursor does not return to it.
  loadPage(reply.address);
});

// A form's text area holds one line that wraps, so Enter saves it as in any other field.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("form textarea.one-line")) return;
  event.preventDefault();
  event.target.form.querySelector("button").click();
});

document.addEventListener("input", (event) => event.target.form && keepDraft(event.target.form));
// The fields get their saved values back only after this event.
document.addEventListener("reset", ({ target }) => setTimeout(() => (keepDraft(target), showRefusal(target))));
// A page that Back brings out of the browser's memory may show old marks.
addEventListener("pageshow", (event) => event.persisted && loadPage());

restorePage();
