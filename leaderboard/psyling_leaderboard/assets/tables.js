// Sorts, searches and filters the tables. Without it they are still whole.
"use strict";

function sortBy(heading, button) {
  const opposite = { ascending: "descending", descending: "ascending" };
  const direction = opposite[heading.getAttribute("aria-sort")] ?? button.dataset.first;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction);
  const sign = direction === "ascending" ? 1 : -1;
  const body = heading.closest("table").tBodies[0];
  const compare = (first, second) => {
    const [a, b] = [first, second].map((row) => row.cells[heading.cellIndex]);
    if (heading.cellIndex === 0) return sign * a.textContent.localeCompare(b.textContent, "en", { numeric: true });
    const missingLast = ("v" in b.dataset) - ("v" in a.dataset);
    return missingLast || sign * (a.dataset.v - b.dataset.v) || 0;
  };
  body.append(...[...body.rows].sort(compare));
}

function filter(form) {
  const wanted = Object.fromEntries(new FormData(form));
  const fits = (element) => Object.entries(element.dataset).every(([field, value]) => !wanted[field] || wanted[field] === value);
  for (const section of document.querySelectorAll("section")) section.hidden = !fits(section);
  const shown = new Set();
  for (const table of document.querySelectorAll("table.sortable")) {
    const tasks = [...table.querySelectorAll("th[data-language]")];
    for (const heading of tasks) {
      for (const row of table.rows) row.cells[heading.cellIndex].hidden = !fits(heading);
    }
    for (const row of table.tBodies[0].rows) {
      const name = row.querySelector("a").textContent;
      const hasScore = tasks.every(fits) || tasks.some((heading) => fits(heading) && "v" in row.cells[heading.cellIndex].dataset);
      row.hidden = !(hasScore && fits(row) && name.toLowerCase().includes(wanted.search.trim().toLowerCase()));
      if (!row.closest("[hidden]")) shown.add(name);
    }
  }
  form.querySelector("output").value = `${shown.size} model${shown.size === 1 ? "" : "s"}`;
}

for (const button of document.querySelectorAll("th button")) {
  button.addEventListener("click", () => sortBy(button.parentElement, button));
}
for (const form of document.querySelectorAll("form.filters")) {
  form.hidden = false;
  for (const event of ["input", "change"]) form.addEventListener(event, () => filter(form));
  form.addEventListener("submit", (event) => event.preventDefault());
  filter(form);
}
