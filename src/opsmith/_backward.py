"""A backward pass from several tensors, or for chosen inputs."""

from __future__ import annotations

from collections.abc import Mapping
from contextvars import ContextVar

from opsmith import Tensor
from opsmith._autograd import differentiate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TypeVar

    _T = TypeVar("_T")
    Tensors = Tensor | Iterable[Tensor]
    Seeds = Tensor | Iterable[Tensor | None] | None

# A checkpoint hides its parameters from the graph, so a pass for chosen inputs would miss their
# share. Such a pass also asks for the checkpoints' anchor, so that each one is reached and refuses.
ANCHORS: list[Tensor] = []
IS_PARTIAL = ContextVar("IS_PARTIAL", default=False)


def run_pass(
    roots: tuple[Tensor, ...],
    given: Seeds,
    wanted: tuple[Tensor, ...],
    retain_graph: bool | None,
    create_graph: bool,
    accumulate: bool,
) -> tuple[Tensor | None, ...]:
    seeds = (None,) * len(roots) if given is None else as_tuple(given)
    asked = wanted and (*wanted, *ANCHORS)
    outer = IS_PARTIAL.set(bool(wanted))
    try:
        found = differentiate(roots, seeds, asked, retain_graph, create_graph, accumulate)
    finally:
        IS_PARTIAL.reset(outer)
    return found[: len(wanted)]


def as_tuple(tensors: Tensor | Mapping[str, _T] | Iterable[_T]) -> tuple[Tensor | _T, ...]:
    if isinstance(tensors, Tensor):
        return (tensors,)
    return tuple(tensors.values() if isinstance(tensors, Mapping) else tensors)


def backward(
    tensors: Tensors,
    grad_tensors: Seeds = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    *,
    inputs: Tensors | Mapping[str, Tensor] | None = None,
) -> None:
    """Adds the gradients of `tensors` to `.grad` of the leaves they depend on, or of `inputs`."""
    roots, wanted = as_tuple(tensors), () if inputs is None else as_tuple(inputs)
    if inputs is not None and not wanted:
        raise RuntimeError("backward: 'inputs' cannot be empty")
    run_pass(roots, grad_tensors, wanted, retain_graph, create_graph, True)
