"""Chooses and orders entries for the `entries`, `table` and `tree` macros."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulebook.project.model import Book, Collection, Entry
from rulebook.project.names import fold, key_of
from rulebook.project.ordering import ordered, value_of
from rulebook.project.problems import suggest, suggest_or_list
from rulebook.project.values import Scalar, listed


def unknown(what: str, name: str, options: Iterable[str]) -> ValueError:
    hint = suggest_or_list(name, list(options), "there are")
    return ValueError(f"there is no {what} `{name}`; {hint}")


def collection_named(book: Book | None, name: str) -> Collection:
    collections = book.collections if book else {}
    if key_of(name) not in collections:
        raise unknown("collection", name, collections)
    return collections[key_of(name)]


def keys_of(collection: Collection, names: str | Iterable[str], sign: str = "") -> list[str]:
    """`sign` is what may stand before a name."""
    keys = [key_of(name) for name in ([names] if isinstance(names, str) else names)]
    for key in (key.removeprefix(sign) for key in keys):
        if key not in ("name", "id") and key not in collection.fields and collection.whole:
            raise unknown("field", key, ["name", "id", *collection.fields])
    return keys


def select(
    collection: Collection, where: Mapping[str, Any], order: str | Iterable[str] = ()
) -> list[Entry]:
    entries = list(collection.entries.values())
    for key, wanted in zip(keys_of(collection, where), where.values(), strict=True):
        options = wanted if isinstance(wanted, list | tuple | set | range) else [wanted]
        accepted = set(map(comparable, options))
        if choices := key in collection.fields and collection.fields[key].choices:
            for option in options:
                if isinstance(option, str) and fold(option) not in map(fold, choices):
                    raise unknown(key, option, choices)
        entries = [entry for entry in entries if accepted & spellings(entry, key)]
    return ordered(entries, keys_of(collection, order, sign="-"), collection.fields)


def misspelt(collection: Collection, where: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """A message and a hint for each word of a filter that no entry has, but one nearly has."""
    for key, wanted in zip(keys_of(collection, where), where.values(), strict=True):
        # A template's own values come from the data, and a schema's choices are checked above.
        if type(wanted) is str and not (
            key in collection.fields and collection.fields[key].choices
        ):
            had = {form for e in collection.entries.values() for form in spellings(e, key)}
            words = sorted(form for form in had if isinstance(form, str))
            if fold(wanted) not in had and (hint := suggest(wanted, words)):
                yield f"no entry's {key} is `{wanted}`", hint


def comparable(wanted: Any) -> Any:
    return wanted if wanted is None or isinstance(wanted, int | float) else fold(str(wanted))


def forms(item: Scalar) -> tuple[Any, ...]:
    """As typed, as printed and as its value, which the command line can give only as text."""
    return item, item.shown, item.value, str(item.value)


def spellings(entry: Entry, key: str) -> set[Any]:
    """Everything that a filter may call an entry's value; None if it has none."""
    scalars = [item for item in listed(value_of(entry, key)) if isinstance(item, Scalar)]
    return {comparable(form) for item in scalars for form in forms(item)} or {None}
