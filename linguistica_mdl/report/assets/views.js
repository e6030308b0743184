// Each view gives its columns, the rows that match a search (best first), and what a row opens into.
const count = (title, value, wide) => (
  { title, value, show: (row) => number(Math.round(value(row) * 100) / 100), class: `number ${wide ?? ""}` }
);
const examples = (show) => ({ title: "examples", show, class: "examples wide" });
const best = (rows, isExact) => [...rows.filter(isExact), ...rows.filter((row) => !isExact(row))];
const dotsSorted = (name) => fold(name).split(".").sort().join(".");

// A word's cuts are as well supported as the weakest of them.
function weakest(node) {
  const inner = node.parent.link ? weakest(node.parent) : node;
  return inner.verdict > node.verdict ? inner : node;
}

const views = {
  signatures: {
    hint: "Search by affix, stem or word",
    help: "Bits saved: how far Goldsmith's total would rise if these stems' cuts were undone. " +
      "NULL is the bare stem, -x a suffix, x- a prefix, ‹x› an infix, RED~ a copy " +
      "and x= a compound's modifier. " +
      "A form in brackets occurs only inside longer words.",
    columns: [
      { title: "signature", value: (s) => s.name, show: (s) => signatureChips(s) },
      count("bits saved", (s) => Math.round(s.bits)),
      count("stems", (s) => s.stems.length),
      count("words", (s) => s.words, "wide"),
      examples((s) => joined(s.stems.slice(0, 4).map((stem) => text(stem.form)), ", ")),
    ],
    search(terms) {
      const named = terms.length === 1 && terms[0].includes(".") && dotsSorted(terms[0]);
      const isNamed = (s) => named && dotsSorted(s.name) === named;
      if (named) terms = terms[0].split(".").filter(Boolean);
      const having = (test) => (s) => terms.every((term) => s.keys.has(term) ||
        s.stems.some((stem) => test(stem.key, term) || stem.children.some((c) => c.key === term)));
      const found = signatures.filter(having((key, term) => key.startsWith(term)));
      return best(best(found, having((key, term) => key === term)), isNamed);
    },
    isExact: (s, terms) => dotsSorted(s.name) === dotsSorted(terms.join(".")) ||
      s.stems.some((stem) => stem.key === terms[0] && !s.keys.has(terms[0])),
    detail: paradigm,
  },
  words: {
    hint: "Look up a word",
    help: "A cut is supported if its stem and its affix both occur elsewhere. For a word that is " +
      "not in the corpus, and for rival analyses, run linguistica-mdl explain.",
    columns: [
      { title: "word", value: (node) => node.form, show: morphs },
      count("count", (node) => node.count),
      { title: "weakest cut", value: (node) => (node.link ? weakest(node).verdict : -1),
        show: (node) => node.link && support(weakest(node)), class: "wide" },
    ],
    search(terms) {
      // The learner splits at hyphens and spaces, so each part is looked up.
      const parts = terms.flatMap((term) => term.split(/(?<=.)[-\u2010\u2011\u05be]+(?=.)/));
      if (parts.length > 1) {
        return [terms.join(" "), ...parts].flatMap((part) => nodes.filter((node) => node.key === part));
      }
      const [term = ""] = parts;
      const found = nodes.filter((node) => (node.count ? node.key.includes(term) : node.key === term));
      return best(best(found, (node) => node.key.startsWith(term)), (node) => node.key === term);
    },
    isExact: (node, terms) => node.key === terms.join(" "),
    detail: tree,
  },
  affixes: {
    hint: "Search the affixes",
    help: "Uses count an affix alone and inside complex affixes. Each affix leads to its signatures.",
    columns: [
      { title: "affix", value: (a) => a.label,
        show: (a) => [h("a", { href: route("signatures", a.label) }, chip(a.label)), " ", h("small", {}, a.kind),
          a.allomorphs.length > 1 && h("p", { class: "note" }, signatureChips({ affixes: a.allomorphs }, 8))] },
      count("uses", (a) => a.uses),
      count("signatures", (a) => a.signatures, "wide"),
      { ...examples((a) => joined(a.examples.map(text), ", ")), class: "examples" },
    ],
    search: (terms) => affixes.filter((a) => terms.every((t) => a.kind === t ||
      [a.label, ...a.allomorphs].some((form) => fold(form).includes(t)))),
  },
  rules: {
    hint: "Search the spelling rules",
    help: "A rule respells a stem as an affix joins it. Its chances are the times that those " +
      "affixes meet those letters, with the change or without.",
    columns: [
      { title: "rule", value: (r) => r.name,
        show: (r) => [phrase(r.name), h("p", { class: "note" }, "with ", signatureChips({ affixes: r.before }, 5))] },
      count("uses", (r) => r.uses),
      count("chances", (r) => r.chances, "wide"),
      { ...examples((r) => phrase(r.examples.slice(0, 3).join(", "))), class: "examples" },
    ],
    search: (terms) => rules.filter((r) => (
      terms.every((term) => fold([r.name, ...r.before, ...r.examples].join(" ")).replaceAll("·", "").includes(term))
    )),
  },
};
