// The overview's table of students. All are sorted and searched, but only a page is laid out.
const table = document.querySelector("#students table");
const [search, count, more] = ["search", "count", "more"].map((id) => document.getElementById(id));
const headings = [...table.tHead.rows[0].cells];
const details = [...document.querySelectorAll("details")];
const page = Number(table.dataset.page);
const rows = [...table.tBodies[0].rows];
const find = searchIn(table);
// The view is kept in the browser's history, so that it outlasts Back and a reload.
const view = { query: "", column: -1, sign: 1, limit: page, open: null, ...history.state };
const remember = () => history.replaceState(view, "");

function show(changes) {
  Object.assign(view, changes);
  const matches = find(view.query);
  const found = rows.filter((row) => matches.has(row));
  const body = document.createElement("tbody");
  found.forEach((element, index) => {
    element.hidden = index >= view.limit; // A hidden row is still printed.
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

for (const heading of headings) {
  heading.addEventListener("click", () => {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    sortRows(rows, heading, sign);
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
if (headings[view.column]) sortRows(rows, headings[view.column], view.sign);
show();
