// Sorts and searches every student, but lays out only a page of rows at a time.
const table = document.querySelector("#students table");
const [search, count, more] = ["search", "count", "more"].map((id) => document.getElementById(id));
const headings = [...table.tHead.rows[0].cells];
const page = Number(table.dataset.page);
const collator = new Intl.Collator(undefined, { numeric: true });
const fold = (text) => text.normalize("NFC").toLowerCase();
const rows = [...table.tBodies[0].rows].map((element) => {
  const { cells, dataset } = element;
  const texts = [cells[0], cells[1], cells[cells.length - 1]].map((cell) => cell.textContent);
  return { element, text: fold([...texts, dataset.keys].join(" ")) };
});
let limit = page;

function show() {
  const words = fold(search.value).split(/\s+/);
  const found = rows.filter((row) => words.every((word) => row.text.includes(word)));
  const shown = found.slice(0, limit).map((row) => row.element);
  const body = document.createElement("tbody");
  for (const element of shown) {
    element.hidden = false;
    body.append(element);
  }
  table.tBodies[0].replaceWith(body);
  const matching = found.length < rows.length ? " matching" : "";
  count.textContent = found.length
    ? `Showing ${shown.length} of ${found.length}${matching}`
    : "Nobody matches";
  more.hidden = shown.length === found.length;
}

function sortBy(heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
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
  showFirstPage();
}

function showFirstPage() {
  limit = page;
  show();
}

for (const heading of headings) heading.addEventListener("click", () => sortBy(heading));
search.addEventListener("input", showFirstPage);
more.addEventListener("click", () => {
  limit *= 3;
  show();
});
show();
