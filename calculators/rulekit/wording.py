"""An entry's prose where only plain text can stand: on a sheet, an option or an answer."""

import re

LINK = r"\[\[(?:[^\[\]|]*[|/#])?([^\[\]]*)\]\]|!?\[([^\[\]]*)\]\([^()]*\)"
MARKED = r"(?<!\w)(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*_`]+)(?<=\S)\1(?!\w)"


def plain(markdown: str) -> str:
    """The words on one line, without the marks of links, emphasis and code."""
    text = re.sub(LINK, lambda link: link[1] or link[2] or "", markdown)
    # Twice, for emphasis within emphasis.
    return " ".join(re.sub(MARKED, r"\2", re.sub(MARKED, r"\2", text)).split())
