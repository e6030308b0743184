"""The affixes and the spelling rules, with examples."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from linguistica_mdl.explore.display import Listing, Record, Row, some
from linguistica_mdl.explore.index import Index
from linguistica_mdl.lexicon.affixes import affix_label, rule_name
from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.scoring.prices import Context, Rule, choices


@dataclass(frozen=True)
class AffixEntry(Record):
    """A suffix, prefix or modifier, counted alone and inside complex affixes."""

    affix: str
    kind: str
    uses: int
    signatures: int
    examples: list[str]

    def row(self, brief: bool) -> Row:
        return {**vars(self), "examples": " ".join(self.examples)}


@dataclass(frozen=True)
class RuleEntry(Record):
    """`chances` counts the uses of its suffixes after the last letters to which it applies."""

    rule: str
    uses: int
    chances: int
    before: list[str]
    examples: list[str]

    def row(self, brief: bool) -> Row:
        before = some(self.before, shown=4) if brief else " ".join(self.before)
        examples = ", ".join(self.examples[:3] if brief else self.examples)
        return {**vars(self), "before": before, "examples": examples}


def ranked_affixes(index: Index, kind: str | None = None) -> Listing[AffixEntry]:
    """The most used first."""
    signatures = Counter(s for sig in index.signatures for s in {s for a in sig for s in a})
    nodes: defaultdict[Step, list[str]] = defaultdict(list)
    for affix, derived in index.nodes_by_affix.items():
        for step in set(affix):
            nodes[step] += derived
    entries = (
        AffixEntry(
            affix_label((step,)),
            step.kind,
            len(derived),
            signatures[step],
            list(map(index.cut, index.examples(derived))),
        )
        for step, derived in nodes.items()
        if kind in (None, step.kind)
    )
    return Listing(sorted(entries, key=lambda entry: (-entry.uses, entry.affix)))


def ranked_rules(index: Index) -> Listing[RuleEntry]:
    """The most used first."""
    derivations = index.lexicon.derivations
    chances: Counter[Context] = Counter()
    uses: defaultdict[Rule, list[tuple[Context, str]]] = defaultdict(list)
    for node, (parent, affix) in derivations.items():
        for context, rule, _ in choices(parent, affix):
            chances[context] += 1
            if any(rule):
                uses[rule].append((context, node))
    entries = []
    for rule, found in uses.items():
        suffixes = Counter(sorted(affix_label((Step(*context[1:]),)) for context, _ in found))
        examples = index.examples({node for _, node in found})
        entries.append(
            RuleEntry(
                rule_name(*rule),
                len(found),
                sum(chances[context] for context in {context for context, _ in found}),
                [suffix for suffix, _ in suffixes.most_common()],
                [f"{derivations[node].parent} → {index.cut(node)}" for node in examples],
            )
        )
    return Listing(sorted(entries, key=lambda entry: (-entry.uses, entry.rule)))
