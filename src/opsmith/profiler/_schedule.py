"""Which steps of a loop are recorded."""

from collections.abc import Callable
from enum import Enum


class ProfilerAction(Enum):
    NONE = 0
    WARMUP = 1
    RECORD = 2
    RECORD_AND_SAVE = 3


def schedule(
    *,
    wait: int,
    warmup: int,
    active: int,
    repeat: int = 0,
    skip_first: int = 0,
    skip_first_wait: int = 0,
) -> Callable[[int], ProfilerAction]:
    """After `skip_first` steps, `repeat` cycles (0 for no end) that record their last `active`.

    With `skip_first_wait`, the first cycle does not wait.
    """
    if min(wait, warmup, active - 1, repeat, skip_first) < 0:
        raise ValueError("schedule: active must be positive, and no argument negative")
    start = skip_first - (wait if skip_first_wait else 0)

    def action(step: int) -> ProfilerAction:
        cycle, place = divmod(step - start, wait + warmup + active)
        if cycle < 0 or 0 < repeat <= cycle or place < wait:
            return ProfilerAction.NONE
        if place < wait + warmup:
            return ProfilerAction.WARMUP
        is_last = place == wait + warmup + active - 1
        return ProfilerAction.RECORD_AND_SAVE if is_last else ProfilerAction.RECORD

    return action
