"""What is kept in memory: above all, by a live preview from one build to the next."""

import gc
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from rulebook.project.problems import Problems

T = TypeVar("T")


class Memory:
    """Results by a key that holds everything that they depend on.

    Only a build with no problem is remembered, so that no result can hide one.
    """

    def __init__(self, keeps: bool = True) -> None:
        self.keeps = keeps
        self.before: dict[Hashable, tuple[Any, Any]] = {}
        self.now: dict[Hashable, tuple[Any, Any]] = {}

    def recall(self, key: Hashable | None, make: Callable[[], T]) -> T:
        """A key of None is for a result that may depend on anything."""
        if not self.keeps or key is None:
            return make()
        if key not in self.before:
            outer, self.now = self.now, {}
            try:
                kept = (make(), self.now)
            finally:
                self.now = outer
        else:
            kept = self.before[key]
        # What a result was made from stays with it, for when only one of those things changes.
        self.now.update(kept[1])
        self.now[key] = kept
        return kept[0]

    def end_build(self, problems: Problems) -> None:
        if all(problem.warning for problem in problems.found):
            self.before = self.now
        self.now = {}


FORGETFUL = Memory(keeps=False)


def collect_less_often() -> None:
    """A build keeps nearly all that it makes, so the usual search for garbage is wasted time."""
    gc.set_threshold(200_000)
