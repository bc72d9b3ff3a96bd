"""Tables of every shape keep all their rows, under their headers, within the page."""

import re

import pytest

from tests.printing.reading import printed

PROSE = ("The guards change at dusk, and the gate stands open until the bell. " * 12 + "\n\n") * 30


def table(columns, rows):
    lines = [[f"Heading{x}x" for x in range(columns)], ["---"] * columns]
    lines += [[f"r{y}c{x}z" for x in range(columns)] for y in range(rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


@pytest.mark.parametrize("paper", ["a4", "a5"])
@pytest.mark.parametrize("prose", ["", PROSE * 3], ids=["alone", "in text"])
@pytest.mark.parametrize(("columns", "rows"), [(2, 200), (9, 5), (9, 130), (40, 6)])
def test_no_row_is_lost_or_overprinted(project, columns, rows, prose, paper):
    folder = project({"content/a.md": f"# Tables\n\n{prose}{table(columns, rows)}\n{prose}"})
    pdf, seen = printed(folder, paper=paper), set()
    for number, text in pdf.pages.items():
        if not (cells := re.findall(r"r(\d+)c(\d+)z", "".join(text.split()))):
            continue
        seen.update(cells)
        assert all(f"Heading{x}x" in pdf.squeezed[number] for _, x in cells)
        box = pdf.reader.pages[number - 1].mediabox
        firsts = [(x, y) for text, x, y, _ in pdf.pieces(number) if re.match(r"r\d+c0z", text)]
        assert firsts
        assert all(40 < y < box.height - 40 and 30 < x < box.width - 40 for x, y in firsts)
        assert len({(round(x), round(y / 8)) for x, y in firsts}) == len(firsts)
    assert len(seen) == columns * rows


def test_a_wide_table_floats_after_its_pointer_and_leaves_no_gap(project):
    chapter = f"# Tables\n\n{PROSE}## Prices\n\n{table(9, 130)}\n{PROSE * 4}"
    pdf = printed(project({"content/a.md": chapter}))
    cited = int(re.search(r"SeeTable1\.1,p\.(\d+)", "".join(pdf.squeezed.values()))[1])
    assert pdf.pages_with("r0c0z") == pdf.pages_with("Table 1.1 Prices") == [cited]
    assert cited >= pdf.page_of("Prices")
    for number in range(pdf.page_of("Tables"), pdf.page_of("Index") - 1):
        assert sorted(y for _, _, y, _ in pdf.pieces(number) if y > 55)[0] < 140


def test_a_cell_taller_than_a_page_runs_on(project):
    words = " ".join(f"w{n}x" for n in range(2500))
    head, rule, row = table(9, 1).splitlines()
    chapter = f"# Tables\n\n{PROSE}{head}\n{rule}\n{row.replace('r0c8z', words)}\n"
    pdf = printed(project({"content/a.md": chapter}))
    assert len(set(re.findall(r"w\d+x", pdf.text))) == 2500
    assert len({*pdf.pages_with("w0x"), *pdf.pages_with("w2499x")}) == 2


def test_spans_ragged_rows_and_links_in_a_header(project):
    html = """<table><caption>Odd one</caption>
<tr><th colspan="2"><a href="https://example.org">Both</a></th></tr>
<tr><td rowspan="9">Tall</td><td>Upper</td><td>Extra</td></tr><tr><td>Lower</td></tr></table>"""
    pdf = printed(project({"content/a.md": f"# Tables\n\n{html}\n"}))
    assert all(map(pdf.pages_with, ["Odd one Both", "Tall", "Upper Extra", "Lower"]))
