// The marking page. A key or a click is sent at once, a message after a pause in the typing, and a
// typed score when its field is left. Until the app has a change, the tab keeps it as a draft.
"use strict";

const TYPING_PAUSE = 500; // milliseconds
const NORMAL_LOAD = 2000; // milliseconds. No key waits longer than this for the next answer
const stored = (name) => readStored(`${name} ${address}`);
const store = (name, value) => writeStored(`${name} ${address}`, value);

let address; // the path of the answer that is shown
let decision; // its mark, with this tab's changes
let seen; // the number of its latest saved mark that this tab has accepted as the starting point
let unconfirmed; // the ids of this tab's requests that have had no reply
let beforeScore; // a stack of the marks that F and 0 have replaced, so that they can undo themselves
let unsent = false, sending = null, sendTimer;
let outcome; // the `stateAfter` the last reply about this answer
let refused = false; // the last request failed, and the marker may not have seen that yet
let unreachable = false; // the last request did not reach the app, and is being repeated
let conflict = false; // someone else's mark came first, and the marker must choose
let leaving = false; // another answer is being fetched
let waitingKeys = []; // pressed while `leaving`, and meant for the next answer
let patience = NORMAL_LOAD; // how long a move may take. It grows if the app is slow every time

// ---------------------------------------------------------------- showing the mark

function takeFromPanel() {
  decision = JSON.parse(byId("mark").dataset.decision);
  seen = Number(byId("mark").dataset.seen);
}

/** Show the decision in the buttons and fields. A score that is still being typed is left alone. */
function draw() {
  for (const button of document.querySelectorAll("#mark [aria-pressed]")) {
    const { item, score } = button.dataset;
    button.ariaPressed = item ? decision.items.includes(Number(item)) : score === String(decision.score);
  }
  const score = stored("score")?.text ?? (typeof decision.score === "number" ? String(decision.score) : "");
  for (const [id, value] of Object.entries({ message: decision.message, score })) {
    if (byId(id).value !== value) byId(id).value = value;
  }
  byId("unused").hidden = !stored("unused");
  byId("unused").querySelector(".message").textContent = stored("unused");
}

function showPanel(html) {
  const focused = document.activeElement.closest("#mark button")?.id;
  if (byId("history")) sessionStorage.history = byId("history").open;
  byId("mark").outerHTML = html;
  restorePage(byId("mark"));
  byId(focused)?.focus();
  const left = (byId("left").textContent = byId("mark").dataset.left);
  byId("progress").value = byId("progress").max - left;
}

/** Show whether the mark is saved. A typed score that is not saved yet goes before good news. */
function say(status, trouble = "", onward = "") {
  const faulty = byId("score").ariaInvalid === "true", maximum = byId("score").dataset.maximum;
  if (faulty) trouble ||= `The score must be a number from 0 to ${maximum}. Correct it, or press Esc to leave the mark as it is.`;
  if (stored("score") && status !== "Not saved yet") status = faulty ? "Not saved" : "Enter or Tab saves the score";
  byId("status").textContent = status;
  byId("trouble").hidden = !trouble;
  byId("onward").hidden = !onward;
  if (onward) byId("onward").href = onward;
  if (trouble === byId("trouble").textContent) return;
  byId("trouble").textContent = trouble;
  // The notice takes room from the card above it, where the marker may be typing.
  if (document.activeElement.matches("input, textarea")) document.activeElement.scrollIntoView({ block: "nearest" });
}

/** Show the two marks of a clash, or without `html` end it. */
function showConflict(html = "") {
  conflict = Boolean(html);
  byId("conflict").innerHTML = html;
  byId("conflict").hidden = !conflict;
}

// ---------------------------------------------------------------- saving it

/** Keep the mark in the tab. One that follows a refused mark counts as refused until the app takes it. */
function keepMark(state = ["conflict", "refused"].includes(outcome) ? outcome : "unsent") {
  store("mark", { decision, seen, unconfirmed, state });
}

/** Offer a message that was not saved beside the answer's own, unless that has the text already. */
function setAside(message) {
  if (!message || decision.message.includes(message) || stored("unused")?.includes(message)) return;
  store("unused", [stored("unused"), message].filter(Boolean).join("\n"));
}

