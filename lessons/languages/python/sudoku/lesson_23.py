"""The Fisher-Yates shuffle: pick the last item at random, and then the one before."""

from .lesson_22 import *


def shuffle(items: list[int], rng: Rng) -> None:
    """Put `items` in a random order, in place.

    Go from the last index down to index 1. Swap each item with one at or before its
    own place, which `rng.below` picks.
    """
    for last in range(len(items) - 1, 0, -1):
        other = rng.below(last + 1)
        items[last], items[other] = items[other], items[last]
