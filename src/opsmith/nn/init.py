"""Initialisers. Each fills a tensor in place, outside autograd, and returns it."""

from __future__ import annotations

import math

import opsmith

from ._checks import check_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypeVar

    from opsmith import Generator, Tensor

    _T = TypeVar("_T", bound=Tensor)
    Mode = Literal["fan_in", "fan_out"]
    Nonlinearity = Literal[
        "linear",
        "conv1d",
        "conv2d",
        "conv3d",
        "conv_transpose1d",
        "conv_transpose2d",
        "conv_transpose3d",
        "sigmoid",
        "tanh",
        "relu",
        "leaky_relu",
        "selu",
    ]

_GAINS = {
    **{f"{conv}{n}d": 1.0 for conv in ("conv", "conv_transpose") for n in (1, 2, 3)},
    "linear": 1.0,
    "sigmoid": 1.0,
    "tanh": 5 / 3,
    "relu": math.sqrt(2),
    "selu": 3 / 4,
}
_BOUND_PER_STD = math.sqrt(3)  # Of a uniform distribution around zero.


def calculate_gain(nonlinearity: Nonlinearity, param: float | None = None) -> float:
    """The factor on a weight's deviation that makes up for `nonlinearity`.

    `param` is the negative slope of `"leaky_relu"`, 0.01 by default; no other gain has one.
    """
    check_choice("calculate_gain", "nonlinearity", nonlinearity, (*_GAINS, "leaky_relu"))
    if nonlinearity != "leaky_relu":
        return _GAINS[nonlinearity]
    slope = 0.01 if param is None else param
    if isinstance(slope, bool) or not isinstance(slope, (int, float)):
        raise ValueError(f"calculate_gain: the negative slope must be a number, got {slope!r}")
    return math.sqrt(2 / (1 + slope**2))


def uniform_(tensor: _T, a: float = 0.0, b: float = 1.0, generator: Generator | None = None) -> _T:
    """Draws uniformly from `[a, b)`."""
    with opsmith.no_grad():
        tensor.uniform_(a, b, generator=generator)
    return tensor


def normal_(
    tensor: _T, mean: float = 0.0, std: float = 1.0, generator: Generator | None = None
) -> _T:
    """Draws from a normal distribution."""
    with opsmith.no_grad():
        tensor.normal_(mean, std, generator=generator)
    return tensor


def constant_(tensor: _T, val: float) -> _T:
    """Fills with `val`."""
    with opsmith.no_grad():
        tensor.fill_(val)
    return tensor


def zeros_(tensor: _T) -> _T:
    """Fills with zeros."""
    return constant_(tensor, 0)


def ones_(tensor: _T) -> _T:
    """Fills with ones."""
    return constant_(tensor, 1)


def xavier_uniform_(tensor: _T, gain: float = 1.0, generator: Generator | None = None) -> _T:
    """Draws uniformly with deviation `gain * sqrt(2 / (fan_in + fan_out))`."""
    bound = _BOUND_PER_STD * _xavier_std("xavier_uniform_", tensor, gain)
    return uniform_(tensor, -bound, bound, generator)


def xavier_normal_(tensor: _T, gain: float = 1.0, generator: Generator | None = None) -> _T:
    """Draws normally with deviation `gain * sqrt(2 / (fan_in + fan_out))`."""
    return normal_(tensor, 0.0, _xavier_std("xavier_normal_", tensor, gain), generator)


def kaiming_uniform_(
    tensor: _T,
    a: float = 0,
    mode: Mode = "fan_in",
    nonlinearity: Nonlinearity = "leaky_relu",
    generator: Generator | None = None,
) -> _T:
    """Draws uniformly with deviation `calculate_gain(nonlinearity, a) / sqrt(fan)`."""
    bound = _BOUND_PER_STD * _kaiming_std("kaiming_uniform_", tensor, a, mode, nonlinearity)
    return uniform_(tensor, -bound, bound, generator)


def kaiming_normal_(
    tensor: _T,
    a: float = 0,
    mode: Mode = "fan_in",
    nonlinearity: Nonlinearity = "leaky_relu",
    generator: Generator | None = None,
) -> _T:
    """Draws normally with deviation `calculate_gain(nonlinearity, a) / sqrt(fan)`."""
    std = _kaiming_std("kaiming_normal_", tensor, a, mode, nonlinearity)
    return normal_(tensor, 0.0, std, generator)


def _fans(caller: str, tensor: Tensor) -> tuple[int, int]:
    shape = list(tensor.shape)
    if len(shape) < 2:
        raise ValueError(f"{caller}: expected at least 2 dimensions, got shape {shape}")
    outputs, inputs, *kernel = shape
    # A fan of zero means an empty tensor, for which any finite deviation will do.
    return max(inputs * math.prod(kernel), 1), max(outputs * math.prod(kernel), 1)


def _xavier_std(caller: str, tensor: Tensor, gain: float) -> float:
    return gain * math.sqrt(2 / sum(_fans(caller, tensor)))


def _kaiming_std(
    caller: str, tensor: Tensor, a: float, mode: Mode, nonlinearity: Nonlinearity
) -> float:
    check_choice(caller, "mode", mode, ("fan_in", "fan_out"))
    fan_in, fan_out = _fans(caller, tensor)
    return calculate_gain(nonlinearity, a) / math.sqrt(fan_in if mode == "fan_in" else fan_out)