/** Send the decision until the app has its latest form, or cannot be reached. In a clash, that only updates the box. */
async function sendAll() {
  while (unsent) {
    unsent = false;
    const request = crypto.randomUUID(), body = JSON.stringify({ decision, seen, request, unconfirmed });
    unconfirmed = [...unconfirmed, request];
    keepMark();
    const reply = await post(address, body, { keepalive: true });
    if (reply.panel) showPanel(reply.panel);
    refused = reply.status !== 200;
    unreachable = isUnreachable(reply);
    if (unreachable) {
      unsent = true;
      unconfirmed = unconfirmed.slice(0, 100);
      say("Not saved yet", `${UNREACHABLE} This page then saves your mark by itself.`);
      clearTimeout(sendTimer);
      sendTimer = setTimeout(flush, 500);
      break;
    }
    outcome = stateAfter(reply);
    if (outcome === "conflict") {
      keepMark();
      showConflict(reply.clash);
      say("Not saved");
    } else {
      showConflict();
      settleReply(reply);
    }
  }
  sending = null;
}

/** Go on from the mark that the app now has. After a refusal, only the typed message is kept. */
function settleReply(reply) {
  const mine = decision, from = seen;
  takeFromPanel();
  const saved = decision;
  if (refused) seen = from;
  else unconfirmed = [];
  decision = unsent ? mine : { ...saved, message: mine.message };
  keepMark(unsent ? undefined : outcome);
  if (!unsent) say(refused ? "Not saved" : "Saved", reply.problem, reply.onward);
  draw();
}

/** Send what is unsent now, and return a promise of the end of all sending. */
function flush() {
  clearTimeout(sendTimer);
  return unsent ? (sending ??= sendAll()) : sending;
}
hooks.flush = flush;

/** Change these parts of the decision. Any change of the points ends the typing of a score. */
function change(parts, delay = 0) {
  if ("score" in parts) forgetTypedScore();
  decision = { ...decision, ...parts };
  keepMark();
  unsent = true;
  draw();
  if (!conflict && !refused) say("Saving…");
  clearTimeout(sendTimer);
  delay ? (sendTimer = setTimeout(flush, delay)) : flush();
}

async function settleConflict(useMine) {
  await flush();
  const mine = decision;
  showConflict();
  refused = unsent = unreachable = false;
  outcome = "saved";
  takeFromPanel();
  store("mark", null);
  document.activeElement.blur();
  if (useMine) return change({ ...mine, message: mine.message || decision.message });
  setAside(mine.message);
  say("Their mark stands");
  draw();
}

// ---------------------------------------------------------------- a typed score

function forgetTypedScore() {
  store("score", null);
  byId("score").ariaInvalid = null;
}

/** Return the typed score: a number, null for an empty field, or NaN if it is no possible score. */
function typedScore() {
  const text = byId("score").value.trim().replace(",", ".");
  if (!text) return null;
  return /^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= Number(byId("score").dataset.maximum) ? Number(text) : NaN;
}

/** Keep the text without saving it, as the "1" of "10" or the "3" of "3/4" is not what is meant. */
function noteTypedScore() {
  store("score", { text: byId("score").value });
  byId("score").ariaInvalid = Number.isNaN(typedScore()) && !/^\s*[.,]$/.test(byId("score").value) ? "true" : null;
  say("");
}

/** Save the typed score, if there is one. Return false if it is no possible score. */
function commitTypedScore() {
  if (!stored("score")) return true;
  const score = typedScore();
  if (Number.isNaN(score)) {
    byId("score").ariaInvalid = "true";
    say("");
    return false;
  }
  if (score !== null) change({ items: [], score });
  else if (typeof decision.score === "number") change({ score });
  else dropTypedScore();
  return true;
}

function dropTypedScore() {
  forgetTypedScore();
  say("The mark is unchanged");
  draw();
}

// ---------------------------------------------------------------- going to another answer

/** If the answer was opened from a searched, sorted or filtered list, step through that list. */
function followList() {
  const list = location.search === "?listed" && JSON.parse(sessionStorage.list ?? "null");
  const place = list ? list.answers.indexOf(address) : -1;
  if (place < 0) return;
  for (const [id, step] of Object.entries({ previous: -1, following: 1, next: 1 })) {
    const neighbour = list.answers[place + step];
    byId(id).href = neighbour ? `${neighbour}?listed` : list.address;
  }
  byId("next").title = "The next answer in the list";
  byId("listed").hidden = false;
  byId("listed").querySelector("a").href = list.address;
  byId("listed").querySelector("span").textContent = `${list.title}. This is ${place + 1} of ${list.answers.length}.`;
}

/** Offer the messages that were refused or set aside for this answer, or for one that it replaced. */
function offerUnusedMessages() {
  const own = [address, ...JSON.parse(byId("answer").dataset.replaces)];
  for (const { name, state, page, text } of unsavedInput()) {
    if (!own.includes(page) || !["refused", "unused"].includes(state) || name === `unused ${address}`) continue;
    setAside(text);
    writeStored(name, null);
  }
}

