"""Morfessor Baseline through its own commands: batch training, each word counted once."""

from collections.abc import Iterable
from pathlib import Path

from benchmarks.timing import Job, process
from benchmarks.word_lists import write_lines

UTF8 = ("--encoding", "utf-8")


def training(words: Iterable[str], segmentation: Path, *options: object) -> Job:
    """Train, and write the training words' segmentation."""
    listed = write_lines(segmentation.with_suffix(".list"), (f"1 {word}" for word in words))
    fixed = (*UTF8, "--traindata-list", "--randseed", 0, "--save-segmentation", segmentation)
    return process("morfessor-train", *fixed, *options, listed)


def read_segmentation(path: Path) -> dict[str, list[str]]:
    _, *lines = path.read_text(encoding="utf-8").splitlines()
    analyses = (line.split(" ", 1)[1].split(" + ") for line in lines)
    return {"".join(morphs): morphs for morphs in analyses}


def segmenting(words: Iterable[str], segmentation: Path) -> Job:
    """Segment with a binary model, which is built here from a training run's segmentation."""
    model = segmentation.with_suffix(".bin")
    process("morfessor", *UTF8, "--load-segmentation", segmentation, "--save", model)()
    listed = write_lines(segmentation.with_suffix(".unseen"), words)
    return process("morfessor-segment", *UTF8, "--load", model, listed)
