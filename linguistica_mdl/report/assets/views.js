// Each listed view gives its columns, how it is searched, a row's name, and what a row opens into.
const count = (title, value, wide = "") => (
  { title, value, show: (row) => number(Math.round(value(row) * 100) / 100), class: `number ${wide}` }
);
const examples = (show, wide = "") => ({ title: "examples", show, class: `examples ${wide}` });
const SIGNATURE_AFFIXES = 12, SIGNATURE_EXAMPLES = 4;

// A word's cuts are as well supported as the weakest of them.
function weakest(node) {
  const inner = node.parent.link ? weakest(node.parent) : node;
  return inner.verdict > node.verdict ? inner : node;
}

function findToCorrect(query) {
  if (query.trim()) return { found: findWords(query).found.filter((node) => node.count) };
  const checked = [...corrections.keys()].map((word) => nodeByForm.get(word));
  const suggested = data.suggested.map(nodeAt);
  return { found: [...checked.filter((node) => !suggested.includes(node)), ...suggested] };
}

const views = {
  signatures: {
    hint: "Search by affix, stem or word",
    help: "Bits saved: how far Goldsmith's total would rise if these stems' cuts were undone. " +
      "NULL is the bare stem, -x a suffix, x- a prefix, ‹x› an infix, RED~ a copy " +
      "and x= a compound's modifier. " +
      "A form in brackets occurs only inside longer words.",
    columns: [
      { title: "signature", value: (s) => s.name, show: (s) => chips(s.labels, SIGNATURE_AFFIXES, chip) },
      count("bits saved", (s) => Math.round(s.bits)),
      count("stems", (s) => s.stems.length),
      count("words", (s) => s.words, "wide"),
      examples((s) => joined(s.stems.slice(0, SIGNATURE_EXAMPLES).map((stem) => wordLink(stem))), "wide"),
    ],
    noun: "signatures", find: findSignatures, name: (s) => s.name, detail: signatureDetail,
  },
  words: {
    hint: "Look up a word, walk* or -ing",
    help: "A cut is supported if its stem and its affix both occur elsewhere. For a word that is " +
      "not in the corpus, and for rival analyses, run linguistica-mdl explain.",
    columns: [
      { title: "word", value: (node) => node.form, show: morphs },
      count("count", (node) => node.count),
      { title: "weakest cut", value: (node) => (node.link ? weakest(node).verdict : -1),
        show: (node) => node.link && support(weakest(node)), class: "wide" },
    ],
    noun: "words", find: findWords, name: (node) => node.form, detail: wordDetail,
  },
  affixes: {
    hint: "Search the affixes",
    help: "Uses count the times that an affix joins a stem, alone or inside a complex affix. " +
      "Words count all that are built on those, too.",
    columns: [
      { title: "affix", value: (a) => a.label,
        show: (a) => [chip(a.label), " ", h("small", {}, a.kind), a.allomorphs.length > 1 && note(chips(a.allomorphs, 8, chip))] },
      count("uses", (a) => a.uses),
      count("signatures", (a) => a.signatures, "wide"),
      examples((a) => cutLinks(a.examples)),
    ],
    noun: "affixes", find: findAffixes, name: (a) => a.label, detail: affixDetail,
  },
  rules: {
    hint: "Search the spelling rules",
    help: "A rule respells a stem as an affix joins it. Its chances are the times that those " +
      "affixes meet those letters, with the change or without.",
    columns: [
      { title: "rule", value: (r) => r.rule, show: (r) => [phrase(r.rule), note("with ", chips(r.before, 5))] },
      count("uses", (r) => r.uses),
      count("chances", (r) => r.chances, "wide"),
      examples(ruleExamples),
    ],
    noun: "rules", find: findRules, name: (r) => r.rule,
  },
  correct: {
    hint: "Find another word to correct",
    lead: ["These words would teach the model most. Click between letters to cut or join, and mark the stem. " +
      "Then download the file, and run ", h("code", {}, "linguistica-mdl correct corrections.csv -m MODEL -o NEW")],
    help: "Your corrections stay in this browser until you undo them.",
    columns: [
      { title: "word", value: (node) => node.form, show: (node) => wordLink(node), class: "word wide" },
      { title: "analysis", show: editor },
      count("count", (node) => node.count, "wide"),
    ],
    noun: "words", find: findToCorrect, name: (node) => node.form,
  },
};
