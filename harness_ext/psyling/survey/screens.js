// The screens: welcome, the question whether to resume, a trial, and the end.

// The blank before each trial. A doubled key or tap falls into it, and does not answer the next trial unseen.
const PAUSE_MS = 500;

const byId = (id) => document.getElementById(id);
const [welcome, form] = [byId("welcome"), byId("trial")];
const buttons = [...form.querySelectorAll("#choices button")];
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
const say = (id, text, values = {}) => (byId(id).textContent = filled(survey.text[text], values));
const beingSent = new Set();
let session; // whose turn it is, and their trials
let onScreen; // the trial that can be answered now
let pause;

// Never a button, which the next Enter or Space would press.
const focusOn = (screen) => (screen.elements?.reply ?? screen).focus({ preventScroll: true });

function showScreen(name) {
  clearTimeout(pause);
  onScreen = null;
  for (const screen of document.querySelectorAll("main > .screen")) screen.hidden = screen.id !== name;
  byId("who").hidden = !session;
  byId("not-me").hidden = name === "resume";
  byId("participant").textContent = session?.participant ?? "";
  focusOn(byId(name));
  scrollTo(0, 0);
}

function showWelcome(participant) {
  session = null;
  welcome.reset();
  welcome.elements.participant.value = participant;
  showScreen("welcome");
}

function takeTurn(participant) {
  session = drawFor(progressOf(participant).participant);
  rememberInTab(session.participant);
  byId("choices").append(...session.choices.map((choice) => buttons[survey.choices.indexOf(choice)]));
}

function askToResume() {
  const { participant, trials } = session;
  const count = progressOf(participant).answers.length;
  say("so-far", "so_far", { participant, count, total: trials.length });
  say("go-on", "go_on", { participant });
  byId("save-part").hidden = count === 0;
  showScreen("resume");
}

function showTrial(number, isReading) {
  const trial = session.trials[number];
  const lines = isReading ? [survey.read_first] : survey.lines;
  byId("lines").replaceChildren(...lines.map((line) => Object.assign(document.createElement("p"), { textContent: filled(line, trial) })));
  byId("stimulus").textContent = isReading ? "" : filled(survey.stimulus, trial);
  survey.labels.forEach((label, index) => (buttons[index].textContent = filled(label, trial)));
  byId("read").hidden = !isReading;
  byId("answering").hidden = isReading;
  form.reset();
  form.classList.remove("paused");
  focusOn(form);
  onScreen = { number, isReading, since: performance.now() };
}

function goOn() {
  const { answers, readingMs } = progressOf(session.participant);
  const [number, total] = [answers.length, session.trials.length];
  if (number === total) return finish();
  say("count", "count", { number: number + 1, total });
  Object.assign(form.querySelector("progress"), { max: total, value: number });
  form.classList.add("paused");
  byId("lines").replaceChildren();
  showScreen("trial");
  pause = setTimeout(showTrial, PAUSE_MS, number, Boolean(survey.read_first) && !readingMs);
}

const isOvertaken = () => onScreen && progressOf(session.participant).answers.length !== onScreen.number;

function respond(given) {
  if (!onScreen) return;
  if (isOvertaken()) return askToResume();
  const { answers, readingMs, reloaded } = progressOf(session.participant);
  const ms = Math.max(1, Math.round(performance.now() - onScreen.since));
  const answer = { given, rt_ms: ms, reloaded: reloaded ? 1 : 0, ...(survey.read_first && { reading_ms: readingMs }) };
  update(session.participant, onScreen.isReading ? { readingMs: ms } : { answers: [...answers, answer], readingMs: 0, reloaded: false });
  goOn();
}

// People leave once they have a completion code or link, so those wait until the answers are sent or saved.
function showEnd() {
  const { participant } = session;
  const { isSent, isSaved } = progressOf(participant);
  const status = isSent ? "sent" : beingSent.has(participant) ? "sending" : survey.post_to ? "not_sent" : "please_save";
  say("status", status);
  say("save", isSent ? "save_copy" : "save");
  byId("retry").hidden = status !== "not_sent";
  byId("farewell").hidden = !(isSent || isSaved);
  byId("completion")?.setAttribute("href", filled(survey.completion_link, { participant }));
  showScreen("done");
}

async function finish() {
  const own = session;
  if (!survey.post_to || progressOf(own.participant).isSent || beingSent.has(own.participant)) return showEnd();
  beingSent.add(own.participant);
  showEnd();
  if (await post(own)) update(own.participant, { isSent: true });
  beingSent.delete(own.participant);
  if (!byId("done").hidden) showEnd();
}

welcome.addEventListener("submit", (event) => {
  event.preventDefault();
  const participant = welcome.elements.participant.value.trim();
  const isNew = !progressOf(participant);
  update(participant, welcome.elements.consent ? { consented: true } : {});
  takeTurn(participant);
  if (isNew) goOn();
  else askToResume();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  respond(form.elements.reply?.value.trim() ?? event.submitter.value);
});
document.addEventListener("keydown", (event) => {
  // The Enter that confirms a Chinese word must not send the answer. Safari gives it the code 229.
  if (event.key === "Enter" && (event.repeat || event.isComposing || event.keyCode === 229)) event.preventDefault();
  if (!onScreen || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const fitting = survey.choices.filter((choice) => choice[0].toLowerCase() === event.key.toLowerCase());
  if (onScreen.isReading ? event.target === form && [" ", "Enter"].includes(event.key) : fitting.length === 1) {
    event.preventDefault();
    respond(fitting[0]);
  }
});

const onClick = (id, act) => byId(id).addEventListener("click", act);
onClick("not-me", askToResume);
onClick("someone-else", () => {
  rememberInTab(null);
  showWelcome("");
});
onClick("go-on", () => {
  update(session.participant, { reloaded: true });
  goOn();
});
onClick("save-part", () => download(session));
onClick("save", () => {
  download(session);
  update(session.participant, { isSaved: true });
  showEnd();
});
onClick("retry", finish);

// Back and Forward can bring up a page that somebody else left.
addEventListener("popstate", () => {
  if (!session) return;
  rememberInTab(session.participant);
  askToResume();
});
addEventListener("pageshow", (event) => event.persisted && session && askToResume());
addEventListener("storage", () => (isOvertaken() || !byId("resume").hidden) && askToResume());

say("length", "length", { total: drawFor("").trials.length });
const [link, last] = [new URLSearchParams(location.search), history.state?.participant];
if (last && progressOf(last)) {
  takeTurn(last);
  askToResume();
} else {
  showWelcome(link.get("participant") ?? link.get("PROLIFIC_PID") ?? "");
}
