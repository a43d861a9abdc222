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
    "alpha_dropout",
    "alpha_dropout_",
    "dropout",
    "dropout1d",
    "dropout1d_",
    "dropout2d",
    "dropout2d_",
    "dropout3d",
    "dropout3d_",
    "dropout_",
    "feature_alpha_dropout",
    "feature_alpha_dropout_",
    "leaky_relu",
    "leaky_relu_",
    "linear",
    "relu",
    "relu_",
    "sigmoid",
    "tanh",
]

def alpha_dropout(input: Tensor, p: float = 0.5, training: bool = False, inplace: bool = False) -> Tensor:
    """Dropout for SELU networks, which keeps a mean of 0 and a variance of 1."""
def alpha_dropout_(input: Tensor, p: float = 0.5, training: bool = False) -> Tensor:
    """Dropout for SELU networks, which keeps a mean of 0 and a variance of 1. Works in place."""
def dropout(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """In training, zeroes each element with probability `p` and divides the rest by `1 - p`."""
def dropout1d(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """Dropout of whole channels of an input of shape (N, C, L) or (C, L)."""
def dropout1d_(input: Tensor, p: float = 0.5, training: bool = True) -> Tensor:
    """Dropout of whole channels of an input of shape (N, C, L) or (C, L). Works in place."""
def dropout2d(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """Dropout of whole channels of an input of shape (N, C, H, W). With fewer dimensions, the channels are still the second."""
def dropout2d_(input: Tensor, p: float = 0.5, training: bool = True) -> Tensor:
    """Dropout of whole channels of an input of shape (N, C, H, W). With fewer dimensions, the channels are still the second. Works in place."""
def dropout3d(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """Dropout of whole channels of an input of shape (N, C, D, H, W) or (C, D, H, W)."""
def dropout3d_(input: Tensor, p: float = 0.5, training: bool = True) -> Tensor:
    """Dropout of whole channels of an input of shape (N, C, D, H, W) or (C, D, H, W). Works in place."""
def dropout_(input: Tensor, p: float = 0.5, training: bool = True) -> Tensor:
    """In training, zeroes each element with probability `p` and divides the rest by `1 - p`. Works in place."""
def feature_alpha_dropout(input: Tensor, p: float = 0.5, training: bool = False, inplace: bool = False) -> Tensor:
    """`alpha_dropout` of whole channels, which are the second dimension."""
def feature_alpha_dropout_(input: Tensor, p: float = 0.5, training: bool = False) -> Tensor:
    """`alpha_dropout` of whole channels, which are the second dimension. Works in place."""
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
