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
    "digamma",
    "erf",
    "erfc",
    "erfinv",
    "exp2",
    "expit",
    "expm1",
    "gammaln",
    "log1p",
    "log_softmax",
    "logit",
    "logsumexp",
    "polygamma",
    "psi",
    "round",
    "sinc",
    "softmax",
    "xlogy",
]

def digamma(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The derivative of `lgamma`."""
def erf(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The error function of each element."""
def erfc(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`1 - erf(x)`, accurate for large x."""
def erfinv(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `erf`, for elements from -1 to 1."""
def exp2(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """2 to the power of each element."""
def expit(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The logistic function, `1 / (1 + exp(-x))`."""
def expm1(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`exp(x) - 1`, accurate near zero."""
def gammaln(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The logarithm of the gamma function's magnitude."""
def log1p(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`log(1 + x)`, accurate near zero."""
def log_softmax(input: Tensor, dim: int, *, dtype: _dtype | None = None) -> Tensor:
    """Turns scores into log-probabilities along `dim`."""
def logit(input: Tensor, eps: float | None = None, *, out: Tensor | None = None) -> Tensor:
    """`log(x / (1 - x))`, the inverse of `sigmoid`. `eps` first keeps x that far from 0 and 1."""
def logsumexp(input: Tensor, dim: int | Sequence[int], keepdim: bool = False, *, out: Tensor | None = None) -> Tensor:
    """`log(sum(exp(input), dim))`, without overflow."""
def polygamma(n: int, input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The `n`th derivative of `digamma`."""
def psi(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Another name for `digamma`."""
@overload
def round(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Rounds each element to the nearest integer, and ties to the even one."""
@overload
def round(input: Tensor, *, decimals: int, out: Tensor | None = None) -> Tensor:
    """With `decimals`, rounds to that many places after the point, or if negative before it."""
def sinc(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`sin(pi * x) / (pi * x)`, and 1 at 0."""
def softmax(input: Tensor, dim: int, dtype: _dtype | None = None, *, out: Tensor | None = None) -> Tensor:
    """Turns scores into probabilities that sum to one along `dim`."""
def xlogy(input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN."""
