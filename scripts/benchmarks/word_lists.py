"""Inputs that need no gold folder: wordfreq's lists, text drawn from them, and slow lists."""

import random
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, islice, product
from pathlib import Path
from string import ascii_lowercase

import numpy as np

from linguistica_mdl.lexicon.letters import MAX_WORD_LETTERS

FIRST_IDEOGRAPH = 0x4E00
WORDS_PER_LINE, LINES_PER_BLOCK = 12, 1000


def write_lines(path: Path, lines: Iterable[str]) -> Path:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


def write_counts(path: Path, counts: Mapping[str, float]) -> Path:
    return write_lines(path, (f"{word}\t{number}" for word, number in counts.items()))


def commonest(language: str, size: int) -> dict[str, int]:
    """wordfreq's commonest words of letters alone, with their counts per billion tokens."""
    from wordfreq import get_frequency_dict

    shares = get_frequency_dict(language)
    words = list(islice(filter(str.isalpha, shares), size))
    if len(words) < size:
        raise SystemExit(f"wordfreq has only {len(words):,} words of {language}; lower --words")
    return {word: round(shares[word] * 1e9) for word in words}


def write_text(path: Path, counts: Mapping[str, int], size: int, line_end: str = "\n") -> Path:
    """About `size` bytes of sentences, whose words are drawn by their counts."""
    words, limits = np.array(list(counts), object), np.cumsum(list(counts.values()))
    generator, written = np.random.default_rng(0), 0
    with path.open("wb") as file:
        while written < size:
            draws = generator.integers(limits[-1], size=(LINES_PER_BLOCK, WORDS_PER_LINE))
            lines = words[np.searchsorted(limits, draws, "right")].tolist()
            text = "".join(f"{' '.join(line).capitalize()}.{line_end}" for line in lines)
            written += file.write(text.encode())
    return path


def slow_lists(size: int) -> Iterator[tuple[str, list[str]]]:
    """Lists built to be slow, of at most `size` words."""
    yield "a, aa, aaa, … to the length limit", ["a" * n for n in range(1, MAX_WORD_LETTERS + 1)]

    endings = ("".join(end) for n in count(1) for end in product(ascii_lowercase, repeat=n))
    yield f"One stem with {size:,} endings", [f"stem{end}" for end in islice(endings, size)]

    generator, words = random.Random(0), dict[str, None]()
    characters = [chr(FIRST_IDEOGRAPH + n) for n in range(max(size // 5, 2))]
    while len(words) < size:
        first = characters[len(words) % len(characters)]
        words[first + "".join(generator.choices(characters, k=generator.randint(1, 7)))] = None
    yield f"{len(characters):,} different characters", list(words)
