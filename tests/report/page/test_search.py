"""What a query finds."""

from playwright.sync_api import expect

from linguistica_mdl import learn


def test_a_signature_link_opens_its_own_stem_first(page, look_up, rows):
    look_up("Words", "blessings")
    page.locator(".tree").get_by_role("link", name="signature").first.click()
    expect(rows.locator("[aria-expanded=true]")).to_have_attribute("aria-label", "NULL.s")
    stems = page.locator(".detail tbody td:first-child")
    expect(stems.nth(0)).to_have_text("blessing")
    expect(stems.nth(1)).to_have_text("z100")


def test_a_signature_of_one_affix_is_found_by_its_link_and_by_its_name(page, look_up, tmp_path):
    model = learn(
        ["walk", "walks", "walking", "talk", "talks", "talking", "morning"],
        heuristics="classic",
        annotations={f"{stem}ing": [f"[{stem}]", "ing"] for stem in ["morn", "walk", "talk"]},
    )
    model.report(tmp_path / "one.html")
    page.goto((tmp_path / "one.html").as_uri())
    look_up("Words", "morning")
    page.locator(".tree").get_by_role("link", name="signature").click()
    expect(page.locator(".detail tbody td")).to_have_text(["morn", "morning 1"])
    look_up("Signatures", "ing")
    expect(page.locator("[aria-expanded=true]")).to_have_attribute("aria-label", "ing")


def test_signatures_are_found_by_name_allomorph_word_and_wildcard(page, look_up, rows):
    for query, name in [
        ("s.NULL.ed", "NULL.ed.s"),
        ("NULL.ler", "NULL.lar"),
        ("jumps", "NULL.ed.s"),
    ]:
        look_up("Signatures", query)
        expect(page.locator("[aria-expanded=true]")).to_have_attribute("aria-label", name)
    for query, name in [
        ("-ler", "NULL.lar"),
        ("j?m*", "NULL.ed.s"),
        ("un- -ness", "NULL.ness.un-"),
    ]:
        look_up("Signatures", query)
        expect(rows.locator("[aria-expanded]")).to_have_attribute("aria-label", name)


def test_a_search_folds_as_the_learner_does(page, look_up):
    books = "کتاب\u200cها"
    for typed, word in [
        ("کتابها", books),
        (f"\u200f{books}\u200e", books),
        ("Isparta", "isparta"),
        ("IRMAK", "ırmak"),
        ("DİŞLER", "dişler"),
        ("kOpek", "kOpek"),
        ("Kopek", "kopek"),
        ("KOPEK", "kopek"),
    ]:
        look_up("Words", typed)
        assert page.locator(".tree b").first.text_content() == word


def test_words_are_found_by_morph_and_by_wildcard(look_up, rows):
    for query, words in [
        ("-ler", ["dişler", "eller", "evler", "atlar", "dallar", "kollar"]),
        ("un-", ["unkind", "untie"]),
        ("-ing -s", ["blessings"]),
        ("‹um›", ["sumulat", "sumulatan"]),
        ("walk*", ["walk", "walked", "walking", "walks", "walkway"]),
        ("b* -ed", ["baked", "blessed"]),
        ("?ie", ["tie"]),
        ("jump-walk", ["jump", "walk"]),
        ("nowhere(", []),
    ]:
        look_up("Words", query)
        expect(rows.locator(".morphs")).to_have_text(words)
