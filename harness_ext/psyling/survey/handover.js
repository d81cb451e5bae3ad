// The answers as a CSV file, to save or to post.

const POST_TIMEOUT_MS = 20000;

function asCsv({ participant, trials, choices }) {
  const { answers, consented } = progressOf(participant);
  const rows = answers.map(({ given, ...timing }, index) => ({
    participant,
    task: survey.task,
    trial: index + 1,
    ...trials[index],
    [survey.answer]: given,
    ...timing,
    buttons: choices.join(" "),
    framing: survey.framing,
    seed: survey.seed,
    consented: consented ? 1 : "",
    survey_format: survey.format,
  }));
  // A spreadsheet would run a cell that starts like a formula.
  const cell = (value) => `"${String(value).replace(/^(?!-\d+$)[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)];
  return `\ufeff${lines.map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}

function download(session) {
  const href = URL.createObjectURL(new Blob([asCsv(session)], { type: "text/csv" }));
  const isWhole = progressOf(session.participant).answers.length === session.trials.length;
  const name = `${survey.task}-${session.participant}${isWhole ? "" : "-unfinished"}.csv`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

// Whether the server said that it has them. As plain text they need no preflight request.
// A redirect would drop them, and the page at its end would still say OK.
async function post(session) {
  try {
    const options = { method: "POST", body: asCsv(session), redirect: "error", credentials: "omit" };
    return (await fetch(survey.post_to, { ...options, signal: AbortSignal.timeout(POST_TIMEOUT_MS) })).ok;
  } catch {
    return false;
  }
}
