"""A small two-book project with one of everything, and ways to look at a built site."""

import subprocess
import sys
from urllib.parse import unquote, urljoin, urlsplit

from selectolax.lexbor import LexborHTMLParser

AWKWARD = '</title><b>Axe</b> & "Co"'
# These stand in for a page at any address.
ANYWHERE = ("404.html", "assets/offline/unsaved.html")
SHELF = {
    "mkdocs.yml": """
        site_name: Two Games
        docs_dir: content
        theme: {name: material}
        plugins:
          - rulebook:
              books:
                ember:
                  title: Ember
                  subtitle: A game of fire
                  description: Burn bright.
                  notice: For <friends> only.
                  accent: "#ffd400"
                frost: {title: Frost, description: Keep warm., accent: "#001040"}
        """,
    "content/ember/index.md": "# Ember\n\nWelcome.\n",
    "content/ember/combat.md": """
        # Combat

        Cast [[Fireball]] or [[Ward]], and mind the [[Turn order]].

        {{ entry("Spark") }}

        ## Turn order {.supplement}

        The quickest goes first. Roll 1d6.

        !!! ruling "Ties"
            The players win them.

        !!! example "A tie"
            Ana and an ogre both roll 4.

        ??? note "More"
            Nothing more.

        | One | Two | Three | Four | Five | Six |
        |---|---|---|---|---|---|
        | Unbreakable | Unbreakable | Unbreakable | Unbreakable | Unbreakable | Unbreakable |

        {% for _ in range(30) %}
        A paragraph to make the page long.

        {% endfor %}
        ## Long drops {data-keywords="plummet, cliff"}

        When you fall, you take damage for each storey. Type `<img src=x>` to see. See [[Épée]].
        """,
    "content/ember/magic.md": '# Magic\n\n{{ calculator("ember.double", n=2) }}\n',
    "calculators/ember.py": """
        from dataclasses import dataclass

        from rulekit import calculator

        @dataclass(frozen=True)
        class Doubled:
            total: int

        @calculator
        def double(n: int) -> Doubled:
            "Twice as much."
            return Doubled(2 * n)
        """,
    "data/ember/spells.schema.yml": """
        fields:
          level: integer
          school: {choices: [Fire, Air, Earth]}
          requires: {ref: spells, many: true, prerequisite: true, back: Required by}
        columns: [level, school]
        filters: [level, school]
        """,
    "data/ember/spells.yml": f"""
        - {{name: Delayed Blast Fireball, level: 10, school: Fire, text: Fireball fireball.}}
        - name: Fireball
          level: 3
          school: Fire
          aliases: [Big Boom]
          formerly: [flame-orb]
          requires: [Spark]
          origin: {{default: supplement, level: source}}
          text: It roars. See [[Spark]].
        - {{name: '{AWKWARD}', id: axe, level: 2, school: Earth}}
        - {{name: Hunter’s Eye, level: 2, school: Air}}
        - {{name: Épée, level: 1, school: Earth}}
        - {{name: Огонь, school: Fire}}
        - {{name: The, level: 5, school: Air}}
        - {{name: Spark, level: 1, school: Fire, text: A small light.}}
        - {{name: Ward, level: 4, school: Air, text: "{"It holds. " * 300}"}}
        """,
    "content/frost/index.md": "# Welcome\n",
    "content/frost/cold.md": "# Cold\n\nNo fireball helps.\n",
    "data/frost/spells.yml": "- {name: Icicle, text: Sharp.}\n",
}


def mkdocs(*arguments, cwd):
    command = [sys.executable, "-m", "mkdocs", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def parsed(site, url):
    return LexborHTMLParser((site / url / "index.html").read_text("utf-8"))


def texts(page, selector):
    return [node.text().strip() for node in page.css(selector)]


def dead_links(site):
    """Addresses that lead to no file when the site stands under a sub-path."""
    files, dead = contents(site), set()
    for name in (name for name in files if name.endswith(".html") and name not in ANYWHERE):
        for node in LexborHTMLParser(files[name].decode()).css("[href], [src]"):
            address = node.attributes.get("href") or node.attributes.get("src")
            url = urlsplit(urljoin(f"/sub/{name}", address))
            path = unquote(url.path + "index.html" * url.path.endswith("/"))
            if node.tag != "a" if url.netloc else path.removeprefix("/sub/") not in files:
                dead.add((name, address))
    return dead
