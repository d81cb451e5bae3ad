// Which trials a participant gets. The seed and the ID decide.

const survey = JSON.parse(document.getElementById("survey").textContent);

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

// A trial by its fields' names. items.py masked the ID.
function named(cells) {
  const texts = cells.slice(0, -1);
  const mask = new TextEncoder().encode(texts.join("")).reduce((sum, byte) => sum + byte, 0);
  return { id: cells.at(-1) ^ mask, ...Object.fromEntries(survey.fields.map((field, index) => [field, texts[index]])) };
}

// Nobody gets two items of one unit. Choices that are no scale are reversed for half of the people.
function drawFor(participant) {
  const random = seeded(`${survey.seed} ${participant}`);
  const shuffled = (items) => items.map((item) => [random(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item);
  const chosen = new Map();
  for (const { count, items } of survey.strata) {
    const wanted = chosen.size + count;
    for (const item of shuffled(items)) {
      if (chosen.size < wanted && !chosen.has(item.unit)) chosen.set(item.unit, item.trials);
    }
  }
  const trials = shuffled([...chosen.values()].flat()).map(named);
  const choices = !survey.ends.length && random() < 0.5 ? [...survey.choices].reverse() : survey.choices;
  return { participant, trials, choices };
}
