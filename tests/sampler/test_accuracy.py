import pytest

from linguistica_mdl import learn
from linguistica_mdl.lexicon.letters import cuts_between


def cuts_of(analyses):
    return {("".join(morphs), cut) for morphs in analyses for cut in cuts_between(morphs)}


def f1(model, truth):
    found, wanted = cuts_of(model.segment_all(truth)), cuts_of(truth.values())
    return 2 * len(found & wanted) / (len(found) + len(wanted))


@pytest.fixture(scope="module")
def model(language):
    return learn(list(language))


def test_prefixes_chains_and_a_spelling_rule_are_found(model, language):
    assert f1(model, language) > 0.96
    assert "e → ∅" in str(model.rules())


def test_unseen_words_are_cut_nearly_as_well(language):
    held_out = {word: language[word] for word in sorted(language)[::7]}
    assert f1(learn([word for word in language if word not in held_out]), held_out) > 0.94


def test_a_new_stem_takes_a_prefix_and_a_chain(model):
    assert model.segment("mufanutishubi") == ["mu", "fanut", "ish", "ubi"]
    assert model.segment("fanut") == ["fanut"]


def test_a_compound_keeps_its_modifier_as_a_word(language):
    roots = sorted(word for word, morphs in language.items() if len(morphs) == 1)
    compounds = {a + b: [a, b] for a, b in zip(roots[:60], roots[60:], strict=False)}
    model = learn([*language, *compounds])
    joints = cuts_of(compounds.values())
    assert len(joints & cuts_of(model.segment_all(compounds))) > 0.9 * len(joints)
    labels = {model.analyse(word).morphs[0].label for word in compounds}
    assert "modifier" in labels


def test_granularity_orders_the_number_of_cuts():
    with open("corpora/english.tsv", encoding="utf-8") as file:  # noqa: PTH123
        words = [line.split("\t")[0] for line in file][1:3000]
    cuts = [len(cuts_of(learn(words, granularity=g).segment_all(words))) for g in (-2, 0, 2)]
    assert cuts[0] < cuts[1] < cuts[2]


def test_a_forbidden_affix_is_cut_from_no_word_seen_or_unseen(language):
    model = learn(list(language), forbidden_affixes=["-ozh"])
    assert not any("ozh" in morphs for morphs in model.segment_all([*language, "fanutozh"]))
    assert model.segment("fanutom") == ["fanut", "om"]
