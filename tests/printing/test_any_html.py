"""However a page's markup is nested, the book prints, tagged, with every word."""

import random
import re
from itertools import count

import pytest

from tests.printing.reading import printed

WRAPPERS = [
    *(f"<{tag}>@</{tag}>" for tag in ("p", "div", "b", "em", "sup", "code", "pre", "q", "span")),
    *(f"<{tag}>@</{tag}>" for tag in ("h1", "h3", "h6", "blockquote", "mark", "kbd", "x-y")),
    '<a href="https://example.org">@</a>',
    '<a href="index.md">@</a>',
    '<span id="spot">@</span><br><hr>',
    "<ul><li>@</li><li></li></ul>",
    '<ol start="7"><li>@</li></ol>',
    "<dl><dt>@</dt><dd>@</dd><dd>@</dd></dl>",
    '<dl class="rb-stats"><div><dt>@</dt><dd>@</dd></div></dl>',
    "<table><tr><th>@</th><th>@</th></tr><tr><td>@</td></tr></table>",
    '<table><caption>@</caption><tr><td rowspan="2">@</td><td>@</td></tr><tr></tr></table>',
    "<table><tr>" + "<th>Unbreakable</th>" * 9 + "</tr><tr><td>@</td></tr></table>",
    "<details><summary>@</summary>@</details>",
    '<div class="admonition example"><p class="admonition-title">@</p>@</div>',
    "<figure>@<figcaption>@</figcaption></figure>",
    '<svg viewBox="0 0 900 300"><text y="20">Drawn</text></svg>@',
]


@pytest.mark.parametrize("seed", [1, 15, 19])
def test_no_word_is_lost(project, seed):
    chance, numbers = random.Random(seed), count()

    def markup(depth):
        if not depth or chance.random() < 0.2:
            return f" w{next(numbers)}x "
        return re.sub("@", lambda _: markup(depth - 1), chance.choice(WRAPPERS))

    filler = "The night watch changes. " * 12
    blocks = "\n\n".join(f"<div>{markup(3)}</div>\n\n{filler}" for _ in range(60))
    pdf = printed(project({"content/a.md": f"# Markup\n\n{blocks}\n"}))
    assert [n for n in range(next(numbers)) if not pdf.pages_with(f"w{n}x")] == []


def test_an_address_may_have_a_query_or_be_malformed(project):
    text = "[Two](spells/?level=2), [mine](http://[server]/a).\n\n![Map](map.svg?v=2)\n\n"
    files = {
        "content/play.md": text + "![Far](//example.org/far.png)",
        "content/map.svg": '<svg xmlns="http://www.w3.org/2000/svg">'
        '<text y="20" font-family="Libertinus Serif">Harbour</text></svg>',
        "data/spells.yml": "- name: A",
    }
    pdf = printed(project(files))
    assert pdf.pages_with(f"Two (p. {pdf.page_of('Spells')}), mine.")
    assert pdf.pages_with("Harbour")
    assert ["is on another site" in warning for warning in pdf.warnings] == [True]
