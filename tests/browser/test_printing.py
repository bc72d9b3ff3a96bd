"""A page of the site, printed by the browser."""

from tests.browser.conftest import built, served
from tests.printing.reading import Pdf
from tests.printing.test_tables import table

CHAPTER = f"""\
# Rules

=== "One"
    In the first tab.

=== "Two"
    In the second tab.

??? note "Folded"
    Behind the fold.

<p class="rb-screen">Tap here.</p>
<p class="rb-print">Look it up.</p>

{table(12, 90)}
"""


def test_a_page_prints_its_whole_text_and_nothing_else(page, tmp_path):
    files = {"content/rules.md": CHAPTER, "content/other.md": "# Elsewhere\n"}
    with served(built(tmp_path, files)) as address:
        page.goto(f"{address}rules/", wait_until="networkidle")
        pdf = Pdf(page.pdf(format="A4"))
    for text in ("In the first tab.", "In the second tab.", "Behind the fold.", "Look it up."):
        assert pdf.pages_with(text), text
    for text in ("Tap here.", "Elsewhere", "Search"):
        assert not pdf.pages_with(text), text
    assert all(pdf.pages_with(f"r{row}c11z") for row in range(90))
    assert pdf.pages_with("r89c11z")[0] in pdf.pages_with("Heading11x")[1:]
