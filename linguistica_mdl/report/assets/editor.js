// The editor of one word: a button between each two letters, and one for each morph as the stem.
function editor(node) {
  const own = piecesOf(node), element = h("div", { class: "editor" });
  const hasSeveralRoots = () => pieces.some(({ label }) => label === "modifier");
  let pieces = corrections.get(node.form) ?? own, drawn = corrections.get(node.form), isCompound = hasSeveralRoots();
  const save = (changed) => setCorrection(node.form, changed);
  const button = (name, attributes, ...children) => h("button", { name, ...attributes }, children);

  function letters() {
    const all = node.letters ?? [...node.form];
    const owners = pieces.flatMap((piece) => Array(piece.text.length).fill(piece));
    let end = 0;
    return h("bdi", { class: "letters" }, all.map((letter, at) => {
      const piece = owners[end], offset = (end += letter.length);
      const gap = at < all.length - 1 && button(`cut ${offset}`, {
        "aria-label": `Cut after ${node.form.slice(0, offset)}`, "aria-pressed": owners[offset] !== piece,
        class: piece.label, onclick: () => save(withCutToggled(pieces, offset)),
      });
      return [h("span", { class: piece.label }, revealed(letter)), gap];
    }));
  }

  function stems() {
    const choice = (piece, at) => button(`stem ${at}`, {
      "aria-label": `Stem: ${piece.text}`, "aria-pressed": isRoot(piece), class: "more",
      onclick: () => save(withStem(pieces, at, isCompound)),
    }, revealed(piece.text));
    const compound = h("input", { name: "compound", type: "checkbox", onchange() { isCompound = this.checked; } });
    compound.checked = isCompound;
    return pieces.length > 1 && h("p", {}, h("small", {}, "stem"), h("bdi", {}, pieces.map(choice)),
      h("label", {}, compound, h("small", {}, " several roots")));
  }

  // The stem may be spelled otherwise alone: bak·ing is of bake.
  function stemForm() {
    const at = pieces.findIndex(({ label }) => label === "stem");
    if (at < 0 || pieces.length === 1 || isParted(pieces, at)) return null;
    const oninput = ({ target }) => {
      const form = fold(target.value.replace(/[\s[\]<>~,]/g, "")) || pieces[at].text;
      save(pieces.with(at, { ...pieces[at], form }));
    };
    return h("label", {}, h("small", {}, "spelled alone "), h("input", {
      name: "form", value: pieces[at].form, dir: "auto", size: 10, autocapitalize: "none", spellcheck: false, oninput,
    }));
  }

  const verdict = () => [
    h("code", {}, h("bdi", {}, written(pieces))),
    drawn && h("span", { class: "support-0" }, written(pieces) === written(own) ? "✓ confirmed" : "✓ corrected"),
    button("check", { class: "more", onclick: () => save(drawn ? null : own) }, drawn ? "Undo" : "It is right"),
  ];

  function draw() {
    const focused = element.contains(document.activeElement) && document.activeElement.name;
    // A field that is being typed in stays, with its caret.
    if (focused === "form" && document.hasFocus()) return refill(element.querySelector(".verdict"), verdict());
    refill(element, letters(), stems(), h("p", {}, stemForm(), h("span", { class: "verdict" }, verdict())));
    if (focused) element.querySelector(`[name="${focused}"]`)?.focus({ preventScroll: true });
  }

  element.addEventListener("corrected", () => {
    if (JSON.stringify(corrections.get(node.form)) === JSON.stringify(drawn)) return;
    drawn = corrections.get(node.form);
    pieces = drawn ?? own;
    isCompound ||= hasSeveralRoots();
    draw();
  });
  draw();
  return element;
}
