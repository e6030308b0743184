import pytest

from linguistica_mdl.errors import InputError
from linguistica_mdl.formats.config import read_config
from linguistica_mdl.lexicon.settings import Settings


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "c.yaml").write_text(text, encoding="utf-8")
        return read_config(tmp_path / "c.yaml")

    return read


def test_words_are_never_retyped(read):
    settings = read(
        "seed: 7\ngranularity: -0.5\ndotless-i: yes\nletters: ':?'\nunits: ch, ng\n"
        "whole_words: [no, null, 1e3, 007]\nknown_affixes:\n  - -ing\n  - un-\n  - on\n"
        "forbidden_affixes:\nannotations:\n  nos: no s\n  trues: [true, s]\n"
    )
    assert settings == Settings(
        seed=7,
        granularity=-0.5,
        dotless_i=True,
        letters=":?",
        units=["ch", "ng"],
        whole_words=["no", "null", "1e3", "007"],
        known_affixes=["-ing", "un-", "-on"],
        annotations={"nos": ["no", "s"], "trues": ["true", "s"]},
    )


def test_an_empty_config_keeps_the_defaults(read):
    assert read("# nothing yet\n") == Settings()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sed: 1", "line 2: unknown setting 'sed'"),
        ("seed: many", "line 2: seed must be"),
        ("seed: [1]", "line 2: seed must be"),
        ("granularity: nan", "line 2: granularity must be"),
        ("heuristics: best", "line 2: heuristics must be default or classic"),
        ("counts: types", "line 2: counts is set twice"),
        ("units:\n  - ch\n  - [a]", "line 4: expected a word"),
        ("annotations:\n  as: a s\n  bs: c s", "line 4: .*do not spell"),
        ("known_affixes: [s]\nforbidden_affixes: [-s]", "line 3: -s is both"),
        ("units:\n\t- ch", "line 3"),
    ],
)
def test_faults_name_their_line(read, text, message):
    with pytest.raises(InputError, match=message):
        read("counts: log\n" + text)
