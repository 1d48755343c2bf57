"""Nine digits, nine bits: the lowest bit stands for 1, the next for 2, and so on."""

from collections.abc import Iterable
from functools import cache, reduce

from .lesson_06 import *

# For two sets, `a | b` is the union, `a & b` the intersection, and `a & ~b` the
# difference.
DigitSet = int

EMPTY: DigitSet = 0
ALL: DigitSet = 0b1_1111_1111


def only(digit: Digit) -> DigitSet:
    """The set that holds `digit` and nothing else."""
    return 1 << (digit - 1)


def contains(digits: DigitSet, digit: Digit) -> bool:
    """Whether `digit` is in the set."""
    return digits & only(digit) != 0


def with_digit(digits: DigitSet, digit: Digit) -> DigitSet:
    """The set with `digit` in it."""
    return digits | only(digit)


def without(digits: DigitSet, digit: Digit) -> DigitSet:
    """The set with `digit` left out."""
    return digits & ~only(digit)


def size(digits: DigitSet) -> int:
    """How many digits the set holds."""
    return digits.bit_count()


def first(digits: DigitSet) -> Digit | None:
    """The lowest digit, or None if the set is empty."""
    # `digits & -digits` keeps only the lowest bit that is set.
    return (digits & -digits).bit_length() or None


def sole(digits: DigitSet) -> Digit | None:
    """The set's one digit, or None if it has several or none."""
    return first(digits) if size(digits) == 1 else None


@cache
def members(digits: DigitSet) -> tuple[Digit, ...]:
    """The digits in the set, in ascending order."""
    return tuple(digit for digit in DIGITS if contains(digits, digit))


def set_of(digits: Iterable[Digit]) -> DigitSet:
    """The set that holds these digits."""
    return reduce(with_digit, digits, EMPTY)
