# Generated from the op schema. Edit that and run scripts/generate.
# The first overload that fits wins, as at run time, and == gives a Tensor.
# mypy: disable-error-code="overload-overlap, overload-cannot-match, override"
from collections.abc import Sequence
from typing import Literal, overload

from typing_extensions import Self

from opsmith import return_types
from opsmith._core import Generator, Tensor
from opsmith._core import device as _device
from opsmith._core import dtype as _dtype
from opsmith._core import layout as _layout
from opsmith._core import memory_format as _memory_format

__all__ = [
    "leaky_relu",
    "leaky_relu_",
    "linear",
    "relu",
    "relu_",
    "sigmoid",
    "tanh",
]

def leaky_relu(input: Tensor, negative_slope: float = 0.01, inplace: bool = False) -> Tensor:
    """Keeps positive elements and scales the others by `negative_slope`."""
def leaky_relu_(input: Tensor, negative_slope: float = 0.01) -> Tensor:
    """Keeps positive elements and scales the others by `negative_slope`. Works in place."""
def linear(input: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`input @ weight.T + bias`."""
def relu(input: Tensor, inplace: bool = False) -> Tensor:
    """Replaces negative elements with zero."""
def relu_(input: Tensor) -> Tensor:
    """Replaces negative elements with zero. Works in place."""
def sigmoid(input: Tensor) -> Tensor:
    """The logistic function, `1 / (1 + exp(-x))`."""
def tanh(input: Tensor) -> Tensor:
    """The hyperbolic tangent of each element."""
