// What a typed query finds in each view: the rows, best first, and the one that it names, if any.
const STEM_QUERY = "stem:";
const termsOf = (query) => tidy(query).split(/\s+/).filter(Boolean);
const firstThose = (rows, test) => [...rows.filter(test), ...rows.filter((row) => !test(row))];
const affixesLike = (pattern) => affixes.filter((affix) => affix.keys.some(pattern.is));

// The spelling itself, or else the learner's folding of it, or else the words with its key.
function nodesNamed(typed) {
  const { is, isWild } = patternOf(typed);
  const exact = nodeByForm.get(fold(typed)) ?? nodeByForm.get(typed);
  return [...new Set([exact, ...(isWild ? [] : nodes.filter((node) => is(node.key)))])].filter(Boolean);
}

// A term such as -ler or un- asks for a morpheme, in any of its allomorphs.
function wordTest(term) {
  const pattern = patternOf(term), isAffix = /^[-‹(].|.[-=~]$/.test(term);
  const sought = new Set(isAffix ? affixesLike(pattern) : []);
  const having = (test) => (node) => hasLink(node, test);
  return sought.size
    ? { holds: having((link) => link.affixes.some((affix) => sought.has(affix))),
      isClose: having((link) => link.spelled.some(pattern.is)), isFilter: true }
    : { holds: (node) => pattern.isIn(node.key), isClose: (node) => pattern.starts(node.key),
      isFilter: isAffix || pattern.isWild };
}

function findWords(query) {
  const terms = termsOf(query), tests = terms.map(wordTest);
  const named = terms.length ? nodesNamed(nodeByForm.has(query) ? query : terms.join(" ")) : [];
  // The learner splits at hyphens and spaces, and Persian is often typed with a space for a joiner.
  const parts = terms.flatMap((term) => term.split(new RegExp(`(?<=.)${SEPARATOR}+(?=.)`)));
  const others = parts.length > 1 && !tests.some((test) => test.isFilter)
    ? [parts.join(""), ...parts].flatMap(nodesNamed)
    : firstThose(nodes.filter((node) => node.count && tests.every((test) => test.holds(node))),
      (node) => tests.every((test) => test.isClose(node)));
  return { found: [...new Set([...named, ...others])], named: named[0] };
}

// The stems that a query asks for, which lead their signatures' paradigms.
function stemsSought(query) {
  if (query.startsWith(STEM_QUERY)) return nodesNamed(query.slice(STEM_QUERY.length)).slice(0, 1);
  const terms = termsOf(query), named = terms.flatMap(nodesNamed);
  const wild = terms.map(patternOf).filter((pattern) => pattern.isWild);
  const matching = nodes.filter((node) => wild.some((pattern) => pattern.is(node.key)));
  return [...named, ...named.map((node) => node.parent), ...matching].filter((node) => node?.signature);
}

function signatureTest(term) {
  const pattern = patternOf(term), sought = new Set([pattern, patternOf(`-${term}`)].flatMap(affixesLike));
  const takes = (signature) => signature.labels.some((label) => pattern.is(keyOf(label))) ||
    signature.name.split(".").some((name) => pattern.is(keyOf(name))) ||
    signature.stems[0].children.some((child) => child.link.affixes.some((affix) => sought.has(affix)));
  const has = (test) => (signature) => takes(signature) ||
    signature.stems.some((stem) => test(stem.key) || stem.children.some((child) => pattern.is(child.key)));
  return { takes, holds: has(pattern.starts), isClose: has(pattern.is) };
}

function findSignatures(query) {
  const ofStem = stemsSought(query)[0]?.signature;
  if (query.startsWith(STEM_QUERY)) return { found: ofStem ? [ofStem] : [], named: ofStem };
  // A name has its affixes in any order, and no dot if it has only one.
  const terms = termsOf(query), names = terms.flatMap((term) => term.split(".")).filter(Boolean);
  const tests = names.map(signatureTest), sorted = (all) => all.map(keyOf).sort().join(".");
  const having = (field) => (signature) => tests.every((test) => test[field](signature));
  const found = firstThose(signatures.filter(having("holds")), having("isClose"));
  const whole = found.filter((each) => each.labels.length === names.length && having("takes")(each));
  const named = whole.find((each) => sorted(each.name.split(".")) === sorted(names)) ??
    (names.length > 1 ? whole[0] : !patternOf(query).isWild && ofStem);
  return { found: named ? [...new Set([named, ...found])] : found, named };
}

function findAffixes(query) {
  const terms = termsOf(query), patterns = terms.map(patternOf), whole = patternOf(query.trim());
  const found = affixes.filter((affix) => patterns.every((p) => p.is(affix.kind) || affix.keys.some(p.isIn)));
  const named = affixByLabel.get(query) ?? (!whole.isWild && affixesLike(whole)[0]);
  return { found: named ? [...new Set([named, ...found])] : found, named };
}

function findRules(query) {
  const patterns = termsOf(query).map(patternOf);
  const keys = (rule) => [...rule.rule.split(" "), ...rule.before].map(keyOf)
    .concat(rule.examples.flatMap((node) => [node.key, node.parent.key]));
  return { found: rules.filter((rule) => patterns.every((pattern) => keys(rule).some(pattern.isIn))) };
}
