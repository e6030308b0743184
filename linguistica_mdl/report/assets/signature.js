// What a signature opens into: its stems with their forms, and the gaps that it predicts.
const MAX_COLUMNS = 6;

function signatureDetail({ labels, stems, predicted }, query) {
  const sought = new Set(stemsSought(query));
  stems = firstThose(stems, (stem) => sought.has(stem));
  const cell = (stem, label) => {
    const forms = label === "NULL" ? [stem] : stem.children.filter((child) => child.link.label === label);
    return joined(forms.map((form) => (
      form.count ? [wordLink(form), " ", h("small", { dir: "ltr" }, number(form.count))] : ["(", wordLink(form), ")"]
    )), " / ");
  };
  const grid = labels.length > Math.max(MAX_COLUMNS, stems.length)
    ? table(["affix", ...stems.map((stem) => text(stem.form))], labels,
      (label) => [affixLink(label), ...stems.map((stem) => cell(stem, label))])
    : table(["stem", ...labels.map(affixLink)], stems,
      (stem) => [text(stem.form), ...labels.map((label) => cell(stem, label))]);
  const gaps = predicted.length > 0 && [
    h("h3", {}, "Predicted, but not in the corpus"),
    note("The likeliest gaps among stems that lack just one of these affixes."),
    table(["stem", "lacks", "predicted"], predicted,
      ([stem, label, form]) => [wordLink(nodes[stem]), affixLink(label), text(form)]),
  ];
  return [grid, gaps];
}
