// The lists of students and of answers: their search, sort and filter. These are kept in the
// page's address, so that they outlast Back and a reload.
"use strict";

const table = document.querySelector("main table");
const [search, filter, count] = ["search", "filter", "count"].map((id) => document.getElementById(id));
const headings = [...table.tHead.rows[0].cells], rows = [...table.tBodies[0].rows];
const find = searchIn(table), view = new URLSearchParams(location.search);

/** Make the marking page step through the answers that are listed now: see `followList` there. */
function offerList() {
  const links = [...table.querySelectorAll("tr:not([hidden]) a.answer")];
  const sorted = headings[view.get("sort")]?.textContent.toLowerCase();
  const parts = [filter.value && filter.selectedOptions[0].text, search.value && `“${search.value}”`, sorted && `sorted by ${sorted}`];
  const list = { address: location.href, title: parts.filter(Boolean).join(", "), answers: links.map((link) => link.pathname) };
  for (const link of links) link.search = list.title ? "listed" : "";
  sessionStorage.list = JSON.stringify(list);
}

function show(changes = {}) {
  for (const [name, value] of Object.entries(changes)) value === "" ? view.delete(name) : view.set(name, value);
  history.replaceState(null, "", view.size ? `?${view}` : location.pathname);
  const matches = find(search.value);
  for (const row of rows) {
    row.hidden = !matches.has(row) || (Boolean(filter?.value) && !JSON.parse(row.dataset.filters).includes(filter.value));
  }
  const shown = rows.filter((row) => !row.hidden).length;
  count.textContent = shown ? `Showing ${shown} of ${rows.length}` : "Nothing matches";
  if (filter) offerList();
}

function sortBy(heading, sign) {
  sortRows(rows, heading, sign);
  table.tBodies[0].append(...rows);
}

for (const heading of headings) {
  heading.addEventListener("click", () => {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    sortBy(heading, sign);
    show({ sort: heading.cellIndex, sign });
  });
}
search.addEventListener("input", () => show({ q: search.value }));
filter?.addEventListener("change", () => show({ show: filter.value }));

search.value = view.get("q") ?? search.value;
if (filter) filter.selectedIndex = Math.max(0, [...filter.options].findIndex((option) => option.value === view.get("show")));
if (headings[view.get("sort")]) sortBy(headings[view.get("sort")], view.get("sign") === "-1" ? -1 : 1);
show();
