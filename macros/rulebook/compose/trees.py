"""Prerequisite trees as SVG.

Each entry has a row of its own under its first prerequisite, and any further prerequisite is an
arrow down the right side. A tree is then as narrow as a phone or a printed column at any size.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from markupsafe import Markup

from rulebook.compose.templating import render
from rulebook.project.model import Entry

ROW, BOX, INDENT, LANE, LETTER = 30, 22, 22, 9, 6.9
MOST_ROWS = 28
"""In one figure, so that it fits a printed page."""
MOST_LANES = 8


@dataclass(eq=False)
class Node:
    entry: Entry
    note: str
    parent: "Node | None" = None
    others: list["Node"] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)
    x: int = 1
    row: int = 0


def draw(
    entries: Sequence[Entry],
    needs: Mapping[str, Sequence[Entry]],
    accent: str,
    notes: Mapping[str, str] | None = None,
    current: Entry | None = None,
) -> Markup:
    """`needs` gives each entry's prerequisites by its url."""
    nodes = {entry.url: Node(entry, (notes or {}).get(entry.url, "")) for entry in entries}
    graph = {
        n: [nodes[e.url] for e in needs.get(u, ()) if e.url in nodes] for u, n in nodes.items()
    }
    depth: dict[Node, int] = {}
    try:
        for node in TopologicalSorter(graph).static_order():
            depth[node] = 1 + max((depth[needed] for needed in graph[node]), default=0)
    except CycleError:
        return Markup()  # The loader has reported it.
    for node, needed in graph.items():
        if needed:
            node.parent = max(needed, key=depth.__getitem__)
            node.parent.children.append(node)
            node.others = [other for other in needed if other is not node.parent]
    rows = list(in_rows([node for node in graph if not node.parent]))
    pages = [rows[start:end] for start, end in page_spans(rows)]
    return Markup("").join(figure(page, accent, current) for page in pages)


def in_rows(roots: list[Node]) -> Iterator[Node]:
    waiting, row = roots[::-1], 0
    while waiting:
        node = waiting.pop()
        node.row, row = row, row + 1
        for child in reversed(node.children):
            child.x = node.x + (INDENT if node.children[1:] else 0)
            waiting.append(child)
        yield node


def page_spans(rows: list[Node]) -> Iterator[tuple[int, int]]:
    """Breaks between whole trees where it can, and otherwise between the largest branches."""
    start = 0
    while len(rows) - start > MOST_ROWS:
        breaks = rows[start + MOST_ROWS : start + MOST_ROWS // 3 : -1]
        end = min(breaks, key=lambda n: (n.x, bool(n.parent and n.parent.x == n.x))).row
        yield start, end
        start = end
    if rows:
        yield start, len(rows)


def figure(nodes: list[Node], accent: str, current: Entry | None) -> Markup:
    here, first = set(nodes), nodes[0].row
    notes = {}
    for node in nodes:
        elsewhere = [n.entry.name for n in (node.parent, *node.others) if n and n not in here]
        after = f"after {', '.join(elsewhere)}" if elsewhere else ""
        notes[node] = "; ".join(filter(None, (node.note, after)))
    right = round(max(n.x + 28 + LETTER * (len(n.entry.name) + 0.8 * len(notes[n])) for n in nodes))
    right = max(right, 220)

    def middle(node: Node) -> int:
        return (node.row - first) * ROW + BOX // 2 + 1

    edges, arrows = [], []
    lanes: defaultdict[int, set[int]] = defaultdict(set)
    for node in nodes:
        if (parent := node.parent) and parent in here:
            start = f"M{parent.x + INDENT // 2} {middle(parent) + BOX // 2}"
            chained = parent.x == node.x
            edges.append(f"{start}v{ROW - BOX}" if chained else f"{start}V{middle(node)}H{node.x}")
        for other in (other for other in node.others if other in here):
            span = set(range(min(node.row, other.row), max(node.row, other.row) + 1))
            lane = next((n for n in range(MOST_LANES) if not lanes[n] & span), MOST_LANES - 1)
            lanes[lane] |= span
            x = right + LANE * (lane + 2)
            edges.append(f"M{right} {middle(other) + 4}H{x}V{middle(node) - 2}H{right + 6}")
            arrows.append(middle(node) - 2)
    needed = [
        f"{node.entry.name} needs {' and '.join(n.entry.name for n in (node.parent, *node.others))}"
        for node in nodes
        if node.parent
    ]
    return render(
        "tree.html",
        nodes=[(node.entry, notes[node], node.x, middle(node)) for node in nodes],
        edges=edges,
        arrows=arrows,
        right=right,
        box=BOX,
        width=right + 2 + (LANE * (len(lanes) + 1) if lanes else 0),
        height=middle(nodes[-1]) + BOX // 2 + 1,
        accent=accent,
        current=current,
        description="; ".join(needed),
    )
