"""The report in a real browser."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from linguistica_mdl import learn, worked_example

CHROMIUM = shutil.which("chromium")
MARKUP = ["</script>", "<b>", "<!--<script>", "{{7*7}}", "100%&+", "__proto__", "𐌰𐌱𐌲"]
ROWS = "#listing > tbody > tr:not(.detail)"

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")


@pytest.fixture(scope="module")
def model():
    pins = {word + "x": [word, "x"] for word in MARKUP} | {"והבית": ["וה", "בית"]}
    words = [*worked_example.COUNTS, *MARKUP, *pins, "jump", "jumps", "jumped", "q" * 100]
    words += [f"z{number}" for number in range(100, 160)]
    whole = [word for word in words if word[0] == "z"]
    return learn(words, heuristics="classic", annotations=pins, whole_words=whole)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, model, tmp_path):
    """Offline; and no test may cause an error or a request for anything but the file."""
    path, events = tmp_path / "report.html", []
    model.report(path, "<i>title</i>")
    page = browser.new_page(offline=True)
    page.on("pageerror", lambda error: events.append(error))
    page.on("console", lambda message: events.append(message.text))
    page.on("request", lambda request: events.append(request.url))
    page.goto(path.as_uri())
    yield page
    page.close()
    assert set(events) == {path.as_uri()}


def look_up(page, view, query):
    page.get_by_role("link", name=view, exact=True).click()
    expect(page.locator("[aria-current]")).to_have_text(view)
    page.locator("#search").fill(query)


def test_the_summary_shows_the_models_figures(page, model):
    expect(page.locator(".plot")).to_contain_text(f"{model.trace.start_bits:,.0f}")
    expect(page.locator(".parts tr").last).to_contain_text(f"{model.trace.steps[-1].bits:,.0f}")
    assert page.locator("polyline").get_attribute("points").endswith("100.00,100.00")
    expect(page.locator(ROWS)).to_have_count(len(model.signatures()))


def test_the_keyboard_searches_opens_a_paradigm_and_follows_a_word(page):
    page.keyboard.type("/ing")
    expect(page.locator(ROWS)).to_have_count(1)
    for key in ["Tab"] * 5 + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".detail")).to_contain_text("baking 1")
    expect(page.locator(".detail table").last).to_contain_text("jumping")
    for key in ["Tab"] * 3 + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".cut")).to_contain_text("✓ supported: bake + -ing (e → ∅)")
    page.go_back()
    expect(page.locator("#search")).to_have_value("ing")


def test_a_derivation_has_the_figures_of_explain(page, model):
    look_up(page, "Words", "PULLED")
    cut = model.explain("pulled", rivals=0).parts[0].tree.cut
    expect(page.locator(".cut")).to_contain_text(f"saves {round(cut.bits_saved, 1):g} bits")
    page.locator(".tree").get_by_role("link", name="signature").click()
    expect(page.locator(".detail")).to_contain_text("pulling")


def test_sorting_paging_affixes_and_rules(page, model):
    stems = page.locator(f"{ROWS} > td:nth-child(3)")
    sizes = sorted(len(entry.stems) for entry in model.signatures())
    for order in (sizes[::-1], sizes):
        page.get_by_role("button", name="stems").click()
        expect(stems).to_have_text(list(map(str, order)))
    look_up(page, "Words", "z1")
    expect(page.locator(ROWS)).to_have_count(50)
    page.locator("#more").click()
    expect(page.locator(ROWS)).to_have_count(60)
    look_up(page, "Affixes", "ing")
    expect(page.locator(ROWS)).to_contain_text("bak·ing")
    look_up(page, "Rules", "")
    expect(page.locator(ROWS)).to_contain_text("e → ∅")
    look_up(page, "Words", "nowhere")
    expect(page.locator("#status")).to_have_text("No words found.")


def test_markup_stays_text(page):
    expect(page.locator("h1")).to_have_text("<i>title</i>")
    for word in MARKUP:
        look_up(page, "Words", word + "x")
        page.reload()
        expect(page.locator(".tree b")).to_have_text([word + "x", word])


def test_a_right_to_left_word_has_its_first_morph_on_the_right(page):
    look_up(page, "Words", "והבית")
    first, second = (chip.bounding_box()["x"] for chip in page.locator(".morphs > *").all())
    assert first > second


def test_a_phone_needs_no_sideways_scrolling_and_dark_mode_is_dark(page):
    page.set_viewport_size({"width": 340, "height": 700})
    for view, query in [("Signatures", "pull"), ("Words", "q" * 100), ("Rules", "")]:
        look_up(page, view, query)
        assert page.evaluate("document.documentElement.scrollWidth") <= 340
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 24, 31)")
