"""Checks gradients against central finite differences."""

from __future__ import annotations

from itertools import product

import opsmith
from opsmith import Tensor

from . import engine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    # Keyed by the positions of an output and an input; indexed [output element][input element].
    Jacobians = dict[tuple[int, int], list[list[float]]]

_TINY = 1e-30  # Doubling a gradient is exact unless it underflowed.


class GradcheckError(RuntimeError):
    """A gradient disagrees with finite differences, or with itself."""


def gradcheck(
    func: Callable[..., object],
    inputs: Tensor | Sequence[object],
    *,
    eps: float = 1e-6,
    atol: float = 1e-5,
    rtol: float = 1e-3,
    raise_exception: bool = True,
    nondet_tol: float = 0.0,
) -> bool:
    """Checks the gradients of `func(*inputs)` for each input that requires grad.

    Each entry of the Jacobian must be within `atol + rtol * |numerical|`, and two backward
    passes must agree within `nondet_tol`. The defaults need float64. Inputs are moved by `eps`
    in place, then restored, so `func` may also reach them through a module or a closure.

    Returns True, or else raises `GradcheckError`; returns False if `raise_exception` is off.
    """
    arguments = _as_tuple(inputs)
    variables = _variables(arguments)
    if not eps > 0:
        raise ValueError(f"gradcheck: eps must be positive, got {eps}")

    def evaluate() -> dict[int, Tensor]:
        results = enumerate(_as_tuple(func(*arguments)))
        return {o: y for o, y in results if isinstance(y, Tensor) and y.dtype.is_floating_point}

    try:
        with opsmith.enable_grad():
            outputs = evaluate()
            if not outputs:
                raise ValueError("gradcheck: func returned no floating-point tensor to check")
            analytical = _analytical(outputs, variables, 1.0)
            # Doubling also exposes a backward that ignores its incoming gradient.
            repeated = _analytical(outputs, variables, 2.0)
            # As in PyTorch, an output without a gradient is exempt if another has one.
            checked = {o: y for o, y in outputs.items() if y.requires_grad} or outputs
            numerical = _numerical(evaluate, checked, variables, eps)
        for (o, i), expected in numerical.items():
            pair = (f"output {o}", outputs[o]), (f"input {i}", variables[i])
            _compare(analytical[o, i], expected, atol, rtol, "finite differences give", *pair)
            rival = "a second pass, with the incoming gradient doubled and the result halved, gives"
            _compare(analytical[o, i], repeated[o, i], nondet_tol + _TINY, 0.0, rival, *pair)
    except GradcheckError:
        if raise_exception:
            raise
        return False
    return True


def gradgradcheck(
    func: Callable[..., object],
    inputs: Tensor | Sequence[object],
    grad_outputs: Tensor | Sequence[Tensor] | None = None,
    *,
    eps: float = 1e-6,
    atol: float = 1e-5,
    rtol: float = 1e-3,
    raise_exception: bool = True,
    nondet_tol: float = 0.0,
) -> bool:
    """Checks second derivatives, by running `gradcheck` on the backward pass of `func`.

    `grad_outputs` has one tensor for each output that requires grad, and is random by default.
    """
    arguments = _as_tuple(inputs)
    variables = list(_variables(arguments).values())

    def evaluate() -> list[Tensor]:
        return [y for y in _as_tuple(func(*arguments)) if isinstance(y, Tensor) and y.requires_grad]

    with opsmith.enable_grad():
        outputs = evaluate()
    if not outputs:
        raise ValueError("gradgradcheck: no output of func requires grad")
    if grad_outputs is None:
        seeds = [opsmith.zeros_like(y).uniform_(-1, 1).requires_grad_() for y in outputs]
    else:
        seeds = list(_as_tuple(grad_outputs))
    if len(seeds) != len(outputs):
        raise ValueError(f"gradgradcheck: expected {len(outputs)} grad_outputs, got {len(seeds)}")

    def backward(*_: object) -> tuple[Tensor, ...]:
        grads = engine.grad(evaluate(), variables, seeds, create_graph=True, allow_unused=True)
        # Adding a zero that requires grad keeps a wrongly detached gradient from being exempt.
        return tuple(
            g + opsmith.zeros_like(g).requires_grad_() for g in grads if isinstance(g, Tensor)
        )

    return gradcheck(
        backward,
        (*arguments, *seeds),
        eps=eps,
        atol=atol,
        rtol=rtol,
        raise_exception=raise_exception,
        nondet_tol=nondet_tol,
    )


