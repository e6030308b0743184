// The rows of the data, as linked objects.
const byField = (items, field) => new Map(items.map((item) => [item[field], item]));

const nodes = data.nodes.map(([morphs, labels, count, forms, letters, parent, link, verdict, bits]) => {
  const form = morphs.join("");
  return { form, key: keyOf(form), morphs, labels, count, forms: forms ?? morphs, letters, parent, link,
    verdict, bits, children: [], signature: null, lexeme: null, pinned: false };
});
const nodeAt = (place) => nodes[place];
const nodeByForm = byField(nodes, "form");
for (const place of data.pinned) nodes[place].pinned = true;

const affixes = data.affixes.map(({ affix: label, examples, ...rest }) => (
  { conditions: [], ...rest, label, examples: examples.map(nodeAt), nodes: [],
    keys: [label, ...rest.allomorphs].map(keyOf) }
));
const affixByLabel = byField(affixes, "label");

// A link is the steps from a parent to its child. Links that differ only in spelling share `nodes`.
const nodesByLabel = new Map(data.links.map(([label]) => [label, []]));
const links = data.links.map(([label, around, steps, modifiers]) => ({
  label, around, modifiers, nodes: nodesByLabel.get(label),
  affixes: [...new Set(steps.map(([name]) => affixByLabel.get(name)))],
  spelled: steps.map(([, allomorph]) => keyOf(allomorph)),
}));
for (const node of nodes) {
  node.link = links[node.link];
  if (!node.link) continue;
  node.parent = nodes[node.parent];
  node.parent.children.push(node);
  for (const user of [node.link, ...node.link.affixes]) user.nodes.push(node);
}

const signatures = data.signatures.map(([name, bits, words, labels, places, predicted]) => {
  const signature = { name, bits, words, labels, predicted, stems: places.map(nodeAt) };
  for (const stem of signature.stems) stem.signature = signature;
  return signature;
});

const lexemes = data.lexemes.map(([key, classNumber, rows, predicted, derived]) => {
  const forms = rows.map(([place, slots]) => ({ node: nodes[place], slots }));
  const commonest = nodes[rows.reduce((least, [place]) => Math.min(least, place), Infinity)];
  const lexeme = { key, classNumber, forms, predicted, derived, commonest };
  for (const { node } of forms) node.lexeme = lexeme;
  return lexeme;
});
const lexemeByKey = byField(lexemes, "key");

const rules = data.rules.map((rule) => ({ ...rule, examples: rule.examples.map(nodeAt) }));

const formsOf = (stem) => (stem.count ? [stem, ...stem.children] : stem.children);
const hasLink = (node, test) => Boolean(node.link) && (test(node.link) || hasLink(node.parent, test));
