"""Integer arguments, with errors that name the call."""

from collections.abc import Iterable
from operator import index


def to_int(caller: str, name: str, value: int) -> int:
    try:
        return index(value)
    except TypeError:
        raise TypeError(f"{caller}: {name} must be an integer, got {value!r}") from None


def to_ints(caller: str, name: str, values: Iterable[int]) -> list[int]:
    try:
        return [index(value) for value in values]
    except TypeError:
        raise TypeError(f"{caller}: {name} must be a list of integers, got {values!r}") from None
