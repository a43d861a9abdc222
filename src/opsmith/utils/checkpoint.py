"""Saving memory by running part of a model again in the backward pass."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, Any, Literal, TypeVar

import opsmith
from opsmith import Tensor
from opsmith._nested import map_tensors, tensors_in
from opsmith._random_states import random_states, replaying
from opsmith.autograd import Function, engine

if TYPE_CHECKING:
    from opsmith.nn import Sequential

__all__ = ["checkpoint", "checkpoint_sequential"]

_T = TypeVar("_T")
_Contexts = tuple[AbstractContextManager[object], AbstractContextManager[object]]

# An input of every segment, so that its parameters get gradients even if no argument needs one.
_ANCHOR = opsmith.zeros((), requires_grad=True)
engine.ANCHORS.append(_ANCHOR)


def _filled(pattern: Any, tensors: Iterable[Tensor]) -> Any:
    supply = iter(tensors)
    return map_tensors(pattern, lambda _: next(supply))


def _layouts(tensors: list[Tensor]) -> list[str]:
    return [f"{x.dtype} {list(x.shape)} on {x.device}" for x in tensors]


class _Segment:
    """A call to make now and again later. It holds no tensor: the node alone does."""

    def __init__(
        self,
        function: Callable[..., object],
        arguments: tuple[tuple[object, ...], dict[str, object]],
        contexts: _Contexts,
        same_draws: bool,
        is_checked: bool,
    ) -> None:
        self.function, self.pattern = function, map_tensors(arguments, lambda _: _ANCHOR)
        self.contexts, self.is_checked = contexts, is_checked
        self.random_states = random_states() if same_draws else None
        self.layouts: list[str] = []

    def _call(self, inputs: Iterable[Tensor], context: AbstractContextManager[object]) -> object:
        args, kwargs = _filled(self.pattern, inputs)
        with context:
            return self.function(*args, **kwargs)

    def run(self, inputs: Sequence[Tensor]) -> object:
        versions = [x._version for x in inputs]
        output = self._call(inputs, self.contexts[0])
        if versions != [x._version for x in inputs]:
            raise RuntimeError("checkpoint: the function wrote to an argument that it needs again")
        self.layouts = _layouts(tensors_in(output))
        return output

    def run_again(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        draws = replaying(self.random_states) if self.random_states else nullcontext()
        with draws, opsmith.enable_grad():
            results = tensors_in(self._call(inputs, self.contexts[1]))
        layouts = _layouts(results)
        if len(layouts) != len(self.layouts) or (self.is_checked and layouts != self.layouts):
            raise RuntimeError(
                f"checkpoint: the function gave {self.layouts}, but {layouts} when it ran again"
            )
        return results


class _Recompute(Function):
    """Its backward pass runs another, which adds to `.grad` of whatever the function reads."""

    @staticmethod
    def forward(
        ctx: Any, segment: _Segment, output: list[object], anchor: Tensor, *inputs: Tensor
    ) -> Any:
        ctx.segment = segment
        ctx.save_for_backward(*inputs)
        ctx.set_materialize_grads(False)
        output.append(segment.run(inputs))
        return tuple(tensors_in(output))

    @staticmethod
    def backward(ctx: Any, *seeds: Tensor | None) -> Any:
        if engine.IS_PARTIAL.get() or opsmith.is_grad_enabled():
            raise RuntimeError(
                "checkpoint: it needs a plain backward(), without inputs or create_graph, "
                "and does not work with autograd.grad"
            )
        saved = zip(ctx.saved_tensors, ctx.needs_input_grad[3:], strict=True)
        inputs = [x.detach().requires_grad_(needed) for x, needed in saved]
        results = ctx.segment.run_again(inputs)
        used = [i for i, seed in enumerate(seeds) if seed is not None and results[i].requires_grad]
        if used:  # Retained, since the function may read a tensor whose graph others need too.
            engine.backward([results[i] for i in used], [seeds[i] for i in used], retain_graph=True)
        return None, None, None, *(x.grad for x in inputs)


def checkpoint(
    function: Callable[..., _T],
    *args: Any,
    use_reentrant: bool | None = None,
    preserve_rng_state: bool = True,
    context_fn: Callable[[], _Contexts] = lambda: (nullcontext(), nullcontext()),
    determinism_check: Literal["default", "none"] = "default",
    debug: bool = False,
    early_stop: bool = True,
    **kwargs: Any,
) -> _T:
    """Calls `function`, and keeps only its arguments: the backward pass calls it again.

    With either value of `use_reentrant`, `backward()` gives the gradients of a plain call.
    `context_fn` gives a context manager for each of the two calls. `determinism_check` compares
    their results' shapes, dtypes and devices. `early_stop` is a permission, which is not used.
    """
    if determinism_check not in ("default", "none"):
        raise ValueError(
            f"checkpoint: determinism_check must be 'default' or 'none', got {determinism_check!r}"
        )
    if debug:
        raise NotImplementedError("checkpoint: debug=True is not supported; use opsmith.profiler")
    contexts = context_fn()
    if not opsmith.is_grad_enabled():
        with contexts[0]:
            return function(*args, **kwargs)
    is_checked = determinism_check == "default"
    segment = _Segment(function, (args, kwargs), contexts, preserve_rng_state, is_checked)
    output: list[object] = []
    results = _Recompute.apply(segment, output, _ANCHOR, *tensors_in((args, kwargs)))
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
