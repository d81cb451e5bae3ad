// Pages through a model's items. All text goes in as text, never as markup.
"use strict";

const PAGE = 20;
const runs = JSON.parse(document.getElementById("runs").textContent);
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

// Each is a caption and what follows it.
function linesOf(stimulus, value) {
  if (stimulus.lines) {
    return stimulus.lines.map(([caption, before, marked, after, bits]) => [
      caption,
      [before, marked && element("mark", marked), after, bits && element("em", ` ${value(bits)?.toFixed(3)} bits`)],
    ]);
  }
  const { units, example, example_span, space } = stimulus;
  const start = value("deleted_start");
  return [
    ["demonstration", withDeletion(example, space, ...example_span)],
    [start === null ? "test (no one span deleted)" : "the model's answer", withDeletion(units, space, start, value("deleted_end"))],
  ];
}

function textOf({ lines, units, space }) {
  return (lines?.map((line) => line.slice(1, 4).join("")).join("\n") ?? units.join(space)).toLowerCase();
}

function show() {
  const { task, columns, bits, key } = runs[pager.elements.run.value];
  const stimulus = (index) => window.stimuli[task][unscaled(columns.id[index])];
  const search = pager.elements.search.value.trim().toLowerCase();
  const found = [...columns.id.keys()].filter((index) => textOf(stimulus(index)).includes(search));
  page = Math.max(Math.min(page, Math.ceil(found.length / PAGE) - 1), 0);
  const names = Object.keys(columns).filter((name) => !/^(id|deleted_)/.test(name) && !bits.includes(name));

  function row(index) {
    const value = (name) => (name === "reply" ? columns.reply[index] : unscaled(columns[name]?.[index]));
    const lines = linesOf(stimulus(index), value).flatMap(([caption, parts]) => [element("dt", caption), element("dd", ...parts)]);
    return element("tr", ...[value("id"), element("dl", ...lines), ...names.map(value)].map((cell) => element("td", cell ?? "")));
  }

  const first = page * PAGE;
  document.getElementById("key").replaceChildren(...Object.entries(key).flatMap(([name, meaning]) => [element("dt", name), element("dd", meaning)]));
  table.tHead.replaceChildren(element("tr", ...["id", "item", ...names].map((name) => element("th", name))));
  table.tBodies[0].replaceChildren(...found.slice(first, first + PAGE).map(row));
  pager.querySelector("output").value = found.length ? `${first + 1} to ${Math.min(first + PAGE, found.length)} of ${found.length}` : "no items";
}

function turnTo(wanted) {
  page = wanted;
  show();
}

pager.elements.previous.addEventListener("click", () => turnTo(page - 1));
pager.elements.next.addEventListener("click", () => turnTo(page + 1));
follow(pager, () => turnTo(0));
