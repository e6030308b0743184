// The rows that page_data.py writes, as linked objects.
const data = JSON.parse(document.getElementById("data").textContent);

// What a search compares: case, composition and the style of apostrophe make no difference.
const fold = (text) =>
  (data.dotlessI ? text.normalize().replaceAll("I", "ı") : text.normalize())
    .replaceAll("İ", "i").replaceAll("’", "'").toLowerCase().replaceAll("ς", "σ");

const links = data.links.map(([label, around, parts, modifiers]) => (
  { label, around, parts, modifiers }
));
const nodes = data.nodes.map(([morphs, labels, count, parent, link, verdict, bits]) => {
  const form = morphs.join("");
  return { form, key: fold(form), morphs, labels, count, parent, link: links[link], verdict, bits,
    children: [], signature: null, pinned: false };
});
const nodesByAffix = new Map();
for (const node of nodes.filter((node) => node.link)) {
  node.parent = nodes[node.parent];
  node.parent.children.push(node);
  if (!nodesByAffix.has(node.link.label)) nodesByAffix.set(node.link.label, []);
  nodesByAffix.get(node.link.label).push(node);
}
for (const place of data.pinned) nodes[place].pinned = true;

const signatures = data.signatures.map(([name, bits, words, affixes, places, predicted]) => {
  const signature = { name, bits, words, affixes, predicted, stems: places.map((at) => nodes[at]) };
  for (const stem of signature.stems) stem.signature = signature;
  const parts = signature.stems[0].children.flatMap((child) => child.link.parts);
  signature.keys = new Set([...affixes, ...parts, ...name.split(".")].map(fold));
  return signature;
});
const affixes = data.affixes.map(([label, kind, uses, signatures, examples, allomorphs]) => (
  { label, kind, uses, signatures, examples, allomorphs }
));
const rules = data.rules.map(([name, uses, chances, before, examples]) => (
  { name, uses, chances, before, examples }
));

const formsOf = (stem) => (stem.count ? [stem, ...stem.children] : stem.children);
