"""Gets the one pinned Pyodide, and makes sure that it is that one."""

import os
import shutil
import subprocess
import tarfile
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebook.bundle import cache
from rulebook.bundle.packs import Files

VERSION = "314.0.8"
HASHES = {
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
ADVICE = (
    "install Node.js, which brings npm, and go online for one build; or set RULEBOOK_PYODIDE "
    f"to a folder or web address that holds Pyodide {VERSION}"
)


class Unavailable(Exception):
    """The runtime cannot be prepared. The arguments are a message and a hint."""


def pyodide() -> Files:
    return cache.kept(f"pyodide-{VERSION}", _download)


def _download() -> Files:
    failures = []
    for name, source in _sources().items():
        try:
            return _verified(source())
        except (OSError, ValueError, HTTPException, tarfile.TarError) as error:
            failures.append(f"from {name}: {error}")
    raise Unavailable(f"cannot get Pyodide {VERSION} ({'; '.join(failures)})", ADVICE)


def _sources() -> dict[str, Callable[[], Files]]:
    if chosen := os.environ.get("RULEBOOK_PYODIDE"):
        is_address = chosen.startswith(("http://", "https://"))
        return {chosen: partial(_from_web if is_address else _from_folder, chosen)}
    return {"npm": _from_npm, CDN: partial(_from_web, CDN)}


def _verified(files: Files) -> Files:
    for name, expected in HASHES.items():
        if sha256(files.get(name, b"")).hexdigest() != expected:
            raise ValueError(f"{name} is damaged, or is of another version")
    return files


def _from_folder(folder: str) -> Files:
    return {name: Path(folder, name).read_bytes() for name in HASHES}


def _from_web(address: str) -> Files:
    from urllib.request import urlopen

    files = {}
    for name in HASHES:
        with urlopen(f"{address.rstrip('/')}/{name}", timeout=30) as response:
            files[name] = response.read()
    return files


def _from_npm() -> Files:
    npm = shutil.which("npm")
    if not npm:
        raise OSError("it is not installed")
    with TemporaryDirectory() as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=0"]
        run(command, Path(folder))
        with tarfile.open(Path(folder, f"pyodide-{VERSION}.tgz")) as archive:
            members = {member.name.removeprefix("package/"): member for member in archive}
            return {
                name: file.read()
                for name, member in members.items()
                if name in HASHES and (file := archive.extractfile(member))
            }


def run(command: list[str], folder: Path) -> None:
    """Runs a tool quietly. Raises OSError with the end of what it said, if it fails."""
    try:
        result = subprocess.run(
            command,
            cwd=folder,
            env={**os.environ, "PYTHONHASHSEED": "0", "PYTHONOPTIMIZE": ""},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=600,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise OSError("it did not finish in ten minutes") from None
    if result.returncode:
        raise OSError(" ".join(result.stderr.split())[-300:] or f"exit status {result.returncode}")