def _as_tuple(value: object) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, (tuple, list)) else (value,)


def _variables(arguments: tuple[object, ...]) -> dict[int, Tensor]:
    variables = {i: x for i, x in enumerate(arguments) if isinstance(x, Tensor) and x.requires_grad}
    if not variables:
        raise ValueError("gradcheck: at least one input must be a tensor that requires grad")
    for i, x in variables.items():
        if x.numel() and any(
            size > 1 and step == 0 for size, step in zip(x.shape, x.stride(), strict=True)
        ):
            raise RuntimeError(
                f"gradcheck: input {i} is expanded, so its elements cannot move one at a time; "
                "call contiguous() on it"
            )
        if x.dtype != opsmith.float64:
            import warnings

            message = f"gradcheck: input {i} is {x.dtype}; finite differences need float64"
            warnings.warn(message, stacklevel=3)
    return variables


def _indices(tensor: Tensor) -> Iterator[tuple[int, ...]]:
    return product(*map(range, tensor.shape))


def _flat(tensor: Tensor) -> list[float]:
    values: list[float] = tensor.detach().reshape(tensor.numel()).tolist()
    return values


def _analytical(
    outputs: dict[int, Tensor], variables: dict[int, Tensor], scale: float
) -> Jacobians:
    jacobians: Jacobians = {pair: [] for pair in product(outputs, variables)}
    for o, y in outputs.items():
        for index in _indices(y):
            grads: Sequence[Tensor | None] = [None] * len(variables)
            if y.requires_grad:
                seed = opsmith.zeros_like(y)
                seed[index].fill_(scale)
                grads = engine.grad(
                    y, list(variables.values()), seed, retain_graph=True, allow_unused=True
                )
            for (i, x), grad in zip(variables.items(), grads, strict=True):
                if grad is not None and (grad.shape != x.shape or grad.dtype != x.dtype):
                    raise GradcheckError(
                        f"gradcheck: input {i} is {x.dtype} {list(x.shape)}, "
                        f"but its gradient is {grad.dtype} {list(grad.shape)}"
                    )
                row = [0.0] * x.numel() if grad is None else [g / scale for g in _flat(grad)]
                jacobians[o, i].append(row)
    return jacobians


def _numerical(
    evaluate: Callable[[], dict[int, Tensor]],
    outputs: dict[int, Tensor],
    variables: dict[int, Tensor],
    eps: float,
) -> Jacobians:
    def values_at(element: Tensor, value: float) -> dict[int, list[float]]:
        element.fill_(value)
        return {o: _flat(y) for o, y in evaluate().items()}

    jacobians: Jacobians = {
        (o, i): [[] for _ in range(y.numel())] for o, y in outputs.items() for i in variables
    }
    for i, x in variables.items():
        for index, centre in zip(_indices(x), _flat(x), strict=True):
            element = x.data[index]  # Writes through `data` leave the caller's graphs valid.
            try:
                above, below = values_at(element, centre + eps), values_at(element, centre - eps)
            finally:
                element.fill_(centre)
            for o in outputs:
                for row, high, low in zip(jacobians[o, i], above[o], below[o], strict=True):
                    row.append((high - low) / (2 * eps))
    return jacobians


def _compare(
    actual: list[list[float]],
    expected: list[list[float]],
    atol: float,
    rtol: float,
    rival: str,
    output: tuple[str, Tensor],
    input: tuple[str, Tensor],
) -> None:
    for at_output, got_row, wanted_row in zip(_indices(output[1]), actual, expected, strict=True):
        for at_input, got, wanted in zip(_indices(input[1]), got_row, wanted_row, strict=True):
            if not abs(got - wanted) <= atol + rtol * abs(wanted):  # NaN fails too.
                raise GradcheckError(
                    f"gradcheck: Jacobian mismatch for {output[0]} at {list(at_output)} with "
                    f"respect to {input[0]} at {list(at_input)}: backward gives {got!r}, "
                    f"but {rival} {wanted!r}"
                )
