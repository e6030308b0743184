import random

import pytest

PREFIXES = ["", "", "", "", "mu", "shi"]
MIDDLES = ["", "", "ish", "ald"]
ENDINGS = ["", "om", "ik", "ubi", "ozh", "chu", "chu", "chu"]


def invent_language(stems, seed):
    """Words and their true morphs. A stem loses a final e before a vowel."""
    rng, morphs_of = random.Random(seed), {}
    for _ in range(stems):
        syllables = (rng.choice("bdfgklmnprstvz") + rng.choice("aeiou") for _ in range(2))
        stem = "".join(syllables) + rng.choice("bdfgklmnprstvz") + rng.choice(["", "", "e"])
        for _ in range(rng.choice([1, 2, 16, 32])):
            suffixes = [s for s in (rng.choice(MIDDLES), rng.choice(ENDINGS)) if s]
            base = stem.removesuffix("e") if suffixes[:1] not in ([], ["chu"]) else stem
            morphs = [m for m in (rng.choice(PREFIXES), base, *suffixes) if m]
            morphs_of["".join(morphs)] = morphs
    return morphs_of


@pytest.fixture(scope="session")
def language():
    return invent_language(500, seed=7)
