"""A supervised segmenter: a CRF that tags letters, after Ruokolainen and others (2013)."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pycrfsuite

from linguistica_mdl.lexicon.letters import cut_at

CONTEXT_LETTERS = 4
TRAINING = {"c1": 0.0, "c2": 0.1, "max_iterations": 200}


def features(word: str) -> list[list[str]]:
    """For each letter, the strings that end just before it and those that start with it."""
    padded, sizes = f"<{word}>", range(1, CONTEXT_LETTERS + 1)
    return [
        ["bias"]
        + [f"left {padded[at - size : at]}" for size in sizes if size <= at]
        + [f"right {padded[at : at + size]}" for size in sizes if at + size <= len(padded)]
        for at in range(1, len(word) + 1)
    ]


def tags(morphs: Sequence[str]) -> list[str]:
    """A letter begins a morph, is in its middle, ends it, or is a single one."""
    return list("".join("S" if len(m) == 1 else f"B{'M' * (len(m) - 2)}E" for m in morphs))


def crf_segmentations(
    answers: Iterable[Sequence[str]], words: Iterable[str]
) -> dict[str, list[str]]:
    trainer, tagger = pycrfsuite.Trainer(params=TRAINING, verbose=False), pycrfsuite.Tagger()
    for morphs in answers:
        trainer.append(features("".join(morphs)), tags(morphs))
    with TemporaryDirectory() as folder:
        trainer.train(path := str(Path(folder) / "crf"))
        tagger.open(path)
        tagged = {word: tagger.tag(features(word)) for word in words}
    return {
        word: cut_at(word, [at for at, tag in enumerate(found) if at and tag in "BS"])
        for word, found in tagged.items()
    }
