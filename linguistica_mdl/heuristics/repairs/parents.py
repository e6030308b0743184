"""Give a suffixed word a better parent, with the same cut: running from run, and not from rung."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import repeat

from linguistica_mdl.heuristics import Progress
from linguistica_mdl.heuristics.repairs.displacing import possible
from linguistica_mdl.heuristics.repairs.evidence import SHORTEST_HOST
from linguistica_mdl.lexicon.derivation import Affix, Derivation, Edit, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.lexicon.operations import OPERATIONS
from linguistica_mdl.lexicon.undoing import is_marked

FEWEST_USES = 3
"""A spelling rule is tried on other words once it has this many uses with the same suffix."""

RARE_RULE = 0.25
"""A rule that fewer of its chances take puts a parent in doubt, and rules out a rival."""

EVEN_ODDS = 0.5

LIKE_LETTERS = 2
"""A rule's chances are the parents that share this many last letters: run and stun, not rain."""

COMMON_SUFFIX = 0.01
"""A rule that takes off a suffix with this share of all derivations only turns up a sister."""

LEAST_ODDS = 4.0
"""A parent gives way only to one that is this many times as likely."""

UNSEEN_COUNT = 0.25
"""What a parent that is not a word counts, against the rarest word."""

_SUFFIX = OPERATIONS["suffix"]


def parents(lexicon: Lexicon, progress: Progress) -> Iterator[Edit]:
    """One edit for the children that leave one parent for one word.

    A parent is in doubt if it is no word, is rarer than its child, or needs a rare rule. It is as
    likely as its count, times the share of parents like it that take its rule.
    """
    words, rules = lexicon.counts, _Rules(lexicon)
    unseen = UNSEEN_COUNT * min(words.values(), default=0)
    moves: defaultdict[tuple[str, str], dict[str, Derivation]] = defaultdict(dict)
    staying: set[str] = set()  # The bound parents that keep a child, and so all of them.
    for node, parent, affix in _suffixed(lexicon, lambda step: step.text in rules.respelling):
        step = affix[0]
        if parent in staying:
            continue
        count = words.get(parent, unseen)
        if parent in words and count >= words.get(node, 0) and not rules.is_rare(parent, step):
            continue
        form = node if len(affix) == 1 else _SUFFIX.spell(parent, step)
        if rivals := rules.rivals(form, step, parent):
            odds, rival, rule = max((words[r] * rules.share(r, s), r, s) for r, s in rivals)
            if odds >= LEAST_ODDS * count * rules.share(parent, step):
                moves[parent, rival][node] = Derivation(rival, (rule, *affix[1:]))
        elif parent not in words:
            staying.add(parent)
    # A bound root is a better parent than a word that would part its children.
    whole = [
        proposed
        for (parent, _), proposed in sorted(moves.items())
        if parent in words or len(proposed) == lexicon.fanout[parent]
    ]
    for proposed in whole:
        if edit := possible(lexicon, proposed):
            yield Edit("better parent", edit)
    yield from _needless_rules(lexicon, rules)


def _suffixed(lexicon: Lexicon, wanted: Callable[[Step], bool]) -> Iterator[tuple[str, str, Affix]]:
    """The nodes whose first step is such a suffix, with their parents and affixes."""
    for affix, users in lexicon.links.users.items():
        if affix[0].kind == "suffix" and wanted(affix[0]):
            yield from zip(users, users.values(), repeat(affix))


def _needless_rules(lexicon: Lexicon, rules: "_Rules") -> Iterator[Edit]:
    """One edit for each rule that swaps letters where all its words have a parent that needs none.

    So g → n goes from -ing, since run, stun and thin give the same words by doubling.
    """
    users: defaultdict[Step, list[str]] = defaultdict(list)
    for node, parent, affix in _suffixed(lexicon, lambda step: bool(step.drop and step.add)):
        if not is_marked(parent, affix[0]):
            users[affix[0]].append(node)
    for step, nodes in sorted(users.items()):
        proposed = {}
        for node in nodes:
            parent, affix = lexicon.derivations[node]
            rivals = rules.rivals(_SUFFIX.spell(parent, step), step, parent)
            if not (plain := [(rival, rule) for rival, rule in rivals if not rule.drop]):
                break
            rival, rule = max(plain, key=lambda pair: lexicon.counts[pair[0]])
            proposed[node] = Derivation(rival, (rule, *affix[1:]))
        else:
            if edit := possible(lexicon, proposed):
                yield Edit("drop a rule", edit)


class _Rules:
    """How often each suffix respells its parent in each way. Doubling any letter is one rule."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._words, origins, users = lexicon.counts, lexicon.derivations, lexicon.links.users
        steps, suffixes, doubles = Counter[Step](), Counter[str](), Counter[str]()
        for (step, *_), nodes in users.items():
            if step.kind == "suffix":
                steps[step] += len(nodes)
                suffixes[step.text] += len(nodes)
        self.respelling = {step.text for step in steps if step.drop or step.add}
        self._uses = Counter(
            (parent[-LIKE_LETTERS:], affix[0])
            for _, parent, affix in _suffixed(lexicon, lambda step: step.text in self.respelling)
        )
        self._chances: Counter[tuple[str, str]] = Counter()
        for (ending, step), count in self._uses.items():
            self._chances[ending, step.text] += count
            doubles[step.text] += count * _doubles(ending, step)
        common = {text for text, uses in suffixes.items() if uses >= COMMON_SUFFIX * len(origins)}
        self._doubling = {text for text, uses in doubles.items() if uses >= FEWEST_USES}
        self._tried: defaultdict[tuple[str, str], list[Step]] = defaultdict(list)
        for step, uses in steps.items():
            finds_sister = step.drop in common and (not step.add or step.add in common)
            if step.drop and uses >= FEWEST_USES and not finds_sister:
                self._tried[step.text, step.add[-1:]].append(step)

    def share(self, parent: str, step: Step) -> float:
        """Of the suffix's uses on parents that end alike, those with this rule."""
        ending = parent[-LIKE_LETTERS:]
        share = (self._uses[ending, step] + EVEN_ODDS) / (self._chances[ending, step.text] + 1)
        is_doubled = step.text in self._doubling and _doubles(ending, step)
        return max(share, EVEN_ODDS) if is_doubled else share

    def is_rare(self, parent: str, step: Step) -> bool:
        return bool(step.drop or step.add) and self.share(parent, step) < RARE_RULE

    def rivals(self, form: str, step: Step, parent: str) -> list[tuple[str, Step]]:
        """The other words from which the suffix gives `form`, unchanged or by a usual rule."""
        text, words, found = step.text, self._words, []
        base = form[: -len(text)]
        if base != parent and base in words:
            found.append((base, step._replace(drop="", add="")))
        if text in self._doubling and base[-2:-1] == base[-1:] and base[:-1] in words:
            found.append((base[:-1], step._replace(drop="", add=base[-1])))
        for rule in (*self._tried.get((text, ""), ()), *self._tried.get((text, base[-1:]), ())):
            rival = base.removesuffix(rule.add) + rule.drop
            is_attested = rival in words and self._uses[rival[-LIKE_LETTERS:], rule]
            if is_attested and not self.is_rare(rival, rule) and _SUFFIX.spell(rival, rule) == form:
                found.append((rival, rule))
        return [(r, s) for r, s in found if r != parent and SHORTEST_HOST <= len(r) < len(form)]


def _doubles(parent: str, step: Step) -> bool:
    return not step.drop and step.add == parent[-1]
