from collections.abc import Callable, Sequence
from typing import final

from typing_extensions import Self

from opsmith._core import Tensor

@final
class Node:
    """One step of the backward pass."""

    def name(self) -> str: ...
    @property
    def next_functions(self) -> tuple[tuple[Node | None, int], ...]:
        """For each input, the node that takes its gradient, and as which of its results."""

@final
class RemovableHandle:
    """Takes a hook off again. It does not keep the graph alive."""

    def remove(self) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...

def is_grad_enabled() -> bool:
    """Whether this thread records ops for gradients."""

def is_inference_mode_enabled() -> bool:
    """Whether this thread is inside `inference_mode`."""

def exchange_grad_mode(enabled: bool) -> bool: ...
def exchange_inference_mode(enabled: bool) -> bool: ...
def is_accumulating() -> bool:
    """Whether this thread is in a pass that adds to `.grad`."""

def after_backward(callback: Callable[[bool], object]) -> None:
    """Calls `callback(succeeded)` when this thread's outermost `backward` ends."""

def differentiate(
    roots: Sequence[Tensor],
    seeds: Sequence[Tensor | None],
    inputs: Sequence[Tensor],
    retain_graph: bool | None,
    create_graph: bool,
    accumulate: bool,
) -> tuple[Tensor | None, ...]: ...
def record_function(
    name: str,
    backward: Callable[..., Sequence[Tensor | None]],
    inputs: Sequence[Tensor | None],
    results: Sequence[Tensor | None],
    flags: Sequence[int],
    saved: Sequence[Tensor | None],
    materialize_grads: bool,
) -> tuple[Tensor | None, ...]: ...
