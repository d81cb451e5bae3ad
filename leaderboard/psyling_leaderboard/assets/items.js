// Pages through a model's items. All text goes in as text, never as markup.
"use strict";

const PAGE = 20;
const runs = JSON.parse(document.getElementById("answers").textContent);
const pager = document.querySelector("form.pager");
const table = document.getElementById("items");
let page = 0;

const unscaled = (thousandths) => (thousandths === null || thousandths === undefined ? null : thousandths / 1000);

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function withDeletion(units, space, start, end) {
  if (start === null) return [units.join(space)];
  const [before, deleted, after] = [units.slice(0, start), units.slice(start, end), units.slice(end)].map((part) => part.join(space));
  return [before, space, element("del", deleted), space, after];
}

function show() {
  const { task, columns } = runs[pager.elements.run.value];
  const rows = window.stimuli[task];
  const stimulus = (index) => rows[unscaled(columns.id[index])];
  const text = (index) => (Array.isArray(stimulus(index)) ? stimulus(index)[0].join(stimulus(index)[3]) : stimulus(index));
  const search = pager.elements.search.value.trim().toLowerCase();
  const found = [...columns.id.keys()].filter((index) => text(index).toLowerCase().includes(search));
  page = Math.max(Math.min(page, Math.ceil(found.length / PAGE) - 1), 0);
  const names = Object.keys(columns).filter((name) => !/^(id|deleted_)/.test(name));

  function row(index) {
    let sentence = [text(index)];
    if (Array.isArray(stimulus(index))) {
      const [units, shown, span, space] = stimulus(index);
      const own = [columns.deleted_start, columns.deleted_end].map((column) => unscaled(column?.[index]));
      sentence = [...withDeletion(units, space, ...own), element("small", "shown: ", ...withDeletion(shown, space, ...span))];
    }
    const values = names.map((name) => (name === "reply" ? columns.reply[index] : (unscaled(columns[name][index]) ?? "")));
    return element("tr", element("td", unscaled(columns.id[index])), element("td", ...sentence), ...values.map((value) => element("td", value)));
  }

  const first = page * PAGE;
  table.tHead.replaceChildren(element("tr", ...["id", "item", ...names].map((name) => element("th", name))));
  table.tBodies[0].replaceChildren(...found.slice(first, first + PAGE).map(row));
  pager.querySelector("output").value = found.length ? `${first + 1} to ${Math.min(first + PAGE, found.length)} of ${found.length}` : "no items";
}

function turnTo(wanted) {
  page = wanted;
  show();
}

for (const event of ["input", "change"]) pager.addEventListener(event, () => turnTo(0));
pager.addEventListener("submit", (event) => event.preventDefault());
pager.elements.previous.addEventListener("click", () => turnTo(page - 1));
pager.elements.next.addEventListener("click", () => turnTo(page + 1));
show();
