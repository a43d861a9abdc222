"""Argument checks that let a layer fail when it is built, not at its first call."""

from __future__ import annotations


def check_choice(owner: str, name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        allowed = ", ".join(map(repr, choices))
        raise ValueError(f"{owner}: {name} must be one of {allowed}, got {value!r}")


def check_size(owner: str, name: str, value: int) -> None:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{owner}: {name} must be an int, got {value!r}")
    if value < 0:
        raise RuntimeError(f"{owner}: {name} must not be negative, got {value}")
