// Sorts and searches every student, but lays out only a page of rows at a time.
const table = document.querySelector("#students table");
const [search, count, more] = ["search", "count", "more"].map((id) => document.getElementById(id));
const headings = [...table.tHead.rows[0].cells];
const details = [...document.querySelectorAll("details")];
const page = Number(table.dataset.page);
const collator = new Intl.Collator(undefined, { numeric: true });
const fold = (text) => text.normalize("NFC").toLowerCase();
const rows = [...table.tBodies[0].rows].map((element) => {
  const { cells, dataset } = element;
  const texts = [cells[0], cells[1], cells[cells.length - 1]].map((cell) => cell.textContent);
  const badges = [...element.querySelectorAll(".badge")].map((badge) => fold(badge.textContent));
  return { element, badges, text: fold([...texts, dataset.keys].join(" ")) };
});
// These mean the badge, so "late" does not find those who "mask the later words".
const statuses = ["late", "stale", "graded", "missing", "unreadable", "ambiguous", "unmatched"];
// Kept in the browser's history, so that it outlasts Back and a reload.
const view = { query: "", column: -1, sign: 1, limit: page, open: null, ...history.state };
const remember = () => history.replaceState(view, "");

function matches(row, word) {
  return statuses.includes(word) ? row.badges.includes(word) : row.text.includes(word);
}

function show(changes) {
  Object.assign(view, changes);
  const words = fold(view.query).split(/\s+/);
  const found = rows.filter((row) => words.every((word) => matches(row, word)));
  const body = document.createElement("tbody");
  found.forEach(({ element }, index) => {
    element.hidden = index >= view.limit; // but printed
    body.append(element);
  });
  table.tBodies[0].replaceWith(body);
  const matching = found.length < rows.length ? " matching" : "";
  count.textContent = found.length
    ? `Showing ${Math.min(view.limit, found.length)} of ${found.length}${matching}`
    : "Nobody matches";
  more.hidden = found.length <= view.limit;
  remember();
}

function sortBy(heading, sign) {
  const numeric = "numeric" in heading.dataset;
  for (const other of headings) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  for (const row of rows) {
    const cell = row.element.cells[heading.cellIndex];
    const text = cell.dataset.value ?? cell.textContent;
    row.value = numeric ? Number(text) : text;
    row.blank = numeric ? Number.isNaN(row.value) : !text;
  }
  const compare = numeric ? (a, b) => a - b : collator.compare;
  rows.sort((a, b) => a.blank - b.blank || sign * compare(a.value, b.value) || 0);
}

for (const heading of headings) {
  heading.addEventListener("click", () => {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    sortBy(heading, sign);
    show({ column: heading.cellIndex, sign, limit: page });
  });
}
search.addEventListener("input", () => show({ query: search.value, limit: page }));
more.addEventListener("click", () => {
  const firstNew = view.limit;
  show({ limit: 3 * view.limit });
  table.tBodies[0].rows[firstNew].querySelector("a").focus();
});
addEventListener("hashchange", remember);
document.addEventListener(
  "toggle",
  () => {
    view.open = details.map((each) => each.open);
    remember();
  },
  true,
);

search.value = view.query;
if (view.open?.length === details.length) details.forEach((each, i) => (each.open = view.open[i]));
if (headings[view.column]) sortBy(headings[view.column], view.sign);
show();
