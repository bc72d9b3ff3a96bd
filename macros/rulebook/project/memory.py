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
        self.before: dict[Hashable, Any] = {}
        self.now: dict[Hashable, Any] = {}

    def recall(self, key: Hashable | None, make: Callable[[], T]) -> T:
        """A key of None is for a result that may depend on anything."""
        if not self.keeps or key is None:
            return make()
        result: T = self.before[key] if key in self.before else make()
        self.now[key] = result
        return result

    def end_build(self, problems: Problems) -> None:
        if all(problem.warning for problem in problems.found):
            self.before = self.now
        self.now = {}


FORGETFUL = Memory(keeps=False)


def collect_less_often() -> None:
    """A build keeps nearly all that it makes, so the usual search for garbage is wasted time."""
    gc.set_threshold(200_000)
