// Each participant's progress. Every change starts from the newest copy, so an older tab cannot undo a newer one.

// The storage outlasts the tab, but a browser may refuse it or lose it. The tab's history outlasts a reload.
const inThisTab = history.state?.copies ?? {};

// Two studies on one site share the storage, and a phone may capitalise an ID.
const keyOf = (participant) => `psyling ${survey.name} ${location.pathname.replace(/[^/]*$/, "")} ${participant.toLowerCase()}`;

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    document.getElementById("not-stored").hidden = false;
    return null;
  }
}

function progressOf(participant) {
  const key = keyOf(participant);
  const copies = [withStorage((storage) => JSON.parse(storage.getItem(key))), inThisTab[key]];
  return copies.filter(Boolean).sort((a, b) => b.answers.length - a.answers.length || b.changes - a.changes)[0];
}

function update(participant, changed) {
  const before = progressOf(participant) ?? { participant, answers: [], changes: 0 };
  const progress = { ...before, ...changed, changes: before.changes + 1 };
  inThisTab[keyOf(participant)] = progress;
  withStorage((storage) => storage.setItem(keyOf(participant), JSON.stringify(progress)));
  rememberInTab(history.state?.participant);
}

// A reload offers to go on as this participant.
function rememberInTab(participant) {
  history.replaceState({ participant, copies: inThisTab }, "");
}
