import json

from playwright.sync_api import expect

from minstrel.terms import ATTRIBUTES
from tests.browser.builder_driver import Player


def test_less_mana_is_a_lower_chance_worked_out_on_this_site_alone(page, books):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(books + "minstrel/magic/")
    form = page.locator('form[data-calculator="minstrel.cast"]')
    chance = form.locator('[data-result="chance"]')
    expect(chance).to_have_text("75%")
    form.locator('[name="mana"]').fill("5")
    expect(chance).to_have_text("70%")
    expect(chance).to_have_attribute("data-value", "7/10")
    expect(form).to_have_attribute("data-state", "ready")
    assert any(".wasm" in url for url in asked)
    assert [url for url in asked if not url.startswith((books, "blob:", "data:"))] == []


def test_a_magician_is_built_casts_and_is_kept_on_a_phone(phone, page, books):
    address = books + "minstrel/builder/"
    player = Player(phone, address).new("Demo <b>")
    player.choose("enter", scores=dict.fromkeys(ATTRIBUTES, 10) | {"intelligence": 16})
    player.choose("race", race="elf").choose("class", **{"class": "magician"}, class_dice=3)
    skills = ["arcana", "history", "first-aid", "awareness", "searching", "stealth"]
    player.choose("skills", skills=skills).choose("minor", power="deep-well")
    player.choose("spells", spells=["cinder-dart", "glass-mantle", "glaze", "corpse-candle"])
    player.choose("equipment", items={"staff": 1, "quilted-coat": 1})
    expect(player.stat("Mana")).to_have_text("6 / 6")

    player.choose("cast", spell="glaze", die=5)
    expect(player.said).to_contain_text("It works")
    player.choose("lower", total=10)
    expect(player.said).to_contain_text("It fails")
    player.choose("hurt", amount=4).choose("hurt", amount=5).press("undo")

    phone.reload()
    player.settle()
    expect(player.stat("Mana")).to_have_text("5 / 6")
    expect(player.stat("HP")).to_have_text("8 / 11")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    saved = player.save()
    elsewhere = Player(page, address).settle().open_file(saved)
    expect(elsewhere.stat("Mana")).to_have_text("5 / 6")
    expect(elsewhere.root.locator("[data-name]")).to_have_value("Demo <b>")
    assert elsewhere.events == json.loads(saved)["events"]
