"""Functions with a backward pass written in Python."""

from __future__ import annotations

from opsmith import Tensor, is_grad_enabled, no_grad
from opsmith._autograd import record_function

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NON_DIFFERENTIABLE, _WRITTEN_IN_PLACE = 1, 2  # The C ABI's flags.


class FunctionCtx:
    """What `forward` leaves for `backward`. Any other attribute may be set on it too."""

    def __init__(self, needs_input_grad: tuple[bool, ...]) -> None:
        self.needs_input_grad = needs_input_grad
        self._saved: tuple[Tensor | None, ...] | None = ()
        self._marks: dict[int, int] = {}  # Flags, by the id of a result.
        self._materialize_grads = True

    def save_for_backward(self, *tensors: Tensor | None) -> None:
        """Keeps tensors for `saved_tensors`, and notices if they are written to in between."""
        self._saved = tensors

    @property
    def saved_tensors(self) -> tuple[Any, ...]:
        if self._saved is None:
            raise RuntimeError("saved_tensors can be read only during backward")
        return self._saved

    def mark_dirty(self, *tensors: Tensor) -> None:
        """Says that these inputs were written in place. They must also be returned."""
        self._mark(tensors, _WRITTEN_IN_PLACE)

    def mark_non_differentiable(self, *tensors: Tensor) -> None:
        """Says that these results have no gradient."""
        self._mark(tensors, _NON_DIFFERENTIABLE)

    def set_materialize_grads(self, value: bool) -> None:
        """Whether `backward` gets zeros, rather than None, for a result that was not used."""
        self._materialize_grads = value

    def _mark(self, tensors: tuple[Tensor, ...], flag: int) -> None:
        for tensor in tensors:
            self._marks[id(tensor)] = self._marks.get(id(tensor), 0) | flag

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"the context has no attribute '{name}'; forward did not set it")

    if TYPE_CHECKING:

        def __setattr__(self, name: str, value: object) -> None: ...


class _Backward:
    """What the engine calls, with a gradient per result and then the saved tensors."""

    def __init__(
        self, function: type[Function], ctx: FunctionCtx, is_tensor: list[bool], result_count: int
    ) -> None:
        self.function, self.ctx, self.is_tensor, self.result_count = (
            function,
            ctx,
            is_tensor,
            result_count,
        )

    def __call__(self, *tensors: Tensor | None) -> tuple[Tensor | None, ...]:
        outer, self.ctx._saved = self.ctx._saved, tensors[self.result_count :]
        try:
            returned = self.function.backward(self.ctx, *tensors[: self.result_count])
        finally:
            self.ctx._saved = outer
        grads = returned if isinstance(returned, tuple) else (returned,)
        name, count = f"{self.function.__name__}.backward", len(self.is_tensor)
        if len(grads) < count or any(extra is not None for extra in grads[count:]):
            raise RuntimeError(f"{name} returned {len(grads)} gradients for {count} inputs")
        for index, (grad, is_tensor) in enumerate(zip(grads, self.is_tensor, strict=False)):
            if grad is not None and not is_tensor:
                raise RuntimeError(f"{name} returned a gradient for input {index}, not a tensor")
        return grads


class Function:
    """Subclass it with static `forward(ctx, *args)` and `backward(ctx, *grads)`, and call `apply`.

    With a static `setup_context(ctx, inputs, output)`, `forward` takes no `ctx`.
    """

    @staticmethod
    def forward(*args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError("an autograd.Function must define forward")

    @staticmethod
    def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Any) -> Any:
        raise NotImplementedError

    @staticmethod
    def backward(ctx: Any, *grad_outputs: Any) -> Any:
        raise NotImplementedError("an autograd.Function must define backward to be differentiated")

    @classmethod
    def apply(cls, *args: Any) -> Any:
        inputs = [argument if isinstance(argument, Tensor) else None for argument in args]
        ctx = FunctionCtx(tuple(x is not None and x.requires_grad for x in inputs))
        with no_grad():
            if cls.setup_context is Function.setup_context:
                output = cls.forward(ctx, *args)
            else:
                output = cls.forward(*args)
                cls.setup_context(ctx, args, output)
        if not (is_grad_enabled() and any(ctx.needs_input_grad)):
            return output

        outputs = output if isinstance(output, tuple) else (output,)
        returned = set(map(id, outputs))
        if any(
            flags & _WRITTEN_IN_PLACE and key not in returned for key, flags in ctx._marks.items()
        ):
            raise RuntimeError(
                f"{cls.__name__}.forward must return the tensors that it marks dirty"
            )
        # The node keeps them from here on, in a form that cannot make a cycle.
        saved, ctx._saved = ctx.saved_tensors, None
        recorded = record_function(
            f"{cls.__name__}Backward",
            _Backward(cls, ctx, [x is not None for x in inputs], len(outputs)),
            inputs,
            [result if isinstance(result, Tensor) else None for result in outputs],
            [ctx._marks.get(id(result), 0) for result in outputs],
            saved,
            ctx._materialize_grads,
        )
        results = tuple(
            old if new is None else new for new, old in zip(recorded, outputs, strict=True)
        )
        return results if isinstance(output, tuple) else results[0]