/** Start on the answer that the page now has, and go on with any draft that the tab has of it. */
function begin() {
  address = byId("mark").dataset.address;
  takeFromPanel();
  unconfirmed = [];
  conflict = refused = false;
  outcome = "saved";
  beforeScore = JSON.parse(byId("mark").dataset.beforeScore);
  followList();
  offerUnusedMessages();
  const draft = stored("mark");
  // A reload can fetch the page just before the app gets the last change, so the page may be older.
  if (draft && (draft.state !== "saved" || draft.seen > seen)) {
    ({ decision, seen, unconfirmed, state: outcome } = draft);
    change({});
  }
  draw();
  if (stored("score")) noteTypedScore();
}

/** Save everything, and return whether the answer may be left. A refusal stops the marker once. */
async function mayLeave() {
  if (!commitTypedScore() || unreachable) return false;
  await flush();
  while (sending) await sending;
  if (unreachable) return false;
  const stay = refused || conflict;
  refused = false;
  return !stay;
}

/** Save this answer, and return the `page` at `url` with its `address`. Return null if the marker must stay. */
async function fetchNext(url, signal) {
  const tooSlow = new Promise((resolve) => signal.addEventListener("abort", () => resolve(false)));
  if (await Promise.race([mayLeave(), tooSlow])) {
    try {
      const response = await fetch(url, { headers: tabHeader(), signal });
      if (!isUnreachable(response)) return { address: response.url, page: new DOMParser().parseFromString(await response.text(), "text/html") };
    } catch {} // The signal tells whether the app was slow or gone.
    if (!signal.aborted) say("", UNREACHABLE);
  }
  if (signal.aborted) say("", "The app is slow to answer, so you are still on the same answer. Try again.");
  return null;
}

/** Show the waiting keys instead of pressing them. If they end in a text, the rest of it goes there too. */
function dropWaitingKeys() {
  let text = "", inField = false;
  for (const { key, shiftKey } of waitingKeys.splice(0)) {
    if (key === "Backspace") text = text.slice(0, -1);
    else if (key !== "Shift") text += [...key].length === 1 ? key : ` [${key}] `;
    if (inField) inField = key !== "Escape" && (key !== "Enter" || shiftKey);
    else inField = Boolean(controlFor(key)?.matches("input, textarea"));
  }
  if (!text) return;
  byId("dropped").hidden = false;
  byId("dropped-keys").value = text;
  if (inField) byId("dropped-keys").focus();
}

/**
 * Put the answer at `next` in the page, which is far quicker than loading it. Back has no `next`.
 *
 * If saving or loading fails or is slow, the move is cancelled for good. Otherwise it could happen
 * long afterwards, and the keys pressed meanwhile would mark an answer that nobody has seen.
 */
async function go(next) {
  leaving = true;
  const keysExpiry = AbortSignal.timeout(NORMAL_LOAD), deadline = AbortSignal.timeout(patience);
  const fetched = await fetchNext(next ?? location.href, deadline);
  patience = deadline.aborted ? 2 * patience : keysExpiry.aborted ? patience : NORMAL_LOAD;
  if (fetched) {
    if (!fetched.page.getElementById("mark")) return loadPage(fetched.address);
    document.querySelector("main").replaceWith(fetched.page.querySelector("main"));
    if (next) history.pushState({ afterAnswer: true }, "", fetched.address);
    else history.replaceState(history.state, "", fetched.address);
    shownAt = fetched.address;
    restorePage();
    scrollTo(0, 0);
    begin();
    listUnsaved();
  } else if (!next) history.pushState({ afterAnswer: true }, "", shownAt);
  leaving = false;
  if (!fetched || keysExpiry.aborted) dropWaitingKeys();
  while (!leaving && waitingKeys.length) replay(waitingKeys.shift());
}

let shownAt = location.href, journey = Promise.resolve();
/** Go to `next` once any earlier step has ended, as the browser's Back may come at any time. */
function travel(next) {
  leaving = true;
  journey = journey.then(() => go(next));
}

/** Tell the app that this new tab has the answer open. The page was fetched under another tab's id. */
async function announceTab() {
  const shown = byId("others"), html = await fetch(address, { headers: tabHeader() }).then((x) => x.text(), () => "");
  shown.replaceWith(new DOMParser().parseFromString(html, "text/html").getElementById("others") ?? shown);
}

