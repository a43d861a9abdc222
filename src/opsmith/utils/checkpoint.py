"""Saving memory by running part of a model again in the backward pass."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING, Any, TypeVar

import opsmith
from opsmith import Tensor
from opsmith._random_states import random_states, replaying
from opsmith.autograd import Function, engine

if TYPE_CHECKING:
    from opsmith.nn import Sequential

__all__ = ["checkpoint", "checkpoint_sequential"]

_T = TypeVar("_T")

# An input of every segment, so that its parameters get gradients even if no argument needs one.
_ANCHOR = opsmith.zeros((), requires_grad=True)
engine.ANCHORS.append(_ANCHOR)


def _map_tensors(value: Any, change: Callable[[Tensor], object]) -> Any:
    """`value` with each tensor replaced, inside tuples, lists and dicts too."""
    if isinstance(value, Tensor):
        return change(value)
    if isinstance(value, tuple | list):
        items = [_map_tensors(item, change) for item in value]
        if all(new is old for new, old in zip(items, value, strict=True)):
            return value  # A Size, for one.
        return getattr(value, "_make", type(value))(items)
    if isinstance(value, dict):
        changed = value.copy()
        changed.update({key: _map_tensors(item, change) for key, item in value.items()})
        return changed
    return value


def _tensors_in(value: object) -> list[Tensor]:
    found: list[Tensor] = []

    def note(x: Tensor) -> Tensor:
        found.append(x)
        return x

    _map_tensors(value, note)
    return found


class _Recompute(Function):
    """Its backward pass runs another, which adds to `.grad` of whatever the function reads."""

    @staticmethod
    def forward(
        ctx: Any,
        call: Callable[[Iterable[Tensor]], object],
        output: list[object],
        same_draws: bool,
        anchor: Tensor,
        *inputs: Tensor,
    ) -> Any:
        ctx.call, ctx.random_states = call, random_states() if same_draws else None
        ctx.save_for_backward(*inputs)
        ctx.set_materialize_grads(False)
        versions = [x._version for x in inputs]
        output.append(call(inputs))
        if versions != [x._version for x in inputs]:
            raise RuntimeError("checkpoint: the function wrote to an argument that it needs again")
        return tuple(_tensors_in(output))

    @staticmethod
    def backward(ctx: Any, *seeds: Tensor | None) -> Any:
        if engine.IS_PARTIAL.get() or opsmith.is_grad_enabled():
            raise RuntimeError(
                "checkpoint: it needs a plain backward(), without inputs or create_graph, "
                "and does not work with autograd.grad"
            )
        saved = zip(ctx.saved_tensors, ctx.needs_input_grad[4:], strict=True)
        inputs = [x.detach().requires_grad_(needed) for x, needed in saved]
        draws = replaying(ctx.random_states) if ctx.random_states else nullcontext()
        with draws, opsmith.enable_grad():
            results = _tensors_in(ctx.call(inputs))
        if len(results) != len(seeds):
            raise RuntimeError("checkpoint: the function gave other results when it ran again")
        used = [i for i, seed in enumerate(seeds) if seed is not None and results[i].requires_grad]
        if used:  # Retained, since the function may read a tensor whose graph others need too.
            engine.backward([results[i] for i in used], [seeds[i] for i in used], retain_graph=True)
        return None, None, None, None, *(x.grad for x in inputs)


def _filled(pattern: Any, tensors: Iterable[Tensor]) -> Any:
    supply = iter(tensors)
    return _map_tensors(pattern, lambda _: next(supply))


def checkpoint(
    function: Callable[..., _T],
    *args: Any,
    use_reentrant: bool | None = None,
    preserve_rng_state: bool = True,
    **kwargs: Any,
) -> _T:
    """Calls `function`, and keeps only its arguments: the backward pass calls it again.

    With either value of `use_reentrant`, `backward()` gives the gradients of a plain call.
    """
    if not opsmith.is_grad_enabled():
        return function(*args, **kwargs)
    pattern = _map_tensors((args, kwargs), lambda _: _ANCHOR)  # The node alone holds the tensors.

    def call(tensors: Iterable[Tensor]) -> _T:
        positional, named = _filled(pattern, tensors)
        return function(*positional, **named)

    output: list[object] = []
    inputs = _tensors_in((args, kwargs))
    results = _Recompute.apply(call, output, preserve_rng_state, _ANCHOR, *inputs)
    linked: _T = _filled(output[0], results)
    return linked


def checkpoint_sequential(
    functions: Sequential | Sequence[Callable[[Any], Any]],
    segments: int,
    input: Any,
    use_reentrant: bool | None = None,
    *,
    preserve_rng_state: bool = True,
) -> Any:
    """Runs a chain of layers in `segments` parts, and checkpoints all but the last."""
    layers: list[Callable[[Any], Any]] = [*functions]
    if not 1 <= segments <= len(layers):
        raise ValueError(
            f"checkpoint_sequential: segments must be from 1 to {len(layers)}, got {segments}"
        )

    def run(start: int, stop: int, x: Any) -> Any:
        for layer in layers[start:stop]:
            x = layer(x)
        return x

    size = len(layers) // segments
    last = size * (segments - 1)
    for start in range(0, last, size):
        input = checkpoint(run, start, start + size, input, preserve_rng_state=preserve_rng_state)
    return run(last, len(layers), input)
