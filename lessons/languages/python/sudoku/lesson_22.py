"""A seed must give the same puzzle everywhere, so we do not use the module `random`."""

from .lesson_21 import *


class Pcg32:
    """Melissa O'Neill's generator PCG32, in its form XSH RR 64/32."""

    def __init__(self, seed: int, stream: int) -> None:
        self.increment = 2 * stream + 1
        self.state = seed + self.increment
        self.step()

    def step(self) -> None:
        self.state = (self.state * 6364136223846793005 + self.increment) % 2**64

    def word(self) -> int:
        bits = ((self.state ^ (self.state >> 18)) >> 27) % 2**32
        turn = self.state >> 59
        self.step()
        return (bits >> turn | bits << (32 - turn)) % 2**32


class Rng:
    """A repeatable source of random numbers."""

    source: Pcg32

    def __init__(self, seed: int, index: int) -> None:
        """Set `source` for puzzle number `index` of a batch: stream 54 + `index`."""
        self.source = Pcg32(seed, 54 + index)

    def word(self) -> int:
        """The next 32 random bits."""
        return self.source.word()

    def below(self, n: int) -> int:
        """A number from 0 to `n` - 1, each as likely as the others.

        Draw words until one is at least 2**32 % n, and return that word modulo `n`.
        """
        surplus = 2**32 % n
        word = self.word()
        while word < surplus:
            word = self.word()
        return word % n
