// What a word opens into: its lexeme's paradigm, its derivation, and the editor.
const SISTERS = 6, PARADIGM_ROWS = 20;

const wordDetail = (node) => h("div", { class: "columns" },
  node.lexeme && h("section", { class: "paradigm" }, paradigm(node)),
  h("section", {}, h("h3", {}, "Derivation"), tree(node), node.count > 0 && [h("h3", {}, "Correct it"), editor(node)]));

function paradigm(word) {
  const { key, classNumber, forms, predicted, derived } = word.lexeme;
  const used = [...forms.map(({ slots }) => slots), ...predicted.map(([, slots]) => slots)].flatMap(Object.keys);
  const places = [...new Set(used)].sort((a, b) => a - b);
  const headings = (last) => ["form", ...places.map((at) => data.slots[at]), figures(last)];
  const cells = (slots) => places.map((at) => slots[at] && (at === "0" ? text : chip)(slots[at]));
  const form = (node) => (node === word ? h("mark", {}, text(node.form)) : wordLink(node));
  return [
    h("h3", {}, "Paradigm of ", text(key)),
    note(amount(forms.length, "form"), classNumber !== null && [`; class ${classNumber}, which takes `,
      chips(Object.keys(data.classes[classNumber - 1].affixes), SISTERS)]),
    table(headings("count"), forms, ({ node, slots }) => [form(node), ...cells(slots), number(node.count)], PARADIGM_ROWS),
    predicted.length > 0 && [
      h("h3", {}, "Predicted, but not in the corpus"),
      table(headings("of like words"), predicted, ([spelled, slots, share]) => [text(spelled), ...cells(slots), percent(share)]),
    ],
    derived.length > 0 && note("Built on it: ", some(derived, SISTERS, lexemeLink)),
  ];
}

function tree(node) {
  const facts = [
    node.count ? `count ${number(node.count)}` : "not in the corpus",
    node.pinned && "pinned",
    !node.link && "a root",
  ];
  const signature = node.signature && [
    ", ", h("a", { href: route("signatures", STEM_QUERY + node.form) }, "signature"), " ",
    chips(node.signature.labels, SISTERS),
  ];
  const head = h("p", {}, h("b", {}, text(node.form)), " ", h("small", {}, facts.filter(Boolean).join(", "), signature));
  if (!node.link) return h("div", { class: "tree" }, head);

  const { around, modifiers } = node.link;
  const cut = h("div", { class: "cut" },
    h("p", {}, support(node), ": ", phrase(around.join(node.parent.form)),
      `, which ${node.bits < 0 ? "costs" : "saves"} ${number(Math.abs(node.bits))} bits`),
    evidence(node));
  const branches = modifiers.map((form) => nodeByForm.get(form));
  return h("div", { class: "tree" }, head, cut, [...branches.filter(Boolean), node.parent].map(tree));
}

// What the verdict rests on. A complex affix recurs if its parts do, and a modifier if it is a word.
function evidence(node) {
  const { link } = node;
  const sisters = (all) => all.length > 1 && some(all.filter((other) => other !== node), SISTERS, cutLink);
  const asWord = ({ kind, label }) => {
    const word = kind === "modifier" && nodeByForm.get(label.slice(0, -1));
    return word?.count > 0 && ["the word ", wordLink(word)];
  };
  const part = (affix) => note(link.affixes.length > 1 ? ["its part ", affixLink(affix.label), ": "] : "same affix: ",
    sisters(affix.nodes) || asWord(affix) || "none");
  return [
    note("same stem: ", sisters(formsOf(node.parent)) || "none"),
    link.nodes.length > 1 ? note("same affix: ", sisters(link.nodes)) : link.affixes.map(part),
  ];
}

const support = ({ verdict }) => h("span", { class: `support-${verdict}` }, data.verdicts[verdict]);
