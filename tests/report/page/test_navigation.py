"""The reader's place: history, titles, scrolling and the keyboard."""

from playwright.sync_api import expect


def test_a_heading_sorts_its_column(page, look_up, rows, model):
    look_up("Signatures")
    sizes = sorted(len(entry.stems) for entry in model.signatures())
    for order in (sizes[::-1], sizes):
        page.get_by_role("button", name="stems").click()
        expect(rows.locator("td:nth-child(3)")).to_have_text(list(map(str, order)))


def test_back_and_reload_keep_the_order_the_open_rows_and_the_place(page, look_up, rows):
    look_up("Words", "z1")
    for _ in range(2):
        page.locator("#listing th button").first.click()
    page.locator("#more button").click()
    page.get_by_role("button", name="z130s", exact=True).click()
    link = page.locator(".paradigm").get_by_role("link", name="z130", exact=True)
    link.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    assert top > 1000
    link.click()
    expect(page.locator("#search")).to_have_value("z130")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator("#search")).to_have_value("z1")
        expect(rows).to_have_count(100)
        expect(rows.first.locator(".morphs")).to_have_text("z169s")
        expect(page.locator(".tree b").first).to_have_text("z130s")
        assert page.evaluate("scrollY") == top


def test_each_view_and_search_has_its_own_title(page, look_up):
    expect(page).to_have_title("Grammar · <i>title</i>")
    look_up("Rules")
    expect(page).to_have_title("Rules · <i>title</i>")
    look_up("Words", "walk")
    expect(page).to_have_title("walk · Words · <i>title</i>")


def test_a_bookmarked_word_is_on_a_phones_screen(page, report):
    page.set_viewport_size({"width": 340, "height": 600})
    page.goto("about:blank")
    page.goto(f"{report}#words/walked")
    expect(page.locator(".paradigm mark")).to_be_in_viewport()


def test_a_slash_selects_the_old_search_and_the_grammars_leads_to_words(page):
    page.keyboard.type("/walked")
    expect(page.locator(".tree b").first).to_have_text("walked")
    page.keyboard.press("Tab")
    page.keyboard.type("/jumps")
    expect(page.locator("#search")).to_have_value("jumps")
    page.evaluate("history.back()")
    expect(page.locator(".template")).to_be_visible()


def test_show_more_moves_the_focus_to_the_first_new_row(page, look_up, rows):
    page.set_viewport_size({"width": 340, "height": 600})
    for view, query in [("Rules", ""), ("Words", "z1"), ("Correct", "z1")]:
        look_up(view, query)
        page.locator("#more button").press("Enter")
        expect(rows.nth(50).locator(":focus")).to_have_count(1)


def test_the_keyboard_opens_and_closes_a_row(page, look_up):
    look_up("Signatures", "-ing -ed")
    for key in ["Tab"] * 5 + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".detail")).to_contain_text("baking 1")
    expect(page.locator(".detail table").last).to_contain_text("jumping")
    page.keyboard.press("Enter")
    expect(page.locator(".detail")).to_have_count(0)
