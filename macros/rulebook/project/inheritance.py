"""`extends`: an entry takes each field that it does not give itself from its parent."""

from collections.abc import Callable

from rulebook.project.drafts import Draft
from rulebook.project.problems import Problems


def inherit(draft: Draft, find_parent: Callable[[Draft], Draft | None], problems: Problems) -> None:
    """Fills in a draft and its ancestors. Each is done once: its `extends` is then cleared."""
    chain: dict[Draft, None] = {}
    heir: Draft | None = draft
    while heir and heir.extends:
        if heir in chain:
            cycle = [*list(chain)[list(chain).index(heir) :], heir]
            names = " -> ".join(member.name for member in cycle)
            problems.add(heir.place.at(heir.extends.line), f"`extends` makes a cycle: {names}")
            heir.parent = None
            break
        chain[heir] = None
        heir.parent = find_parent(heir)
        heir = heir.parent
    for heir in reversed(chain):
        heir.extends = None
        if parent := heir.parent:
            taken = [key for key in parent.fields if key not in heir.fields]
            heir.inherited = {key: parent.inherited.get(key, parent.place.path) for key in taken}
            heir.fields = parent.fields | heir.fields
            heir.keys = parent.keys | heir.keys
            kept = ("default", *taken)
            heir.origins = {k: v for k, v in parent.origins.items() if k in kept} | heir.origins
