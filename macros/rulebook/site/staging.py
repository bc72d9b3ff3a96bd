"""Builds beside the site's folder and swaps at the end, so that a failure loses nothing."""

import shutil
import tempfile
from glob import escape
from pathlib import Path

from rulebook.project.problems import Place, Problem, RulebookError

MARK = ".rulebook"
MARK_TEXT = b"Made by rulebook, which replaces this folder at each build.\n"


class Stage:
    def __init__(self, destination: Path, place: Place) -> None:
        self.destination = destination.resolve()
        self.place = place
        self.refuse_foreign()
        parent, prefix = self.destination.parent, f".{self.destination.name}-building-"
        parent.mkdir(parents=True, exist_ok=True)
        for mark in parent.glob(f"{escape(prefix)}*/{MARK}"):
            self.clear_away(mark.parent)
        self.folder = Path(tempfile.mkdtemp(prefix=prefix, dir=parent))
        (self.folder / MARK).write_bytes(MARK_TEXT)
        (self.folder / ".gitignore").write_bytes(b"*\n")
        self.site = self.folder / "new"
        self.site.mkdir()

    def refuse_foreign(self) -> None:
        folder = self.destination
        if not folder.exists() or (folder / MARK).is_file():
            return
        if not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir()):
            message = (
                f"`{folder.name}` holds files that rulebook did not make, so it was left alone"
            )
            raise RulebookError(Problem(self.place, message, "move it, or choose another site_dir"))

    def publish(self) -> None:
        if not (self.folder / MARK).exists():
            raise RulebookError(Problem(self.place, "a later build of this site took over"))
        self.refuse_foreign()
        (self.site / MARK).write_bytes(MARK_TEXT)
        if self.destination.exists():
            self.destination.rename(self.folder / "old")
        self.site.rename(self.destination)
        self.discard()

    def discard(self) -> None:
        self.clear_away(self.folder)

    def clear_away(self, folder: Path) -> None:
        """Removes a stage, this build's or a killed one's, and finishes any swap it began."""
        old = folder / "old"
        if old.exists() and not self.destination.exists():
            old.rename(self.destination)
        # As in MkDocs, hidden files such as .git outlive a build.
        for hidden in old.glob(".*"):
            if not (self.destination / hidden.name).exists():
                hidden.rename(self.destination / hidden.name)
        (folder / MARK).unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
