// Sorts, searches and filters the tables. Without it they are still whole.
"use strict";

// Calls `update` now and on each change. The form's values are kept in the address, so that Back and a shared link
// show the same. A browser would restore them itself, but after this script has run and without an event.
function follow(form, update) {
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (field && (!field.options || [...field.options].some((option) => option.value === value))) field.value = value;
  }
  function changed() {
    const address = new URL(location);
    address.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    update();
    history.replaceState(history.state, "", address);
  }
  for (const event of ["input", "change"]) form.addEventListener(event, changed);
  form.addEventListener("submit", (event) => event.preventDefault());
  update();
}

const sortables = [...document.querySelectorAll("table.sortable")];
const modelsOf = (table) => table.querySelector("tbody.models");
const nameOf = (row) => row.querySelector("a").textContent;

function sort(table, column, direction) {
  for (const heading of table.tHead.rows[0].cells) heading.ariaSort = heading.cellIndex === column ? direction : null;
  const sign = direction === "ascending" ? 1 : -1;
  const compare = (first, second) => {
    if (column === 0) return sign * nameOf(first).localeCompare(nameOf(second), "en", { numeric: true });
    const [a, b] = [first, second].map((row) => row.cells[column].dataset);
    const missingLast = ("v" in b) - ("v" in a);
    return missingLast || sign * (a.v - b.v) || 0;
  };
  modelsOf(table).append(...[...modelsOf(table).rows].sort(compare));
}

function filter(form) {
  const wanted = Object.fromEntries(new FormData(form));
  const fits = (element) => Object.entries(element.dataset).every(([field, value]) => !wanted[field] || wanted[field] === value);
  for (const section of document.querySelectorAll("section")) section.hidden = !fits(section);
  const shown = new Set();
  for (const row of document.querySelectorAll("tbody.models tr")) {
    row.hidden = !(fits(row) && nameOf(row).toLowerCase().includes(wanted.search.trim().toLowerCase()));
    if (!row.closest("[hidden]")) shown.add(nameOf(row));
  }
  form.querySelector("output").value = `${shown.size} model${shown.size === 1 ? "" : "s"}`;
}

sortables.forEach((table, number) => {
  if (history.state?.[number]) sort(table, ...history.state[number]);
  for (const button of table.tHead.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      const { cellIndex, ariaSort } = button.parentElement;
      const order = [cellIndex, { ascending: "descending", descending: "ascending" }[ariaSort] ?? button.dataset.first];
      sort(table, ...order);
      history.replaceState({ ...history.state, [number]: order }, "");
    });
  }
});
for (const form of document.querySelectorAll("form.filters")) {
  form.hidden = false;
  follow(form, () => filter(form));
}
