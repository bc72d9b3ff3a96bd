"""Numbers as readers see them."""

from fractions import Fraction

Chance = Fraction
Number = int | float | Fraction


class Mean(Fraction):
    """An exact number that is shown as a decimal, where a bare Fraction is a percentage."""

    __slots__ = ()


class Signed(int):
    """A bonus or a penalty, shown with its sign."""

    __slots__ = ()


def exact(number: Number) -> Fraction:
    """A float stands for the decimal that it prints as: 0.1 is a tenth."""
    return Fraction(repr(number)) if isinstance(number, float) else Fraction(number)


def decimal(number: Number, places: int = 2) -> str:
    """Rounds a half away from zero, and drops trailing zeros."""
    value = exact(number)
    scaled = (2 * abs(value.numerator) * 10**places + value.denominator) // (2 * value.denominator)
    whole, part = divmod(scaled, 10**places)
    digits = f"{whole}.{part:0{places}}".rstrip("0").rstrip(".")
    return f"-{digits}" if value < 0 and scaled else digits


def percent(chance: Number, places: int | None = None) -> str:
    """Only the impossible is 0%, and only the certain is 100%."""
    value = exact(chance) * 100
    if places is None:
        places = 1 if 1 <= value <= 99 else 2
    digits = decimal(value, places)
    least = Fraction(1, 10**places)
    if digits == "0" and value > 0:
        return f"<{decimal(least, places)}%"
    if digits == "100" and value < 100:
        return f">{decimal(100 - least, places)}%"
    return f"{digits}%"


def signed(number: Number) -> str:
    """+2, +0, −1."""
    return f"−{decimal(-number)}" if number < 0 else f"+{decimal(number)}"
