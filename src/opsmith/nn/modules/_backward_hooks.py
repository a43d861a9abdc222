"""Puts a node before and after one call of a module, from which its backward hooks run."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from opsmith import Tensor, zeros
from opsmith.autograd import Function, FunctionCtx

Grads = tuple[Tensor | None, ...]
BackwardHook = Callable[..., Sequence[Tensor | None] | None]


class _Watch(Function):
    """Copies tensors, and passes their gradients through `edit`.

    With views, a write in place, as by `ReLU(inplace=True)`, would take this node off the graph.
    """

    @staticmethod
    def forward(ctx: FunctionCtx, edit: Callable[[Grads], Grads], *tensors: Tensor) -> Grads:
        ctx.edit = edit
        ctx.set_materialize_grads(False)
        return tuple(tensor.clone() for tensor in tensors)

    @staticmethod
    def backward(ctx: FunctionCtx, *grads: Tensor | None) -> Grads:
        return None, *ctx.edit(grads)


def _watch(values: tuple[object, ...], edit: Callable[[Grads], Grads]) -> tuple[object, ...]:
    """`edit` gets and gives a gradient per value, None where there is none."""
    tracked = {i: x for i, x in enumerate(values) if isinstance(x, Tensor) and x.requires_grad}
    if not tracked:
        return values
    positions, count = list(tracked), len(values)  # The node must not keep the tensors alive.

    def edit_tracked(grads: Grads) -> Grads:
        by_position = dict(zip(positions, grads, strict=True))
        edited = edit(tuple(map(by_position.get, range(count))))
        return tuple(edited[i] for i in positions)

    copies = dict(zip(positions, _Watch.apply(edit_tracked, *tracked.values()), strict=True))
    return tuple(copies.get(i, value) for i, value in enumerate(values))


class BackwardHooks:
    def __init__(
        self, module: object, before: list[BackwardHook], after: list[BackwardHook]
    ) -> None:
        self._module, self._before, self._after = module, before, after
        self._input_count, self._watches_inputs = 0, False
        self._versions: dict[int, int] = {}  # Of the copied arguments, by position.
        self._zeros: dict[int, Callable[[], Tensor]] = {}  # For an argument that gets no gradient.
        self._grad_output: Grads | None = None

    def watch_inputs(self, args: tuple[object, ...]) -> tuple[object, ...]:
        watched = _watch(args, self._on_inputs) if self._after else args
        self._input_count, self._watches_inputs = len(args), watched is not args
        for i, x in enumerate(watched if self._watches_inputs else ()):
            if isinstance(x, Tensor):
                self._zeros[i] = partial(zeros, x.shape, dtype=x.dtype, device=x.device)
                if x is not args[i]:
                    self._versions[i] = x._version
        return watched

    def repeat_writes(self, given: tuple[Any, ...], watched: tuple[Any, ...]) -> None:
        """What `forward` wrote to the copy of an argument was meant for the argument."""
        for i, version in self._versions.items():
            if watched[i]._version != version:
                given[i].copy_(watched[i])

    def watch_output(self, output: object) -> object:
        if isinstance(output, Tensor):
            return _watch((output,), self._on_outputs)[0]
        if not isinstance(output, tuple):
            return output
        return getattr(output, "_make", type(output))(_watch(output, self._on_outputs))

    def _on_outputs(self, grads: Grads) -> Grads:
        for hook in self._before:
            grads = self._replaced(grads, hook(self._module, grads))
        self._grad_output = grads if self._after else None
        if not self._watches_inputs:
            self._on_inputs((None,) * self._input_count)
        return grads

    def _on_inputs(self, grads: Grads) -> Grads:
        # None means that the gradient came by another way than the outputs, as in a second pass.
        grad_output, self._grad_output = self._grad_output, None
        if grad_output is not None:
            grads = tuple(
                self._zeros[i]() if grad is None and i in self._zeros else grad
                for i, grad in enumerate(grads)
            )
            for hook in self._after:
                grads = self._replaced(grads, hook(self._module, grads, grad_output))
        return grads

    def _replaced(self, grads: Grads, result: Sequence[Tensor | None] | None) -> Grads:
        if result is None:
            return grads
        if not isinstance(result, (tuple, list)) or len(result) != len(grads):
            got = len(result) if isinstance(result, (tuple, list)) else type(result).__name__
            raise RuntimeError(
                f"a backward hook of {type(self._module).__name__} must return None or a tuple "
                f"of {len(grads)} gradients, got {got}"
            )
        return tuple(result)
