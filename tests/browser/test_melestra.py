from playwright.sync_api import expect

from tests.books import data
from tests.browser.builder_driver import Player

ATTRIBUTES = list(data("melestra")["attributes"])


def begun(phone, books, rating, method):
    player = Player(phone, books + "melestra/character/").new("Oressa")
    return player.choose("priority", priority=rating).choose("method", method=method)


def named(*scores):
    return dict(zip(ATTRIBUTES, scores, strict=True))


def test_a_character_by_fixed_total(phone, books):
    player = begun(phone, books, "e", "fixed")
    assert "gives 77 points" in player.attempt("spend", scores={"strength": 12})
    assert "minimum score of 6" in player.attempt("spend", scores={"strength": 17, "wisdom": 5})
    assert "at 18" in player.attempt("spend", scores=named(18, 18, 8, 8, 8, 8, 9))
    player.choose("spend", scores=named(18, 14, 12, 7, 6, 9, 11)).choose("details")
    phone.reload()
    player.settle()
    expect(player.stat("Melee damage")).to_contain_text("+3")
    expect(player.stat("Heavy weapons")).to_contain_text("Yes")
    expect(player.stat("Fatigue checks use")).to_have_text("Constitution")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_character_by_rolling(phone, books):
    player = begun(phone, books, "b", "rolled").choose("roll")
    faces = player.events[-1]["rolls"]
    results = sorted(sum(sorted(faces[at : at + 5])[2:]) for at in range(0, 45, 5))[2:]
    player.choose("assign", scores=named(*results))
    weakest, strongest = results[0], results[-1]
    assert "only shifts points" in player.attempt("shift", scores={"willpower": strongest - 1})
    player.choose("shift", scores={"strength": weakest + 1, "willpower": strongest - 1})
    player.choose("details", caster=True)
    expect(player.stat("Strength")).to_have_text(str(weakest + 1))
    expect(player.stat("Fatigue checks use")).to_have_text("Willpower")


def test_the_odds_of_rolling_come_from_python_in_the_browser(page, books):
    page.goto(books + "melestra/scores/")
    form = page.locator('[data-calculator="melestra.rolled"]')
    form.locator("[name=rating]").select_option("E")
    expect(form.locator("[data-result=mean_total]")).to_have_attribute("data-value", "147/2")
