// The reader's corrections. The browser keeps them, one item a word so that two tabs cannot
// overwrite each other's, under a name that every report on the same word list shares.
const STORED = `linguistica-mdl ${data.corpus} `;
const unstored = new Map();

function storedCorrections() {
  try {
    return Object.entries(localStorage).filter(([name]) => name.startsWith(STORED))
      .map(([name, pieces]) => [name.slice(STORED.length), JSON.parse(pieces)]);
  } catch {
    return []; // Storage is switched off, which `setCorrection` reports.
  }
}

// By word, in alphabetical order.
const readCorrections = () => new Map([...new Map([...storedCorrections(), ...unstored])]
  .filter(([, pieces]) => pieces).sort(([a], [b]) => (a < b ? -1 : 1)));
let corrections = readCorrections();

// With null for pieces, the word's correction is withdrawn.
function setCorrection(word, pieces) {
  try {
    if (pieces) localStorage.setItem(STORED + word, JSON.stringify(pieces));
    else localStorage.removeItem(STORED + word);
    unstored.delete(word);
  } catch {
    unstored.set(word, pieces);
  }
  showCorrections();
}

function showCorrections() {
  corrections = readCorrections();
  byId("corrections").hidden = !corrections.size;
  byId("checked").textContent = `${amount(corrections.size, "word")} checked`;
  byId("unstored").hidden = !unstored.size;
  refill(byId("clash"), clash());
  for (const each of document.querySelectorAll(".editor")) each.dispatchEvent(new Event("corrected"));
}

// A file is refused if one word's stem is cut by another word's correction.
function clash() {
  for (const [word, pieces] of corrections) {
    const stem = pieces.find(({ label }) => label === "stem")?.form;
    if (corrections.get(stem)?.length > 1) {
      const [whole, part] = [word, stem].map((form) => wordLink(nodeByForm.get(form)));
      return ["You cut ", part, ", which is the stem of ", whole, ". Change one of them."];
    }
  }
  return null;
}

// As `guard` in formats/rows.py: an apostrophe before what a spreadsheet would take for a value.
const RETYPED = /^([-=+@#'\t\r]|[ (.,$€£]*\p{Nd}|(true|false)$|(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec).*\p{Nd})/iu;

function csvCell(cell) {
  const guarded = RETYPED.test(cell) ? `'${cell}` : cell;
  return /[",\r\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

function downloadCorrections() {
  const rows = [["word", "morphs"], ...[...corrections].map(([word, pieces]) => [word, written(pieces)])];
  const lines = rows.map((row) => `${row.map(csvCell).join(",")}\r\n`);
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  h("a", { href, download: "corrections.csv" }).click();
}

byId("download").onclick = downloadCorrections;
addEventListener("storage", showCorrections);
addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
showCorrections();
