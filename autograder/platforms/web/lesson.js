// The bar above the notebook: the help, saving, what Python is doing, and the buttons.

const PATIENCE = 90_000; // ms. Nothing tells the page that Python has failed to load.

const element = (name) => document.getElementById(`lesson-${name}`);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const tell = (name, state) => (element(name).textContent = element(name).dataset[state]);

function setUpHelp() {
  const key = `lesson-help-closed ${location.pathname}`;
  const show = (open) => {
    element("help").hidden = !open;
    tell("toggle", open ? "hide" : "show");
    localStorage.setItem(key, !open);
  };
  element("toggle").onclick = () => show(element("help").hidden);
  show(localStorage.getItem(key) !== "true");
  // Jupyter lays itself out anew only when the window changes.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(element("help").parentNode);
}

async function openedNotebook() {
  while (!window.jupyterapp?.shell.currentWidget?.context?.isReady) {
    await sleep(100);
  }
  return window.jupyterapp.shell.currentWidget.context;
}

// Jupyter's autosave is not safe to run this often: it reports a conflict when two of its saves
// overlap, and counts an edit that is made during a save as saved.
async function keepSaving(context) {
  const { model } = context;
  const save = context.save.bind(context);
  let edits = Number(model.dirty);
  let tried = 0; // the number of edits when the last save began
  let queue = Promise.resolve();
  const update = () => tell("saved", model.dirty || edits !== tried ? "unsaved" : "saved");
  const saveNow = async () => {
    tried = edits;
    await save();
    if (edits !== tried) model.dirty = true;
    update();
  };
  context.save = () => (queue = queue.then(saveNow, saveNow));
  model.contentChanged.connect(() => {
    edits++;
    update();
  });
  model.stateChanged.connect(update);
  update();
  for (;;) {
    if (edits !== tried) await context.save().catch(() => {}); // Jupyter says what failed.
    await sleep(500);
  }
}

// The kernel writes "3.8" in the notebook, whatever it runs. Grading goes by that version when it
// meets syntax that is newer than its own Python, and would give a zero instead of asking a person.
function stateTrueVersion({ model }) {
  const set = model.setMetadata.bind(model);
  const { version } = element("python").dataset;
  model.setMetadata = (key, value) =>
    set(key, key === "language_info" ? { ...value, version } : value);
  model.setMetadata("language_info", model.getMetadata("language_info"));
}

function followPython({ sessionContext }) {
  let fresh = false; // stopped by the student, who has run nothing since
  let overdue;
  const update = () => {
    const status = sessionContext.session?.kernel?.status;
    clearTimeout(overdue);
    if (status === "idle") tell("python", fresh ? "stopped" : "ready");
    else if (status === "busy") tell("python", "busy");
    else {
      tell("python", "starting");
      overdue = setTimeout(tell, PATIENCE, "python", "overdue");
    }
  };
  sessionContext.statusChanged.connect(update);
  sessionContext.iopubMessage.connect((_, { header }) => {
    if (header.msg_type === "execute_input") fresh = false;
  });
  // A browser cannot interrupt Python, so the only way out of a loop is a new one.
  element("stop").onclick = () => {
    fresh = true;
    sessionContext.restartKernel();
  };
  update();
}

setUpHelp();
const notebook = await openedNotebook();
keepSaving(notebook);
stateTrueVersion(notebook);
followPython(notebook);
element("download").onclick = () => window.jupyterapp.commands.execute("docmanager:download");
element("stop").disabled = element("download").disabled = false;
