// Forms are sent without leaving the page, so that a refusal loses nothing that was typed.
"use strict";

const UNREACHABLE = "The app does not answer. Start `autograder review` again, and open its address in a new tab.";
const hooks = { beforeLeaving: async () => true }; // marking.js waits here for its mark

/** The app's answer, with its `status`. That is 0 if none came. */
async function post(address, body) {
  try {
    const response = await fetch(address, { method: "POST", body });
    const fault = { problem: `The app failed with status ${response.status}. See its terminal.` };
    return { ...(await response.json().catch(() => fault)), status: response.status };
  } catch {
    return { status: 0, problem: UNREACHABLE };
  }
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target, button = event.submitter, label = button.textContent;
  const body = new URLSearchParams(new FormData(form, button));
  button.disabled = true;
  button.textContent = button.dataset.slow ?? label;
  const reply = await post(button.getAttribute("formaction") ?? form.action, body);
  if (reply.status === 200 && (await hooks.beforeLeaving())) {
    return reply.address ? location.assign(reply.address) : location.reload();
  }
  button.disabled = false;
  button.textContent = label;
  form.querySelector(".refusal")?.remove();
  if (reply.problem) {
    const refusal = { className: "notice bad refusal whole", role: "alert", textContent: reply.problem };
    form.append(Object.assign(document.createElement("p"), refusal));
  }
});

// A page that Back brings out of the browser's memory may show old marks.
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** What has been folded or unfolded stays so in this tab. */
function reopenDetails() {
  for (const details of document.querySelectorAll("[data-remember]")) {
    const kept = sessionStorage.getItem(details.dataset.remember);
    if (kept) details.open = kept === "true";
    details.addEventListener("toggle", () => sessionStorage.setItem(details.dataset.remember, details.open));
  }
}
reopenDetails();

const search = document.getElementById("search");
if (search) {
  const filter = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    sessionStorage.setItem("search", search.value);
    for (const row of document.querySelectorAll("#students tbody tr")) {
      row.hidden = !words.every((word) => row.textContent.toLowerCase().includes(word));
    }
  };
  search.value = sessionStorage.getItem("search") ?? "";
  search.addEventListener("input", filter);
  filter();
}
