"""Every kind of page, light on a desktop and dark on a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.conftest import PHONE

PAGES = ["", "ember/", "ember/combat/", "ember/magic/", "ember/spells/?school=Fire&level.min=3"]
PAGES += ["ember/spells/fireball/", "frost/cold/", "404.html"]


def faults(page):
    """Serious and critical findings, and a page that is wider than its window."""
    page.wait_for_load_state("networkidle")
    found = [
        (page.url, violation["id"], node["html"][:200], node["failureSummary"])
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]
    width = page.evaluate("document.documentElement.scrollWidth")
    return found + [(page.url, "too wide", width)] * (width > page.viewport_size["width"])


@pytest.fixture(params=["light", "dark phone"])
def reader(browser, request):
    scheme, *phone = request.param.split()
    screen = PHONE if phone else {"viewport": {"width": 1366, "height": 800}}
    with browser.new_context(color_scheme=scheme, reduced_motion="reduce", **screen) as context:
        yield context.new_page()


def test_no_page_has_a_serious_fault(reader, shelf):
    found = []
    for path in PAGES:
        reader.goto(shelf + path)
        found += faults(reader)

    reader.goto(f"{shelf}ember/combat/")
    reader.get_by_label("Pin Turn order").click()
    reader.locator("a.rb-link", has_text="Ward").hover()
    expect(reader.locator(".rb-preview")).to_be_visible()
    found += faults(reader)
    reader.goto(f"{shelf}ember/pins/?search=fire")
    expect(reader.locator("[data-search] mark").first).to_be_visible()
    found += faults(reader)
    reader.keyboard.press("Escape")
    found += faults(reader)
    assert found == []


def test_a_wide_table_scrolls_in_its_frame_by_keyboard(phone, shelf):
    phone.goto(f"{shelf}ember/combat/")
    frame = phone.locator(".rb-table[tabindex='0']")
    frame.press("ArrowRight")
    phone.wait_for_function("frame => frame.scrollLeft > 0", arg=frame.element_handle())