function goBack() {
  leaving = Boolean(history.state?.afterAnswer); // Then `popstate` follows, and not another page.
  staysInApp = !leaving && history.length > 1;
  history.back();
}

addEventListener("popstate", () => travel(null));

// ---------------------------------------------------------------- clicks and keys

function toggleItem(item) {
  const others = decision.items.filter((id) => id !== item);
  change({ score: null, items: others.length < decision.items.length ? others : [...others, item] });
}

/** Give full marks or no points. If the answer has just that, go back to what it had before. */
function toggleScore(score) {
  if (score !== decision.score) {
    beforeScore.push(decision);
    return change({ items: [], score });
  }
  const before = beforeScore.findLast((each) => each.score !== score) ?? { items: [], score: null };
  beforeScore = beforeScore.slice(0, Math.max(0, beforeScore.lastIndexOf(before)));
  change({ items: before.items, score: before.score });
}

/** Go back to an earlier mark. The typed message stays in the history, or else is set aside. */
async function restore(chosen) {
  await flush();
  const unsavedMessage = refused ? decision.message : "";
  change(chosen);
  setAside(unsavedMessage);
  draw();
}

function useUnusedMessage(use) {
  const message = [decision.message, stored("unused")].filter(Boolean).join("\n");
  store("unused", null);
  use ? change({ message }) : draw();
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("#mark button, #conflict button, #unused button, .steps > *");
  if (!target) return;
  event.preventDefault();
  if (leaving) return; // The button belongs to the answer that is being left.
  const { item, score } = target.dataset;
  if (item) toggleItem(Number(item));
  else if (score) toggleScore(score === "full" ? score : 0);
  else if (target.dataset.decision) {
    const chosen = JSON.parse(target.dataset.decision);
    if (target.matches(".restore")) restore(chosen);
    else change(target.id === "keep" ? { ...chosen, message: decision.message || chosen.message } : chosen);
  } else if (target.closest("#conflict")) settleConflict(target.id === "mine");
  else if (target.closest("#unused")) useUnusedMessage(target.id === "use-unused");
  else target.href ? travel(target.href) : goBack();
});

document.addEventListener("beforeinput", (event) => leaving && event.preventDefault());
document.addEventListener("input", ({ target }) => {
  if (target.id === "message") change({ message: target.value }, TYPING_PAUSE);
  if (target.id === "score") noteTypedScore();
});
document.addEventListener("focusout", ({ target }) => {
  if (target.id === "message") flush();
  // A field stays the active element when the marker only turns to another window.
  if (target.id === "score" && !leaving && document.activeElement !== target) commitTypedScore();
});

const controlFor = (key) => document.querySelector(`[data-key="${CSS.escape(key.toLowerCase())}"]`);

/** Do what a key means on this page, and return whether it means anything. */
function pressKey({ key, shiftKey, repeat }) {
  const target = document.activeElement, name = key.toLowerCase();
  if (name === "escape") {
    if (byId("score").ariaInvalid === "true") dropTypedScore();
    target.blur();
    return true;
  }
  // Enter goes on from the mark's own fields too. On a form, or a link reached by Tab, it is theirs.
  const goesOn = target.matches("body, #mark button, #mark summary, #message, #score") && !shiftKey;
  if (name === "enter" ? !goesOn : target.matches("input, textarea")) return false;
  const control = controlFor(key);
  if (!control || repeat) return Boolean(control);
  if (!control.matches("input, textarea")) {
    control.click();
    if (control.matches("aside details[open] > summary")) control.parentElement.scrollIntoView({ block: "nearest" });
    return true;
  }
  if (control.closest("details")) control.closest("details").open = true;
  control.focus();
  if (control.id === "score") control.select();
  return true;
}

/** Press a key that had to wait for this answer. In a field, it is typed. */
function replay(event) {
  if (pressKey(event) || !document.activeElement.matches("input, textarea")) return;
  if (event.key === "Enter" && document.activeElement.form) return; // A form is saved only by a key that is pressed now.
  const text = event.key === "Enter" ? "\n" : event.key;
  if (event.key === "Tab") document.activeElement.blur();
  else if (event.key === "Backspace") document.execCommand("delete");
  else if ([...text].length === 1) document.execCommand("insertText", false, text);
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || /^F\d/.test(event.key)) return;
  if (leaving && !event.repeat) waitingKeys.push(event);
  if (leaving || pressKey(event)) event.preventDefault();
});

addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);
addEventListener("beforeunload", (event) => {
  if (unreachable) event.preventDefault(); // The app is down, so not even our own link leads anywhere.
  flush();
});

begin();
restoreFocus();
if (isNewTab) announceTab();
