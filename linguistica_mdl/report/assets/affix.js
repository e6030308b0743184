// What an affix opens into: its place, its allomorphs, its rules, and its neighbours in the word.
const NEIGHBOUR_ROWS = 6, SHOWN_EXAMPLES = 3;

function affixDetail(affix) {
  const own = rules.filter((rule) => rule.before.includes(affix.label));
  const side = (title, neighbours) => neighbours.length > 0 && h("section", {}, h("h3", {}, title),
    table(["neighbour", figures("words"), prose("examples")], neighbours, ([label, words, examples]) => [
      affixByLabel.has(label) ? affixLink(label) : label, number(words),
      cutLinks(examples.slice(0, SHOWN_EXAMPLES).map(nodeAt)),
    ], NEIGHBOUR_ROWS));
  return [
    h("p", {}, "place" in affix && `In slot ${data.slots[affix.place]}; ${affix.inflects ? "inflects" : "makes a new lexeme"}. `,
      "See its ", h("a", { href: route("words", affix.label) }, "words"),
      " and ", h("a", { href: route("signatures", affix.label) }, "signatures"), "."),
    conditions(affix),
    own.length > 0 && note("Spelling rules: ", some(own, NEIGHBOUR_ROWS, (rule) => phrase(rule.rule))),
    h("div", { class: "columns" }, side("Before it", affix.before), side("After it", affix.after)),
  ];
}

const conditions = (affix) => affix.conditions.map(([label, where]) => (
  h("p", {}, chip(label), " ", joined(where.split(" ").map(text), " "))
));

const ruleExamples = (rule) => joined(rule.examples.slice(0, SHOWN_EXAMPLES).map((node) => (
  [text(node.parent.form), " → ", cutLink(node)]
)));
