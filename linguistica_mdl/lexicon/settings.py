"""Everything that a user can tell the learner. A model keeps the settings that made it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Literal

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.affixes import affix_label, written_step
from linguistica_mdl.lexicon.analysis import whole
from linguistica_mdl.lexicon.corrections import Corrections, written_allomorphs, written_run
from linguistica_mdl.lexicon.derivation import Step
from linguistica_mdl.lexicon.letters import Letters, fold, uses_dotless_i
from linguistica_mdl.lexicon.notation import parse_analysis, written

HEURISTICS = ("default", "classic")
COUNTS = ("types", "log", "tokens")
AFFIX_GROUPS = ("joined_affixes", "split_affixes", "allomorphs")
STATEMENTS = ("known_affixes", "forbidden_affixes", *AFFIX_GROUPS)
CORRECTIONS = (*STATEMENTS, "whole_words", "annotations")
WORD_LISTS = ("units", *STATEMENTS, "whole_words")
_OPPOSITES = (("known_affixes", "forbidden_affixes"), ("joined_affixes", "split_affixes"))
MAX_SEED = 2**32 - 1


@dataclass(frozen=True)
class Settings:
    """Checked on creation. Words and affixes are stored folded, affixes as `-ing` or `un-`."""

    heuristics: Literal["default", "classic"] = "default"
    counts: Literal["types", "log", "tokens"] = "types"
    seed: int = 0
    granularity: float = 0.0
    """Higher cuts more."""
    units: Sequence[str] = ()
    """Strings that are one letter, and so never cut."""
    letters: str = ""
    """Characters that belong to words in running text, beside Unicode's letters and marks."""
    dotless_i: bool = False
    """Whether I is the capital of ı."""
    known_affixes: Sequence[str] = ()
    forbidden_affixes: Sequence[str] = ()
    whole_words: Sequence[str] = ()
    annotations: Mapping[str, Sequence[str]] = field(default_factory=dict, hash=False)
    """Pinned analyses: each word's morphs, which may mark the stem and give underlying forms."""
    joined_affixes: Sequence[str] = ()
    """Runs of affixes that are one affix: `-ov-at`."""
    split_affixes: Sequence[str] = ()
    """Affixes that are several, written with their cuts: `-er-s`."""
    allomorphs: Sequence[str] = ()
    """Affixes that are forms of one morpheme: `-lar/-ler`."""

    def __post_init__(self) -> None:
        self._check_values()
        dotless_i = self.dotless_i or uses_dotless_i([*self.whole_words, *self.annotations])
        tidied = {
            "granularity": float(self.granularity),
            "units": tuple(sorted({*self.units, *(fold(unit, dotless_i) for unit in self.units)})),
            "known_affixes": _affixes(self.known_affixes, dotless_i),
            "forbidden_affixes": _affixes(self.forbidden_affixes, dotless_i),
            "whole_words": tuple(sorted({fold(word, dotless_i) for word in self.whole_words})),
            "annotations": _pins(self.annotations, dotless_i),
        }
        for name in AFFIX_GROUPS:
            tidied[name] = tuple(sorted({fold(group, dotless_i) for group in getattr(self, name)}))
        for name, value in tidied.items():
            object.__setattr__(self, name, value)
        self._check_agreement()

    @cached_property
    def corrections(self) -> Corrections:
        """What these settings say about particular words and affixes."""
        words = {word: whole(word) for word in self.whole_words}
        words |= {word: parse_analysis(word, morphs) for word, morphs in self.annotations.items()}
        return Corrections(
            words,
            tuple(map(written_step, self.known_affixes)),
            tuple(map(written_step, self.forbidden_affixes)),
            tuple(map(written_run, self.joined_affixes)),
            tuple(map(written_run, self.split_affixes)),
            tuple(map(written_allomorphs, self.allomorphs)),
        )

    def before_corrections(self) -> "Settings":
        """Without what the learner is not told: the annotations and the groups of affixes."""
        return replace(self, annotations={}, joined_affixes=(), split_affixes=(), allomorphs=())

    def updated(self, said: "Settings") -> "Settings":
        """With the corrections among `said`. Of two about one word or affix, the new one holds."""
        kept = {name: set(getattr(self, name)) for name in STATEMENTS}
        for pair in _OPPOSITES:
            for name, opposite in (pair, pair[::-1]):
                kept[name] -= set(getattr(said, opposite))
        new: dict[str, Any] = {name: kept[name] | set(getattr(said, name)) for name in kept}
        new["whole_words"] = {*self.whole_words} - {*said.annotations} | {*said.whole_words}
        pins = {word: pin for word, pin in self.annotations.items() if word not in said.whole_words}
        return replace(self, **new, annotations={**pins, **said.annotations})

    def fold(self, word: str) -> str:
        """The typed word as a learner with these settings sees it."""
        return fold(word, self.dotless_i)

    def to_data(self) -> dict[str, Any]:
        """Plain values for JSON."""
        return asdict(self)

    @classmethod
    def from_data(cls, data: object) -> "Settings":
        """Read plain values; a missing key keeps its default."""
        if not isinstance(data, Mapping):
            raise InputError("the settings must be a mapping of names to values")
        names = [setting.name for setting in fields(cls)]
        for key in data:
            if key not in names:
                raise InputError(f"unknown setting {key!r}; the settings are {', '.join(names)}")
        return cls(**data)

    def _check_values(self) -> None:
        def require(name: str, holds: bool, wanted: str) -> None:
            if not holds:
                raise InputError(f"{name} must be {wanted}, not {getattr(self, name)!r:.60}")

        require("heuristics", self.heuristics in HEURISTICS, " or ".join(HEURISTICS))
        require("counts", self.counts in COUNTS, " or ".join(COUNTS))
        is_seed = type(self.seed) is int and 0 <= self.seed <= MAX_SEED
        require("seed", is_seed, f"a whole number from 0 to {MAX_SEED}")
        is_fine = isinstance(self.granularity, int | float) and abs(self.granularity) <= 2
        require("granularity", is_fine, "a number from -2 to 2")
        require("letters", isinstance(self.letters, str), "a string of characters")
        require("letters", not any(map(str.isspace, self.letters)), "written without spaces")
        require("dotless_i", isinstance(self.dotless_i, bool), "true or false")
        for name in WORD_LISTS:
            require(name, _is_words(getattr(self, name)), "a list of strings, none empty")
        pins = self.annotations
        is_pins = isinstance(pins, Mapping) and all(map(_is_words, [list(pins), *pins.values()]))
        require("annotations", is_pins, "a mapping from each word to a list of its morphs")

    def _check_agreement(self) -> None:
        if both := sorted({*self.known_affixes} & {*self.forbidden_affixes}):
            raise InputError(f"{both[0]} is both a known and a forbidden affix; remove one")
        if both := sorted({*self.joined_affixes} & {*self.split_affixes}):
            raise InputError(f"{both[0]} is both joined and split; remove one")
        for kind, texts in self.corrections.split:
            if banned_steps := {Step(kind, text) for text in texts} & {*self.corrections.forbidden}:
                label = affix_label((min(banned_steps),))
                raise InputError(f"{label} is both forbidden and split off; remove one")
        letters, whole_words = Letters(self.units), set(self.whole_words)
        for word, given in self.annotations.items():
            pin = f"{word!r} is annotated as {' '.join(given)!r}"
            analysis = self.corrections.words[word]
            morphs = analysis.texts
            if len(morphs) > 1 and word in whole_words:
                raise InputError(f"{pin} and also listed in whole_words; remove one")
            if not set(analysis.cuts) <= set(letters.cuts(word)):
                raise InputError(f"{pin}, which cuts inside a unit or before a combining mark")
            used = [f"-{morph}" for morph in morphs[1:]] + [f"{morph}-" for morph in morphs[:-1]]
            if banned := [affix for affix in used if affix in self.forbidden_affixes]:
                raise InputError(f"{pin}, but {banned[0]} is a forbidden affix; remove one")


def _is_words(value: object) -> bool:
    if not isinstance(value, list | tuple | set | frozenset):
        return False
    return all(isinstance(word, str) and fold(word) for word in value)


def _affixes(written: Sequence[str], dotless_i: bool) -> tuple[str, ...]:
    affixes = set()
    for affix in written:
        if affix.startswith("-") and affix.endswith("-"):
            raise InputError(f"write the affix {affix!r} as a suffix (-ing) or as a prefix (un-)")
        affixes.add(fold(affix if "-" in (affix[0], affix[-1]) else f"-{affix}", dotless_i))
    return tuple(sorted(affixes))


def _pins(typed: Mapping[str, Sequence[str]], dotless_i: bool) -> dict[str, tuple[str, ...]]:
    pins: dict[str, tuple[str, ...]] = {}
    for spelling, morphs in typed.items():
        word = fold(spelling, dotless_i)
        pin = tuple(written(parse_analysis(word, morphs, dotless_i)))
        if pins.setdefault(word, pin) != pin:
            both = f"{' '.join(pins[word])!r} and {' '.join(pin)!r}"
            raise InputError(f"{word!r} is annotated both as {both}; remove one")
    return dict(sorted(pins.items()))
