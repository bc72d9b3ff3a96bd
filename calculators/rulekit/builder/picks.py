"""Fields that pick from options."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Any, Self

from rulekit.builder.fields import Field, quoted


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    _: KW_ONLY
    note: str = ""
    why_not: str = ""
    """The rule that bars this option. Empty if it is allowed."""
    group: str = ""
    formerly: tuple[str, ...] = ()

    @classmethod
    def of(cls, record: Mapping[str, Any], **more: Any) -> Self:
        """An entry of a collection, which saved characters then follow through renames."""
        more.setdefault("label", str(record["name"]))
        more.setdefault("formerly", tuple(record.get("formerly", ())))
        return cls(record["id"], **more)


Offer = Option | Mapping[str, Any] | str
Offers = Iterable[Offer] | Mapping[str, Mapping[str, Any]]
"""Options, records or plain words, or a whole collection. A generator is run only if needed."""


@dataclass
class Listed(Field):
    offers: Offers

    def __post_init__(self) -> None:
        offers = self.offers.values() if isinstance(self.offers, Mapping) else self.offers
        self._unread = map(_option, offers)
        self._read: dict[str, Option] = {}

    def _read_to(self, wanted: str | None) -> dict[str, Option]:
        """A replay needs the options only as far as the one that was picked."""
        while wanted not in self._read and (option := next(self._unread, None)):
            self._read.setdefault(option.id, option)
        return self._read

    @property
    def options(self) -> dict[str, Option]:
        return self._read_to(None)

    @property
    def allowed(self) -> list[Option]:
        return [option for option in self.options.values() if not option.why_not]

    def find(self, given: Any) -> Option:
        if isinstance(given, str):
            if given in self._read_to(given):
                return self._read[given]
            for option in self.options.values():
                if given in option.formerly:
                    return option
        word = str(given).casefold()
        meant = (o for o in self.options.values() if word in (o.id.casefold(), o.label.casefold()))
        hint = next((f" Its id is {quoted(option.id)}." for option in meant), "")
        raise self.refuse(f"{self.title}: {quoted(given)} is not among the options.{hint}")

    def permit(self, given: Any) -> str:
        option = self.find(given)
        if option.why_not:
            raise self.refuse(f"{option.label}: {option.why_not}")
        return option.id

    def renamed(self, given: Any) -> list[str]:
        ids = [given] if isinstance(given, str) else given or ()
        return [self.find(each).label for each in ids if each and each not in self._read]


@dataclass
class One(Listed):
    """One option; the rules get its id. If `optional`, none gives `None`."""

    _: KW_ONLY
    default: str | None = None
    optional: bool = False

    def read(self, given: Any) -> str | None:
        given = self.default if given is None else given
        if given in (None, ""):
            if self.optional:
                return None
            raise self.refuse(f"{self.title}: choose one.", unfinished=True)
        return self.permit(given)

    def write(self, value: Any) -> Any:
        return value or ""

    def describe(self, value: Any) -> str:
        return self.find(value).label if value else ""

    def invent(self, random: Random) -> Any:
        return random.choice([option.id for option in self.allowed] + [""] * self.optional)

    def lacking(self) -> str:
        if self.allowed or self.optional:
            return ""
        reasons = {option.why_not for option in self.options.values()}
        return reasons.pop() if len(reasons) == 1 else f"{self.title}: none is open to you."


@dataclass
class Many(Listed):
    """Exactly `count` options, or from `least` to `most`; the rules get a tuple of ids."""

    count: int | None = None
    _: KW_ONLY
    least: int = 0
    most: int | None = None

    @property
    def bounds(self) -> tuple[int, int]:
        if self.count is not None:
            return self.count, self.count
        return self.least, len(self.options) if self.most is None else self.most

    @property
    def wanted(self) -> str:
        least, most = self.bounds
        if least == most:
            return str(least)
        if self.most is None:
            return f"at least {least}" if least else "any number"
        return f"{least} to {most}" if least else f"up to {most}"

    def read(self, given: Any) -> tuple[str, ...]:
        if not isinstance(given, list | tuple | None):
            raise self.refuse(f"{self.title} must be a list.")
        ids = tuple(map(self.permit, given or ()))
        if len(set(ids)) < len(ids):
            raise self.refuse(f"{self.title}: each can be chosen only once.")
        least, most = self.bounds
        if not least <= len(ids) <= most:
            wanted = f"{self.title}: choose {self.wanted}, not {len(ids)}."
            raise self.refuse(wanted, unfinished=len(ids) < least)
        return ids

    def write(self, value: Any) -> Any:
        return list(value)

    def describe(self, value: Any) -> str:
        return ", ".join(self.find(each).label for each in value)

    def invent(self, random: Random) -> Any:
        ids = [option.id for option in self.allowed]
        least, most = self.bounds
        return random.sample(ids, random.randint(least, min(most, len(ids))))

    def progress(self, given: Any) -> str:
        return f"{self.title}: {len(given or ())} chosen"

    def lacking(self) -> str:
        short = len(self.allowed) < self.bounds[0]
        return f"{self.title}: too few are open to you." if short else ""


def _option(offer: Offer) -> Option:
    if isinstance(offer, Option):
        return offer
    if isinstance(offer, str):
        return Option(offer, offer[:1].upper() + offer[1:])
    return Option.of(offer)
