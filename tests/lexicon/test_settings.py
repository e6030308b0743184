import json
import pickle

import pytest

from linguistica_mdl.errors import InputError
from linguistica_mdl.lexicon.settings import Settings


def test_words_are_folded_and_survive_json_and_pickle():
    settings = Settings(known_affixes=["ED", "un-"], annotations={"Işıklar": ["Işık", "lar"]})
    assert settings.known_affixes == ("-ed", "un-")
    assert settings.annotations == {"ışıklar": ("ışık", "lar")}
    assert Settings.from_data(json.loads(json.dumps(settings.to_data()))) == settings
    assert pickle.loads(pickle.dumps(settings)) == settings


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"seed": -1}, "seed"),
        ({"granularity": 10**400}, "granularity"),
        ({"units": "ch"}, "units must be a list"),
        ({"known_affixes": ["-um-"]}, "suffix .* or as a prefix"),
        ({"annotations": {"as": ["a", "s"], "As": ["as"]}}, "annotated both"),
        ({"annotations": {"as": ["a", "s"]}, "units": ["as"]}, "inside a unit"),
        ({"annotations": {"as": ["a", "s"]}, "forbidden_affixes": ["s"]}, "-s is a forbidden"),
    ],
)
def test_bad_and_contradictory_values_are_refused_by_name(values, message):
    with pytest.raises(InputError, match=message):
        Settings(**values)
