"use strict";

const byId = (id) => document.getElementById(id);
const survey = JSON.parse(byId("survey").textContent);
const [welcome, form] = [byId("welcome"), byId("trial")];
let participant, trials, state, shownAt;

// FNV-1a for the seed, and then Mulberry32.
function seeded(text) {
  let seed = 2166136261;
  for (const character of text) seed = Math.imul(seed ^ character.codePointAt(0), 16777619);
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

// Nobody gets a sentence twice, or both members of a pair.
function trialsFor(id) {
  const random = seeded(`${survey.name} ${id}`);
  const shuffled = (items) => items.map((item) => [random(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item);
  const chosen = new Map();
  for (const { count, items } of survey.strata) {
    const wanted = chosen.size + count;
    for (const item of shuffled(items)) {
      if (chosen.size < wanted && !chosen.has(item.unit)) chosen.set(item.unit, item.cells);
    }
  }
  return shuffled([...chosen.values()]);
}

const key = () => `psyling ${survey.name} ${participant}`;

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    byId("not-stored").hidden = false;
    return null;
  }
}

// The storage outlasts the tab, but a page opened from a file can lose it. The history outlasts any reload.
// The address carries the ID, so that a reload goes on and the next person at this computer starts afresh.
function store() {
  withStorage((storage) => storage.setItem(key(), JSON.stringify(state)));
  history.replaceState({ [key()]: state }, "", `#participant=${participant}`);
}

function storedState() {
  const copies = [withStorage((storage) => JSON.parse(storage.getItem(key()))), history.state?.[key()], { answers: [], showings: 0 }];
  return copies.filter(Boolean).sort((a, b) => b.answers.length - a.answers.length)[0];
}

function show() {
  const number = state.answers.length;
  welcome.hidden = true;
  form.hidden = number === trials.length;
  byId("done").hidden = !form.hidden;
  if (form.hidden) return byId("save").focus();
  const item = Object.fromEntries(survey.fields.map((field, index) => [field, trials[number][index]]));
  Object.assign(form.querySelector("progress"), { max: trials.length, value: number });
  form.reset();
  const filled = (text) => text.replace(/\{(\w+)\}/g, (_, field) => item[field]);
  byId("lines").replaceChildren(...survey.lines.map((line) => Object.assign(document.createElement("p"), { textContent: filled(line) })));
  if (survey.stimulus) byId("stimulus").textContent = filled(survey.stimulus);
  form.elements.reply?.focus();
  state.showings += 1;
  store();
  shownAt = performance.now();
}

function begin(id) {
  participant = id;
  trials = trialsFor(id);
  state = storedState();
  store();
  show();
}

function answer(value) {
  state.answers.push([value, Math.round(performance.now() - shownAt), Number(state.showings > 1)]);
  state.showings = 0;
  store();
  show();
}

function save() {
  // A spreadsheet would run a cell that starts like a formula.
  const cell = (value) => `"${String(value).replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
  const header = ["participant", "task", "trial", ...survey.fields, survey.answer, "rt_ms", "reloaded"];
  const rows = state.answers.map((given, index) => [participant, survey.task, index + 1, ...trials[index], ...given]);
  const text = [header, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("");
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: `${survey.task}-${participant}.csv` }).click();
}

welcome.addEventListener("submit", (event) => {
  event.preventDefault();
  begin(welcome.elements.participant.value);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  answer(survey.choices.length ? event.submitter.value : form.elements.reply.value.trim());
});
// A double click, or a held key, would answer the next trial unseen.
form.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
document.addEventListener("keydown", (event) => {
  // The Enter that confirms a Chinese word must not send the answer. Safari gives it the code 229.
  if (event.key === "Enter" && (event.repeat || event.isComposing || event.keyCode === 229)) event.preventDefault();
  const isPlain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
  if (!form.hidden && isPlain && survey.choices.includes(event.key)) answer(event.key);
});
byId("save").addEventListener("click", save);

const given = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
welcome.elements.participant.value = given.get("participant") ?? given.get("PROLIFIC_PID") ?? "";
if (location.hash && welcome.checkValidity()) begin(welcome.elements.participant.value);
