from playwright.sync_api import expect

from tests.browser.conftest import built, served

NAMES = ".rb-list tbody td:first-child"


def test_filters_combine_count_and_live_in_the_address(page, shelf):
    page.goto(f"{shelf}ember/spells/")
    status = page.locator(".rb-filters [role=status]")
    page.get_by_label("Fire 4").check()
    expect(status).to_have_text("4 of 9 entries")
    page.get_by_label("Level at least").fill("3")
    expect(page.locator(".rb-facets label")).to_have_text(["Fire 2", "Air 2", "Earth 0"])
    page.get_by_label("Filter the list by text").fill("BLAST")
    expect(page.locator(NAMES)).to_have_text(["Delayed Blast Fireball"])

    page.locator(f"{NAMES} a").click()
    expect(page.locator("h1")).to_have_text("Delayed Blast Fireball")
    for step in (page.go_back, page.reload):
        step()
        expect(status).to_have_text("1 of 9 entries")
    page.get_by_role("button", name="Clear").click()
    expect(page).to_have_url(f"{shelf}ember/spells/")
    page.get_by_label("Filter the list by text").fill("epee")
    expect(page.locator(NAMES)).to_have_text(["Épée"])


def test_numbers_sort_by_size_and_empty_cells_come_last(page, shelf):
    page.goto(f"{shelf}ember/spells/")
    levels = ["1", "1", "2", "2", "3", "4", "5", "10"]
    for order in (levels, levels[::-1]):
        page.get_by_role("button", name="Level").press("Enter")
        expect(page.locator(".rb-list td:nth-child(2)")).to_have_text([*order, ""])
    expect(page.locator("[aria-sort=descending]")).to_have_text("Level")


def test_a_phone_sorts_in_the_order_of_the_schema(phone, shelf):
    phone.goto(f"{shelf}ember/spells/?level.max=2&sort=nonsense")
    phone.get_by_label("Sort by").select_option("school")
    schools = phone.locator(".rb-list td:nth-child(3)")
    expect(schools).to_have_text(["Fire", "Air", "Earth", "Earth"])


def test_the_list_is_whole_without_javascript(browser, shelf):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{shelf}ember/spells/")
        expect(page.locator(NAMES)).to_have_count(9)
        page.get_by_role("table").get_by_role("link", name="Spark").click()
        expect(page.locator("h1")).to_have_text("Spark")


def test_a_long_list_grows_and_back_finds_the_place(page, tmp_path):
    entries = "".join(f"- name: Thing {number}\n" for number in range(900))
    with served(built(tmp_path, {"data/things.yml": entries})) as address:
        page.goto(f"{address}things/")
        expect(page.locator(NAMES)).to_have_count(400)
        page.locator(NAMES).last.scroll_into_view_if_needed()
        expect(page.locator(NAMES)).to_have_count(800)
        link = page.get_by_role("link", name="Thing 600")
        link.click()
        expect(page.locator("h1")).to_have_text("Thing 600")
        page.go_back()
        expect(link).to_be_in_viewport()
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        expect(page.locator(NAMES)).to_have_count(900)
