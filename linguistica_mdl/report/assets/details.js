// What a row opens into: a signature's paradigm, or a word's derivation.
const MAX_COLUMNS = 6, SISTERS = 6;

function paradigm({ affixes, stems, predicted }, terms) {
  const isSought = (stem) => formsOf(stem).concat(stem).some((node) => terms.includes(node.key));
  stems = stems.toSorted((a, b) => isSought(b) - isSought(a));
  const cell = (stem, affix) => {
    const forms = affix === "NULL" ? [stem] : stem.children.filter((c) => c.link.label === affix);
    return joined(forms.map((form) => (
      form.count ? [wordLink(form), " ", h("small", { dir: "ltr" }, number(form.count))] : ["(", wordLink(form), ")"]
    )), " / ");
  };
  const grid = affixes.length > Math.max(MAX_COLUMNS, stems.length)
    ? table(["affix", ...stems.map((stem) => text(stem.form))], affixes,
      (affix) => [chip(affix), ...stems.map((stem) => cell(stem, affix))])
    : table(["stem", ...affixes.map(chip)], stems,
      (stem) => [text(stem.form), ...affixes.map((affix) => cell(stem, affix))]);
  const gaps = predicted.length > 0 && [
    h("h2", {}, "Predicted, but not in the corpus"),
    h("p", { class: "note" }, "The likeliest gaps among stems that lack just one of these affixes."),
    table(["stem", "lacks", "predicted"], predicted,
      ([stem, affix, form]) => [wordLink(nodes[stem]), chip(affix), text(form)]),
  ];
  return [grid, gaps];
}

function tree(node) {
  const facts = [
    node.count ? `count ${number(node.count)}` : "not in the corpus",
    node.pinned && "pinned",
    !node.link && "a root",
  ];
  const signature = node.signature && [
    ", ", h("a", { href: route("signatures", node.signature.name) }, "signature"), " ",
    signatureChips(node.signature),
  ];
  const head = h("p", {}, h("b", {}, text(node.form)), " ", h("small", {}, facts.filter(Boolean).join(", "), signature));
  if (!node.link) return h("div", { class: "tree" }, head);

  const { label, around, modifiers } = node.link;
  const sisters = (title, all) => {
    const others = all.filter((other) => other !== node);
    const shown = some(others, SISTERS, (other) => wordLink(other, other.morphs.join("·")));
    return h("p", { class: "note" }, title, others.length ? shown : "none");
  };
  const cut = h("div", { class: "cut" },
    h("p", {}, support(node), ": ", phrase(around.join(node.parent.form)),
      `, which ${node.bits < 0 ? "costs" : "saves"} ${number(Math.abs(node.bits))} bits`),
    sisters("same stem: ", formsOf(node.parent)),
    sisters("same affix: ", nodesByAffix.get(label)));
  const branches = modifiers.map((form) => nodes.find((other) => other.form === form));
  return h("div", { class: "tree" }, head, cut, [...branches.filter(Boolean), node.parent].map(tree));
}

const support = ({ verdict }) => h("span", { class: `support-${verdict}` }, data.verdicts[verdict]);
