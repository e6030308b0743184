"""Correcting words in the page, and the file that comes of it."""

from playwright.sync_api import expect

from linguistica_mdl.formats.analysis_files import read_annotations
from linguistica_mdl.formats.table_writer import format_table
from linguistica_mdl.lexicon.notation import written


def press(page, *names):
    for name in names:
        page.locator(".editor").first.get_by_role("button", name=name, exact=True).click()


def shown(page):
    return page.locator(".editor code").first


def test_the_suggested_words_come_first_and_correct_takes_the_file(page, look_up, model, download):
    look_up("Correct")
    words = [analysis.word for analysis in model.suggest(50)]
    expect(page.locator("td.word")).to_have_text(words)
    look_up("Correct", "kopek")
    press(page, "Cut after kop", "Stem: ek")
    analysis = model.correct(download()).analyse("kopek")
    assert (analysis.texts, analysis.stem) == (["kop", "ek"], "ek")


def test_cuts_and_stems_reach_the_file(page, look_up, download):
    cases = [
        ("morning", ["Cut after morn"], "[morning]"),
        ("unkind", ["Cut after unkin"], "un [kin] d"),
        ("kopek", ["Cut after kop", "Stem: ek"], "kop [ek]"),
        ("baking", ["Cut after baki"], "[bake] i ng"),
        ("sumulatan", ["Cut after sumulata"], "s<um>ulat a n"),
        ("sumulat", ["Cut after s"], "[sum] ulat"),
        ("susulat", ["Cut after susula"], "su~[sula] t"),
        ("evler", ["Cut after e"], "[e] v ler"),
        ("walkway", ["Stem: way"], "[walk] way"),
    ]
    for word, names, morphs in cases:
        look_up("Correct", word)
        press(page, *names)
        expect(shown(page)).to_have_text(morphs)
    pins = read_annotations(download())
    assert {w: " ".join(written(pin)) for w, pin in pins.items()} == {w: m for w, _, m in cases}


def test_a_stem_may_be_spelled_otherwise_and_a_compound_has_several(page, look_up):
    look_up("Words", "isparta")
    press(page, "Cut after ispar")
    page.get_by_label("several roots").check()
    press(page, "Stem: ta")
    page.get_by_label("spelled alone").press_sequentially("/")
    expect(page.get_by_label("spelled alone")).to_be_focused()
    page.get_by_label("spelled alone").fill("Tae")
    expect(shown(page)).to_have_text("[ispar] [tae]")


def test_a_letter_cannot_be_cut(page, look_up):
    look_up("Correct", "ʃ")
    expect(page.locator(".letters span")).to_have_text(["ʃ", "ɛ\u0303", "ch"])


def test_confirmed_words_are_written_as_python_writes_them(page, look_up, model, markup, download):
    words = ["=sum", "true", 'a,"b', "baked", "susulat", "sumulat", "walkway", "z100s"]
    words = sorted([*words, "והבית", "کتاب\u200cها", *(word + "x" for word in markup)])
    for word in words:
        look_up("Correct", word)
        press(page, "It is right")
    rows = [(word, " ".join(written(model.index.morphs.analysis(word)))) for word in words]
    table = format_table(["word", "morphs"], rows, "csv")
    assert download().read_bytes().decode() == table


def test_corrections_survive_a_reload_and_a_second_tab_and_can_be_undone(page, look_up, report):
    other = page.context.new_page()
    other.goto(f"{report}#words/kopek")
    press(other, "Cut after kop")
    look_up("Words", "morning")
    press(page, "Cut after morn")
    expect(other.locator("#checked")).to_have_text("2 words checked")
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("[morning]✓ corrected")
    press(page, "Undo")
    expect(shown(page)).to_have_text("[morn] ing")
    page.locator("#checked").click()
    expect(page.locator(".verdict", has_text="✓")).to_contain_text("[kop] ek")


def test_a_stem_that_another_correction_cuts_is_pointed_out(page, look_up):
    look_up("Correct", "blessings")
    press(page, "Cut after bless")
    expect(page.locator("#clash")).to_be_empty()
    look_up("Correct", "blessing")
    press(page, "It is right")
    expect(page.locator("#clash")).to_contain_text("blessing, which is the stem of blessings")


def test_without_storage_the_page_warns_and_still_downloads(page, look_up, download):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    look_up("Words", "morning")
    press(page, "Cut after morn")
    expect(page.get_by_role("alert")).to_contain_text("download them before you leave")
    assert list(read_annotations(download())) == ["morning"]
