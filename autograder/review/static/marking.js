// The marking page. Each change is sent at once, and is kept in the tab until the app has it.
"use strict";

const byId = (id) => document.getElementById(id);
const tab = sessionStorage.tab ??= crypto.randomUUID();
let address; // of the answer that is shown. Its draft is kept under the same name
let decision, seen; // the mark as it stands here, and the number of the one that it replaces
let unsent = false, refused = false, conflict = false, leaving = false, sending = null;

function takeFromPanel() {
  decision = JSON.parse(byId("mark").dataset.decision);
  seen = Number(byId("mark").dataset.seen);
}

/** Draw the decision. A field that is being typed in is left alone, unless `all`. */
function draw(all) {
  for (const button of document.querySelectorAll("#mark [aria-pressed]")) {
    const { item, score } = button.dataset;
    button.ariaPressed = item ? decision.items.includes(Number(item)) : score === String(decision.score);
  }
  const own = { message: decision.message, score: decision.score === "full" ? "" : decision.score || "" };
  for (const [id, value] of Object.entries(own)) {
    if (all || document.activeElement !== byId(id)) byId(id).value = value;
  }
}

function showPanel(html) {
  const focused = document.activeElement.closest("#mark button")?.id;
  byId("mark").outerHTML = html;
  byId(focused)?.focus();
  const left = byId("left").textContent = byId("mark").dataset.left;
  byId("progress").value = byId("progress").max - left;
}

function say(status, trouble = "") {
  byId("status").textContent = status;
  byId("trouble").hidden = !trouble;
  byId("trouble").textContent = trouble;
}

async function send() {
  while (unsent && !conflict) {
    unsent = false;
    const reply = await post(address, JSON.stringify({ decision, seen, tab }));
    if (reply.panel) showPanel(reply.panel);
    refused = reply.status !== 200;
    if (reply.status === 0 || reply.status === 403) { // It is stopped, or has a new token.
      unsent = true;
      say("Not saved yet", `${UNREACHABLE} This page then saves your mark by itself.`);
      await new Promise((resolve) => setTimeout(resolve, 500));
    } else if (reply.status === 409) {
      setConflict(true);
    } else if (unsent) {
      draw();
    } else {
      const { message } = decision;
      sessionStorage.removeItem(address);
      say(refused ? "Not saved" : "Saved", reply.problem);
      takeFromPanel();
      decision.message = message;
      draw();
    }
  }
  sending = null;
}

/** During a conflict the page shows the other's mark, and keys change only this marker's draft. */
function setConflict(on) {
  conflict = on;
  byId("conflict").hidden = !on;
  say(on ? "Not saved" : "Their mark stands");
}

function change(parts, all) {
  decision = { ...decision, ...parts };
  sessionStorage.setItem(address, JSON.stringify({ decision, seen }));
  if (conflict) return;
  unsent = true;
  draw(all);
  if (!sending) say("Saving…");
  sending ??= send();
}

function settleConflict(useMine) {
  const mine = decision;
  setConflict(false);
  unsent = refused = false;
  sessionStorage.removeItem(address);
  takeFromPanel();
  document.activeElement.blur();
  useMine ? change(mine, true) : draw(true);
}

/** Whether the page may be left. After a refusal it stays once, so that the marker sees it. */
hooks.beforeLeaving = async () => {
  await sending;
  const stay = refused || conflict;
  refused = false;
  return !stay;
};

function begin() {
  address = location.pathname;
  takeFromPanel();
  draw(true);
  const draft = JSON.parse(sessionStorage.getItem(address));
  if (draft) {
    seen = draft.seen;
    change(draft.decision, true);
  }
}

/** Put another answer in the page, which is far quicker than loading one. */
async function go(next) {
  leaving = true;
  const response = (await hooks.beforeLeaving()) && (await fetch(next ?? location.href).catch(() => say("", UNREACHABLE)));
  if (response) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!page.getElementById("mark")) return location.assign(response.url);
    document.querySelector("main").replaceWith(page.querySelector("main"));
    history[next ? "pushState" : "replaceState"](null, "", response.url);
    reopenDetails();
    scrollTo(0, 0);
    begin();
  } else if (!next) {
    history.pushState(null, "", address);
  }
  leaving = false;
}

addEventListener("popstate", () => go(null));

document.addEventListener("click", (event) => {
  const target = event.target.closest("#mark button, #conflict button, .steps > *");
  if (!target) return;
  event.preventDefault();
  if (leaving) return; // A key that is meant for the next answer must not land on this one.
  const { item, score } = target.dataset;
  if (item) {
    const others = decision.items.filter((id) => id !== Number(item));
    change({ score: null, items: others.length < decision.items.length ? others : [...others, Number(item)] });
  } else if (score) {
    const pressed = score === String(decision.score);
    change({ items: [], score: pressed ? null : score === "full" ? score : 0 });
  } else if (target.id === "keep") {
    change(JSON.parse(target.dataset.decision));
  } else if (target.closest("#conflict")) {
    settleConflict(target.id === "mine");
  } else {
    target.href ? go(target.href) : history.back();
  }
});

document.addEventListener("beforeinput", (event) => leaving && event.preventDefault());
document.addEventListener("input", (event) => {
  if (event.target.id === "message") change({ message: event.target.value });
  if (event.target.id !== "score") return;
  const text = event.target.value.trim().replace(",", ".");
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return change({ items: [], score: Number(text) });
  if (!text) return change({ score: null });
  refused = true;
  say("Not saved", "The score must be a number.");
});

document.addEventListener("keydown", (event) => {
  const target = event.target, key = event.key.toLowerCase();
  const typing = target.matches("input, textarea");
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (key === "escape") return target.blur();
  // Enter goes on from the mark's own fields too. On a form, or a link reached by Tab, it is theirs.
  const goesOn = target.matches("body, #mark button, #message, #score") && !event.shiftKey;
  if (key === "enter" ? !goesOn : typing) return;
  const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!control) return;
  event.preventDefault();
  if (event.repeat || leaving) return;
  if (!control.matches("input, textarea")) return control.click();
  if (control.closest("details")) control.closest("details").open = true;
  control.focus();
  if (control.id === "score") control.select();
});

addEventListener("beforeunload", (event) => {
  if (conflict || (sending && refused)) event.preventDefault();
});

begin();
