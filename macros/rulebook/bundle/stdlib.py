"""What is known of Pyodide's standard library without downloading it. Tests hold it true."""

import tomllib
from pathlib import Path

_FACTS = tomllib.loads(Path(__file__).with_name("stdlib.toml").read_text("utf-8"))

BOOT: list[str] = _FACTS["boot"].split()
CORE: list[str] = _FACTS["core"].split()
PRESENT = frozenset[str](_FACTS["present"].split())
BROKEN = frozenset[str](_FACTS["broken"].split())


def module_name(path: str) -> str:
    """`json` for `json/__init__.py`, and `json.decoder` for `json/decoder.pyc`."""
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def works(module: str) -> bool:
    """Whether a dotted name can be imported in the browser, given that it can be elsewhere."""
    parts = module.split(".")
    parents = (".".join(parts[:length]) for length in range(1, len(parts) + 1))
    return parts[0] in PRESENT and BROKEN.isdisjoint(parents)
