"""The report in a real browser: Chromium, or Firefox with REPORT_BROWSER=firefox-esr."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from linguistica_mdl import Model, Settings
from linguistica_mdl.learned import Learned
from linguistica_mdl.lexicon.affixes import attach
from linguistica_mdl.lexicon.derivation import Derivation, Step
from linguistica_mdl.lexicon.lexicon import Lexicon
from linguistica_mdl.search import Trace

BROWSER = os.environ.get("REPORT_BROWSER", "chromium")
DOWNLOAD_LOOKS = 300
MARKUP = ["</script>", "<b>", "<!--<script>", "{{7*7}}", "100%&+", "__proto__", "𐌰𐌱𐌲"]


def suffix(text, drop="", add="", morpheme=""):
    return (Step("suffix", text, drop, add, morpheme),)


ED, ING, S, UN = suffix("ed"), suffix("ing"), suffix("s"), (Step("prefix", "un"),)
LAR, LER = suffix("lar"), suffix("ler", morpheme="lar")
AFFIXES = {
    **{stem: [ED, ING, S] for stem in ["pull", "walk", "call", "lift", "bless"]},
    "jump": [ED, S],
    "bake": [suffix("ed", "e"), suffix("ing", "e"), S],
    "blessing": [S],
    **{f"z{number}": [S] for number in range(100, 170)},
    "morn": [ING],
    "tie": [UN, suffix("er", "e")],
    "kind": [UN, suffix("ness")],
    "wild": [suffix("er") + suffix("ness")],
    "way": [(Step("modifier", "walk"),)],
    **{stem: [LAR] for stem in ["kol", "at", "dal"]},
    **{stem: [LER] for stem in ["ev", "el", "diş"]},
    "sulat": [(Step("infix", "um", at=1),), (Step("reduplicant", "su", morpheme="RED"),)],
    "sumulat": [suffix("an")],
    "کتاب": [suffix("ها", add="\u200c")],
    "בית": [(Step("prefix", "וה"),)],
    "many": [suffix(f"q{letter}") for letter in "abcdefghijklmnop"],
    **{f"r{n}": [suffix("y", add=str(n))] for n in range(10, 65)},
    **{word: [suffix("x")] for word in MARKUP},
}
UNCUT = ["q" * 100, "kOpek", "kopek", "isparta", "ırmak", "=sum", "true", 'a,"b', "ʃɛ\u0303ch"]


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def model():
    """Written out, so that no test depends on a heuristic."""
    derivations = {attach(t, f): Derivation(t, f) for t in AFFIXES for f in AFFIXES[t]}
    counts = {word: 9 if word[0] == "z" else 1 for word in sorted({*derivations, *AFFIXES, *UNCUT})}
    lexicon = Lexicon(counts, Settings(dotless_i=True, units=("ch",)), derivations)
    return Model(Learned(counts, lexicon, Trace(0.0)))


@pytest.fixture(scope="session")
def report(model, tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    model.report(path, "<i>title</i>")
    return path.as_uri()


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module")
def browser(downloads):
    path = shutil.which(BROWSER) or pytest.skip(f"there is no {BROWSER} on PATH")
    with sync_playwright() as playwright:
        if "firefox" in BROWSER:
            saving = {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
            yield playwright.firefox.launch(
                executable_path=path, channel="moz-firefox", firefox_user_prefs=saving
            )
        else:
            yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, report):
    """No test may cause an error, or a request for anything but a file."""
    context, events = browser.new_context(), []
    page = context.new_page()
    page.on("pageerror", lambda error: events.append(str(error)))
    page.on("console", lambda message: events.append(message.text))
    page.on("request", lambda request: events.append(request.url))
    page.goto(report)
    expect(page.locator("[aria-current]")).to_have_text("Grammar")
    yield page
    context.close()
    assert [event for event in events if not event.startswith(("file:", "blob:"))] == []


@pytest.fixture
def download(page, downloads):
    """The folder is watched, since Playwright is not told of Firefox's downloads."""
    path = downloads / "corrections.csv"

    def download():
        path.unlink(missing_ok=True)
        page.locator("#download").click()
        for _ in range(DOWNLOAD_LOOKS):
            if path.exists() and path.stat().st_size:
                break
            page.wait_for_timeout(100)
        return path

    page.on("download", lambda file: file.save_as(path))
    return download


@pytest.fixture
def rows(page):
    return page.locator("#listing > tbody > tr:not(.detail)")


@pytest.fixture
def look_up(page):
    def look_up(view, query=""):
        page.locator("nav").get_by_role("link", name=view).click()
        expect(page.locator("[aria-current]")).to_have_text(view)
        page.locator("#search").fill(query)

    return look_up
