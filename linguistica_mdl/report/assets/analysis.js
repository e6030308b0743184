// An analysis under correction is a list of pieces: each has its letters as `text`, a `label`,
// and its underlying `form`, which is empty on the second half of a morph that an infix parts.
const isRoot = ({ label }) => label === "stem" || label === "modifier";
const isParted = (pieces, at) => pieces[at + 1]?.label === "infix" && !pieces[at + 2]?.form;
const plain = (text, isStem) => ({ text, label: isStem ? "stem" : "suffix", form: text });

// Only a whole root keeps its underlying form. A row of underlying affixes would not say where to cut.
const piecesOf = (node) => node.morphs.map((text, at) => ({ text, label: node.labels[at], form: node.forms[at] }))
  .map((piece, at, all) => (isRoot(piece) && !isParted(all, at) ? piece : { ...piece, form: piece.form && piece.text }));

// As `written` in lexicon/notation.py: un [tie] d, s<um>ulat, su~[sulat].
function written(pieces) {
  const tokens = pieces.map((piece, at) => {
    const { text, label, form } = piece;
    if (label === "infix") return `<${text}>`;
    const space = at && !["infix", "reduplicant"].includes(pieces[at - 1].label) ? " " : "";
    if (label === "reduplicant") return `${space}${text}~`;
    return space + (isRoot(piece) && form && !isParted(pieces, at) ? `[${form}]` : text);
  });
  return tokens.join("");
}

// Cuts at an offset, or joins the two pieces that meet there. The longer half of a stem stays one.
function withCutToggled(pieces, offset) {
  let at = 0;
  for (; offset > pieces[at].text.length; at++) offset -= pieces[at].text.length;
  const piece = pieces[at], next = pieces[at + 1];
  if (offset === piece.text.length) {
    const whole = plain(piece.text + next.text, isRoot(piece) || isRoot(next));
    return relabelled(pieces.toSpliced(at, 2, piece.form || isRoot(next) ? whole : { ...piece, text: whole.text }));
  }
  const head = piece.text.slice(0, offset), tail = piece.text.slice(offset);
  const isHead = !piece.form || (!isParted(pieces, at) && head.length >= tail.length);
  const first = piece.form ? plain(head, isRoot(piece) && isHead) : { ...piece, text: head };
  return relabelled(pieces.toSpliced(at, 1, first, plain(tail, isRoot(piece) && !isHead)));
}

// Makes one piece the stem. In a compound, it becomes or stops being one of the roots.
function withStem(pieces, chosen, isCompound) {
  if (!pieces[chosen].form) chosen -= 2;
  const isLastRoot = pieces.filter((piece) => isRoot(piece) && piece.form).length === 1;
  return relabelled(pieces.map((piece, at) => {
    if (at === chosen && !isRoot(piece)) return plain(piece.text, true);
    const stays = at === chosen ? !isCompound || isLastRoot : isCompound;
    return isRoot(piece) && piece.form && !stays ? plain(piece.text, false) : piece;
  }));
}

// Names the affixes and the modifiers by their places among the roots.
function relabelled(pieces) {
  const isStart = (piece) => isRoot(piece) && piece.form;
  const first = pieces.findIndex(isStart), last = pieces.findLastIndex(isStart), result = [];
  for (let [at, { text, label, form }] of pieces.entries()) {
    if (!form && at > 1 && pieces[at - 1].label === "infix") label = result[at - 2].label;
    else if (isStart(pieces[at])) label = at < last ? "modifier" : "stem";
    else if (!form || (label !== "infix" && label !== "reduplicant")) [label, form] = [at < first ? "prefix" : "suffix", form || text];
    result.push({ text, label, form });
  }
  return result;
}
