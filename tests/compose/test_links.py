import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

INDEX = "content/index.md"
GAME = {
    "data/spells.yml": "- Ward\n- Hunter’s Eye\n- {name: Scorn, aliases: Sneer, formerly: mock}",
    "data/skills.yml": "- Ward\n- Épée\n- Hit/Miss\n- 'Armor [Heavy]'",
    "content/combat.md": "# Fighting\n\n## Turn order\n\n## Scorn\n",
    "content/art/map.png": b"",
}


@pytest.mark.parametrize(
    ("typed", "words", "url"),
    [
        ("[[Scorn]]", "Scorn", "spells/scorn/"),
        ("[[spells/Ward]]", "Ward", "spells/ward/"),
        ("[[Scorn|that spell]]", "that spell", "spells/scorn/"),
        ("| a |\n|---|\n| [[Scorn\\|it]] |", "it", "spells/scorn/"),
        ("| a |\n|---|\n| [[Scorn|it]] |", "it", "spells/scorn/"),
        ("[[sneer]]", "sneer", "spells/scorn/"),
        ("[[mock]]", "Scorn", "spells/scorn/"),
        ("[[hunter's\neye]]", "hunter's eye", "spells/hunters-eye/"),
        ("[[epee]]", "epee", "skills/epee/"),
        ("[[Hit/Miss]]", "Hit/Miss", "skills/hit-miss/"),
        ("[[Armor [Heavy]]]", "Armor [Heavy]", "skills/armor-heavy/"),
        ("[[turn order]]", "turn order", "combat/#turn-order"),
        ("[[combat#Scorn]]", "Scorn", "combat/#scorn"),
        ("[[Fighting]]", "Fighting", "combat/"),
        ("[[Skills]]", "Skills", "skills/"),
        ("[see](combat.md#turn-order)", "see", "combat/#turn-order"),
        ("[see](spells/scorn/)", "see", "spells/scorn/"),
        ("[see](art/map.png)", "see", "art/map.png"),
    ],
)
def test_links_from_chapters_and_data(read, typed, words, url):
    text = "".join(f"    {line}\n" for line in typed.split("\n"))
    book = read({**GAME, INDEX: typed, "data/x.yml": f"- name: X\n  text: |\n{text}"})
    assert book.links("") == book.links("x/x/") == [(words, url)]


@pytest.mark.parametrize("text", ["`[[Nope]]`", "```\n[[Nope]]\n```", "    [[Nope]]", r"\[[Nope]]"])
def test_code_is_not_a_link(read, text):
    assert read({INDEX: f"# T\n\n{text}\n"}).texts("") == ["T [[Nope]]"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (
            "[[Ward]]",
            "`Ward` could mean more than one thing; write [[skills/Ward]] or [[spells/Ward]]",
        ),
        ("[[Scron]]", "nothing is named `Scron`; did you mean Scorn?"),
        ("[a](combt.md)", "there is no page or file `combt.md`; did you mean combat.md?"),
        ("![a](art/Map.png)", "there is no page or file `art/Map.png`; did you mean art/map.png?"),
        ("[a](combat.md#turn)", "that page has no anchor `#turn`"),
    ],
)
def test_broken_links(read, typed, message):
    data = f"- name: X\n  text: |\n    One.\n\n    {typed}\n"
    book = read({**GAME, INDEX: f"---\ntitle: T\n---\n{typed}\n\n{typed}", "data/x.yml": data})
    places = [f"{INDEX}:4", f"{INDEX}:6", "data/x.yml:5"]
    assert [
        problem[: len(p) + 2 + len(message)]
        for p, problem in zip(places, book.problems, strict=True)
    ] == [f"{place}: {message}" for place in places]


@pytest.mark.parametrize(
    "link",
    [
        "[a](javascript:alert(1))",
        "[a](JaVaScRiPt:x)",
        "[a](java&#9;script:x)",
        "<javascript:x>",
        "![a](data:text/html,x)",
    ],
)
def test_data_cannot_link_to_code(read, link):
    [problem] = read({"data/x.yml": f"- name: X\n  text: '{link}'"}).problems
    assert problem.startswith("data/x.yml:2: a link in data cannot use")


PIECES = [
    "[[",
    "]]",
    "[",
    "]",
    "|",
    "#",
    "/",
    ":",
    "\\",
    "`",
    "\n",
    " ",
    "Ward",
    "spells",
    "(",
    ")",
]
PIECES += ["combat", "book", "<", ">", "- ", "!", "{{", "}}", "*", "---", "    ", "d6"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_pages_or_problems(read, text):
    book = read({**GAME, INDEX: text.encode(), "data/x.yml": f"- name: X\n  text: {text!r}"})
    assert book.problems or not any("\ufdd0" in html for html in book.pages.values())


def test_entries_and_lists_can_be_linked_to_as_files(read):
    chapter = "[a](spells/scorn.md) [b](spells/index.md) [c](spells.md)"
    book = read({"content/index.md": chapter, "data/spells.yml": "- name: Scorn"})
    assert book.links("") == [("a", "spells/scorn/"), ("b", "spells/"), ("c", "spells/")]


def test_a_hint_comes_from_where_the_link_looks(read):
    files = {"data/spells.yml": "- Fire", "data/gear.yml": "- Wire"}
    first, second = read({**files, "content/a.md": "[[spells/ire]]\n\n[[gear/ire]]"}).problems
    assert first.endswith("did you mean Fire?")
    assert second.endswith("did you mean Wire?")
