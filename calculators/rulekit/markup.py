"""HTML trees that escape their text. The browser has no Jinja, so shared views are made of these.

`h("p", "Roll ", h("b", total), class_="rb-roll", data_total=7)`: an underscore in an attribute is
a hyphen, True is a bare attribute, and None and False leave an attribute or a child out.
"""

from collections.abc import Iterator

VOID = {"br", "hr", "img", "input"}


class Html(str):
    """Text that is already HTML."""

    __slots__ = ()

    def __html__(self) -> str:
        return self


def escape(text: object) -> str:
    safe = str(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return safe.replace('"', "&quot;")


def join(*children: object) -> Html:
    """Children side by side. Lists, tuples and generators are flattened."""
    return Html("".join(map(_child, children)))


def h(tag: str, /, *children: object, **attributes: object) -> Html:
    opening = tag + "".join(
        f" {name.rstrip('_').replace('_', '-')}" + ("" if value is True else f'="{escape(value)}"')
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    return Html(f"<{opening}>" if tag in VOID else f"<{opening}>{join(*children)}</{tag}>")


def _child(child: object) -> str:
    if isinstance(child, Html):
        return child
    if child is None or child is False:
        return ""
    if hasattr(child, "__html__"):
        return str(child.__html__())
    return join(*child) if isinstance(child, list | tuple | Iterator) else escape(child)
