// How typed text is compared with the model's words.
const anyOf = (marks) => `[${marks.replace("-", "\\-")}]`;
const INVISIBLE = new RegExp(anyOf(data.marks.invisible), "g");
const JOINER = new RegExp(anyOf(data.marks.joiners), "g");
const SEPARATOR = anyOf(data.marks.separators), CASE_BREAK = new RegExp(`'|${SEPARATOR}`);

const tidy = (typed) => typed.replace(INVISIBLE, "").replaceAll("’", "'")
  .replace(/[\u00a0\u202f]/g, " ").replaceAll("\u04cf", "\u04c0").normalize();
const lower = (word) => word.replaceAll("İ", "i").toLowerCase().replaceAll("\u04cf", "\u04c0").normalize();

function hasOrdinaryCase(piece) {
  const cased = [...piece].filter((c) => c !== "\u04c0" && c.toLowerCase() !== c.toUpperCase());
  return cased.slice(1).every((c) => c === c.toLowerCase()) || cased.every((c) => c === c.toUpperCase());
}

// As `fold` in lexicon/letters.py: the word that the learner would see. kOpek keeps its capital.
function fold(typed) {
  const word = tidy(typed);
  if (!word.split(CASE_BREAK).every(hasOrdinaryCase)) return word;
  return lower(data.dotlessI ? word.replaceAll("I", "ı") : word);
}

// A key is looser: no capital and no joiner makes a difference.
const keyOf = (typed) => lower(tidy(typed).replace(JOINER, "")).replaceAll("ς", "σ");

// Tests on keys. A typed I is either i or ı, and * and ? are wildcards.
function patternOf(typed) {
  const source = tidy(typed).replace(/\*+/g, "*").split("I")
    .map((piece) => keyOf(piece).replace(/[\\^$.+()[\]{}|]/g, "\\$&")).join("[iı]")
    .replaceAll("?", ".").replaceAll("*", ".*");
  const test = (expression) => RegExp.prototype.test.bind(new RegExp(expression, "u"));
  const is = test(`^${source}$`), isWild = /[*?]/.test(typed);
  return { is, isWild, starts: isWild ? is : test(`^${source}`), isIn: isWild ? is : test(source) };
}
