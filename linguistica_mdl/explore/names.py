"""How the views write morphemes, their allomorphs and their slots."""

from linguistica_mdl.explore.builds import MorphemeId, Sides
from linguistica_mdl.lexicon.affixes import affix_label, formula, rule_name
from linguistica_mdl.lexicon.derivation import Affix, Kind, Step
from linguistica_mdl.lexicon.operations import OPERATIONS


def allomorph_label(kind: Kind, text: str) -> str:
    """`-ler`, `un-`, `‹um›` or `su~`."""
    return affix_label((Step(kind, text),))


def morpheme_label(morpheme: MorphemeId) -> str:
    """`-lar` for all its allomorphs, or `RED~` for all copies."""
    return allomorph_label(*morpheme)


def cell_label(cell: Sides) -> str:
    """`NULL`, `-lar-da` or `ge-…-t`."""
    return affix_label(tuple(Step(*morpheme) for morpheme in cell.back + cell.front))


def step_label(step: Step) -> str:
    """The allomorph as it stands in the word. A change has only its rule to show."""
    if step.kind == "change":
        return f"({rule_name(step.drop, step.add)})"
    return allomorph_label(step.kind, step.text)


def surface(affix: Affix) -> Affix:
    """The steps, named by their own allomorphs."""
    return tuple(step._replace(morpheme="") for step in affix)


def spelled_formula(stem: str, affix: Affix) -> str:
    """`ev + -ler (a form of -lar)`, `su~ + sulat` or `sing (i → a)`."""
    steps = [step for step in affix if step.kind != "change"]
    notes = [step_label(step) for step in affix if step.kind == "change"]
    notes += [
        f"({step_label(step) + ' is ' if len(steps) > 1 else ''}a form of {affix_label((step,))})"
        for step in steps
        if step.name != step.text and not OPERATIONS[step.kind].copies
    ]
    return " ".join([formula(stem, surface(tuple(steps))), *notes])


def slot_name(place: int) -> str:
    """The stem is at 0, and the slots before it are below 0."""
    return f"{'suffix' if place > 0 else 'prefix'} {abs(place)}" if place else "stem"
