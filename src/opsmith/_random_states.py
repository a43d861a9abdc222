"""Going back to earlier random draws, on the CPU and on the GPUs that are in use."""

from collections.abc import Iterator
from contextlib import contextmanager

from opsmith import _cuda, default_generator

States = list[tuple[int, int]]  # The CPU's seed and position, then each GPU's.


def random_states() -> States:
    gpus = range(_cuda.device_count() if _cuda.is_initialized() else 0)
    return [default_generator.__getstate__(), *map(_cuda.generator_state, gpus)]


def _restore(states: States) -> None:
    default_generator.__setstate__(states[0])
    for index, state in enumerate(states[1:]):
        _cuda.generator_state(index, state)


@contextmanager
def replaying(states: States) -> Iterator[None]:
    """The block draws from `states` on, and afterwards the generators are as it found them."""
    present = random_states()
    _restore(states)
    try:
        yield
    finally:
        _restore(present)
