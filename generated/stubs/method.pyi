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

class TensorMethods:
    def __add__(self, other: Tensor | float, /) -> Tensor: ...
    def __radd__(self, other: Tensor | float, /) -> Tensor: ...
    def __iadd__(self, other: Tensor | float, /) -> Self: ...
    def __sub__(self, other: Tensor | float, /) -> Tensor: ...
    def __rsub__(self, other: Tensor | float, /) -> Tensor: ...
    def __isub__(self, other: Tensor | float, /) -> Self: ...
    def __mul__(self, other: Tensor | float, /) -> Tensor: ...
    def __rmul__(self, other: Tensor | float, /) -> Tensor: ...
    def __imul__(self, other: Tensor | float, /) -> Self: ...
    def __truediv__(self, other: Tensor | float, /) -> Tensor: ...
    def __rtruediv__(self, other: Tensor | float, /) -> Tensor: ...
    def __itruediv__(self, other: Tensor | float, /) -> Self: ...
    def __pos__(self) -> Tensor: ...
    def __neg__(self) -> Tensor: ...
    def __abs__(self) -> Tensor: ...
    def __pow__(self, other: Tensor | float, /) -> Tensor: ...
    def __rpow__(self, other: Tensor | float, /) -> Tensor: ...
    def __ipow__(self, other: Tensor | float, /) -> Self: ...
    def __eq__(self, other: Tensor | float, /) -> Tensor: ...
    def __ne__(self, other: Tensor | float, /) -> Tensor: ...
    def __lt__(self, other: Tensor | float, /) -> Tensor: ...
    def __le__(self, other: Tensor | float, /) -> Tensor: ...
    def __gt__(self, other: Tensor | float, /) -> Tensor: ...
    def __ge__(self, other: Tensor | float, /) -> Tensor: ...
    def __floordiv__(self, other: Tensor | float, /) -> Tensor: ...
    def __rfloordiv__(self, other: Tensor | float, /) -> Tensor: ...
    def __ifloordiv__(self, other: Tensor | float, /) -> Self: ...
    def __mod__(self, other: Tensor | float, /) -> Tensor: ...
    def __rmod__(self, other: Tensor | float, /) -> Tensor: ...
    def __imod__(self, other: Tensor | float, /) -> Self: ...
    def __and__(self, other: Tensor | float, /) -> Tensor: ...
    def __rand__(self, other: Tensor | float, /) -> Tensor: ...
    def __iand__(self, other: Tensor | float, /) -> Self: ...
    def __or__(self, other: Tensor | float, /) -> Tensor: ...
    def __ror__(self, other: Tensor | float, /) -> Tensor: ...
    def __ior__(self, other: Tensor | float, /) -> Self: ...
    def __xor__(self, other: Tensor | float, /) -> Tensor: ...
    def __rxor__(self, other: Tensor | float, /) -> Tensor: ...
    def __ixor__(self, other: Tensor | float, /) -> Self: ...
    def __invert__(self) -> Tensor: ...
    def __lshift__(self, other: Tensor | float, /) -> Tensor: ...
    def __rlshift__(self, other: Tensor | float, /) -> Tensor: ...
    def __ilshift__(self, other: Tensor | float, /) -> Self: ...
    def __rshift__(self, other: Tensor | float, /) -> Tensor: ...
    def __rrshift__(self, other: Tensor | float, /) -> Tensor: ...
    def __irshift__(self, other: Tensor | float, /) -> Self: ...
    def __matmul__(self, other: Tensor, /) -> Tensor: ...
    def __rmatmul__(self, other: Tensor, /) -> Tensor: ...
    def abs(self) -> Tensor:
        """The magnitude of each element."""
    def abs_(self) -> Self:
        """The magnitude of each element. Works in place."""
    def absolute(self) -> Tensor:
        """The magnitude of each element."""
    def absolute_(self) -> Self:
        """The magnitude of each element. Works in place."""
    def acos(self) -> Tensor:
        """The inverse cosine of each element, in radians."""
    def acos_(self) -> Self:
        """The inverse cosine of each element, in radians. Works in place."""
    def acosh(self) -> Tensor:
        """The inverse hyperbolic cosine of each element."""
    def acosh_(self) -> Self:
        """The inverse hyperbolic cosine of each element. Works in place."""
    def add(self, other: Tensor | float, *, alpha: float = 1) -> Tensor:
        """Adds `other`, scaled by `alpha`."""
    def add_(self, other: Tensor | float, *, alpha: float = 1) -> Self:
        """Adds `other`, scaled by `alpha`. Works in place."""
    def addbmm(self, batch1: Tensor, batch2: Tensor, *, beta: float = 1, alpha: float = 1) -> Tensor:
        """`beta * input + alpha * (batch1 @ batch2).sum(0)`. With a `beta` of 0, `input` is not read."""
    def addbmm_(self, batch1: Tensor, batch2: Tensor, *, beta: float = 1, alpha: float = 1) -> Self:
        """`beta * input + alpha * (batch1 @ batch2).sum(0)`. With a `beta` of 0, `input` is not read. Works in place."""
    def addcdiv(self, tensor1: Tensor, tensor2: Tensor, *, value: float = 1) -> Tensor:
        """Adds `value * tensor1 / tensor2`."""
    def addcdiv_(self, tensor1: Tensor, tensor2: Tensor, *, value: float = 1) -> Self:
        """Adds `value * tensor1 / tensor2`. Works in place."""
    def addcmul(self, tensor1: Tensor, tensor2: Tensor, *, value: float = 1) -> Tensor:
        """Adds `value * tensor1 * tensor2`."""
    def addcmul_(self, tensor1: Tensor, tensor2: Tensor, *, value: float = 1) -> Self:
        """Adds `value * tensor1 * tensor2`. Works in place."""
    def addmm(self, mat1: Tensor, mat2: Tensor, *, beta: float = 1, alpha: float = 1) -> Tensor:
        """`beta * input + alpha * (mat1 @ mat2)`. With a `beta` of 0, `input` is not read."""
    def addmm_(self, mat1: Tensor, mat2: Tensor, *, beta: float = 1, alpha: float = 1) -> Self:
        """`beta * input + alpha * (mat1 @ mat2)`. With a `beta` of 0, `input` is not read. Works in place."""
    def addmv(self, mat: Tensor, vec: Tensor, *, beta: float = 1, alpha: float = 1) -> Tensor:
        """`beta * input + alpha * (mat @ vec)`. With a `beta` of 0, `input` is not read."""
    def addmv_(self, mat: Tensor, vec: Tensor, *, beta: float = 1, alpha: float = 1) -> Self:
        """`beta * input + alpha * (mat @ vec)`. With a `beta` of 0, `input` is not read. Works in place."""
    def addr(self, vec1: Tensor, vec2: Tensor, *, beta: float = 1, alpha: float = 1) -> Tensor:
        """`beta * input + alpha * outer(vec1, vec2)`. With a `beta` of 0, `input` is not read."""
    def addr_(self, vec1: Tensor, vec2: Tensor, *, beta: float = 1, alpha: float = 1) -> Self:
        """`beta * input + alpha * outer(vec1, vec2)`. With a `beta` of 0, `input` is not read. Works in place."""
    def adjoint(self) -> Tensor:
        """Swaps the last two dimensions."""
    def all(self, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
        """Whether every element, of the whole tensor or along `dim`, is true."""
    def allclose(self, other: Tensor, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False) -> bool:
        """Whether `isclose` holds for every element."""
    def amax(self, dim: int | Sequence[int] | None = (), keepdim: bool = False) -> Tensor:
        """The largest element along `dim`. Ties share the gradient."""
    def amin(self, dim: int | Sequence[int] | None = (), keepdim: bool = False) -> Tensor:
        """The smallest element along `dim`. Ties share the gradient."""
    def aminmax(self, *, dim: int | None = None, keepdim: bool = False) -> return_types.aminmax:
        """The smallest and the largest element, of the whole tensor or along `dim`."""
    def any(self, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
        """Whether some element, of the whole tensor or along `dim`, is true."""
    def arccos(self) -> Tensor:
        """The inverse cosine of each element, in radians."""
    def arccos_(self) -> Self:
        """The inverse cosine of each element, in radians. Works in place."""
    def arccosh(self) -> Tensor:
        """The inverse hyperbolic cosine of each element."""
    def arccosh_(self) -> Self:
        """The inverse hyperbolic cosine of each element. Works in place."""
    def arcsin(self) -> Tensor:
        """The inverse sine of each element, in radians."""
    def arcsin_(self) -> Self:
        """The inverse sine of each element, in radians. Works in place."""
    def arcsinh(self) -> Tensor:
        """The inverse hyperbolic sine of each element."""
    def arcsinh_(self) -> Self:
        """The inverse hyperbolic sine of each element. Works in place."""
    def arctan(self) -> Tensor:
        """The inverse tangent of each element, in radians."""
    def arctan2(self, other: Tensor) -> Tensor:
        """The angle of the point whose y is `input` and whose x is `other`, from -pi to pi."""
    def arctan2_(self, other: Tensor) -> Self:
        """The angle of the point whose y is `input` and whose x is `other`, from -pi to pi. Works in place."""
    def arctan_(self) -> Self:
        """The inverse tangent of each element, in radians. Works in place."""
    def arctanh(self) -> Tensor:
        """The inverse hyperbolic tangent of each element."""
    def arctanh_(self) -> Self:
        """The inverse hyperbolic tangent of each element. Works in place."""
    def argmax(self, dim: int | None = None, keepdim: bool = False) -> Tensor:
        """The index of the first largest element, in the flattened tensor or along `dim`. A NaN wins."""
    def argmin(self, dim: int | None = None, keepdim: bool = False) -> Tensor:
        """The index of the first smallest element, in the flattened tensor or along `dim`. A NaN wins."""
    @overload
    def argsort(self, dim: int = -1, descending: bool = False) -> Tensor:
        """The indices that put the elements in order along `dim`. Ties keep their order, and NaN is the largest."""
    @overload
    def argsort(self, *, stable: bool, dim: int = -1, descending: bool = False) -> Tensor:
        """The same. Every sort is stable."""
    def argwhere(self) -> Tensor:
        """The indices of the elements that are not zero, a row for each."""
    def as_strided(self, size: Sequence[int], stride: Sequence[int], storage_offset: int | None = None) -> Tensor:
        """A view of the tensor's storage with any sizes, strides and offset."""
    def asin(self) -> Tensor:
        """The inverse sine of each element, in radians."""
    def asin_(self) -> Self:
        """The inverse sine of each element, in radians. Works in place."""
    def asinh(self) -> Tensor:
        """The inverse hyperbolic sine of each element."""
    def asinh_(self) -> Self:
        """The inverse hyperbolic sine of each element. Works in place."""
    def atan(self) -> Tensor:
        """The inverse tangent of each element, in radians."""
    def atan2(self, other: Tensor) -> Tensor:
        """The angle of the point whose y is `input` and whose x is `other`, from -pi to pi."""
    def atan2_(self, other: Tensor) -> Self:
        """The angle of the point whose y is `input` and whose x is `other`, from -pi to pi. Works in place."""
    def atan_(self) -> Self:
        """The inverse tangent of each element, in radians. Works in place."""
    def atanh(self) -> Tensor:
        """The inverse hyperbolic tangent of each element."""
    def atanh_(self) -> Self:
        """The inverse hyperbolic tangent of each element. Works in place."""
    def baddbmm(self, batch1: Tensor, batch2: Tensor, *, beta: float = 1, alpha: float = 1) -> Tensor:
        """`beta * input + alpha * (batch1 @ batch2)`. With a `beta` of 0, `input` is not read."""
    def baddbmm_(self, batch1: Tensor, batch2: Tensor, *, beta: float = 1, alpha: float = 1) -> Self:
        """`beta * input + alpha * (batch1 @ batch2)`. With a `beta` of 0, `input` is not read. Works in place."""
    @overload
    def bernoulli(self, *, generator: Generator | None = None) -> Tensor:
        """Ones, with the probabilities in `input`, and zeros."""
    @overload
    def bernoulli(self, p: float, *, generator: Generator | None = None) -> Tensor:
        """With `p`, a tensor like `input` in which that is every element's probability."""
    @overload
    def bernoulli_(self, p: Tensor, *, generator: Generator | None = None) -> Self:
        """Fills it with ones, each with probability `p`, and zeros."""
    @overload
    def bernoulli_(self, p: float = 0.5, *, generator: Generator | None = None) -> Self:
        """Fills it with ones, each with probability `p`, and zeros."""
    def bincount(self, weights: Tensor | None = None, minlength: int = 0) -> Tensor:
        """How often each integer from 0 up occurs, or the sum of its `weights`."""
    def bitwise_and(self, other: Tensor | float) -> Tensor:
        """The bitwise AND of integers or bools."""
    def bitwise_and_(self, other: Tensor | float) -> Self:
        """The bitwise AND of integers or bools. Works in place."""
    def bitwise_left_shift(self, other: Tensor | float) -> Tensor:
        """Shifts integers left. A count that is negative or too large shifts every bit out."""
    def bitwise_left_shift_(self, other: Tensor | float) -> Self:
        """Shifts integers left. A count that is negative or too large shifts every bit out. Works in place."""
    def bitwise_not(self) -> Tensor:
        """Flips every bit of integers or bools."""
    def bitwise_not_(self) -> Self:
        """Flips every bit of integers or bools. Works in place."""
    def bitwise_or(self, other: Tensor | float) -> Tensor:
        """The bitwise OR of integers or bools."""
    def bitwise_or_(self, other: Tensor | float) -> Self:
        """The bitwise OR of integers or bools. Works in place."""
    def bitwise_right_shift(self, other: Tensor | float) -> Tensor:
        """Shifts integers right, keeping their sign. A count that is negative or too large shifts every bit out."""
    def bitwise_right_shift_(self, other: Tensor | float) -> Self:
        """Shifts integers right, keeping their sign. A count that is negative or too large shifts every bit out. Works in place."""
    def bitwise_xor(self, other: Tensor | float) -> Tensor:
        """The bitwise XOR of integers or bools."""
    def bitwise_xor_(self, other: Tensor | float) -> Self:
        """The bitwise XOR of integers or bools. Works in place."""
    def bmm(self, mat2: Tensor) -> Tensor:
        """The products of two batches of matrices."""
    @overload
    def broadcast_to(self, size: Sequence[int]) -> Tensor:
        """`expand` under NumPy's name."""
    @overload
    def broadcast_to(self, *size: int) -> Tensor:
        """`expand` under NumPy's name."""
    def cauchy_(self, median: float = 0, sigma: float = 1, *, generator: Generator | None = None) -> Self:
        """Fills it from a Cauchy distribution."""
    def ceil(self) -> Tensor:
        """Rounds each element up to an integer."""
    def ceil_(self) -> Self:
        """Rounds each element up to an integer. Works in place."""
    def chunk(self, chunks: int, dim: int = 0) -> tuple[Tensor, ...]:
        """Cuts it into at most `chunks` views of equal size, bar the last."""
    @overload
    def clamp(self, min: Tensor | None = None, max: Tensor | None = None) -> Tensor:
        """Limits each element to the range from `min` to `max`. Where they cross, `max` wins."""
    @overload
    def clamp(self, min: float | None = None, max: float | None = None) -> Tensor:
        """The bounds are both tensors or both numbers, and one may be left out."""
    @overload
    def clamp_(self, min: Tensor | None = None, max: Tensor | None = None) -> Self:
        """Limits each element to the range from `min` to `max`. Where they cross, `max` wins. Works in place."""
    @overload
    def clamp_(self, min: float | None = None, max: float | None = None) -> Self:
        """The bounds are both tensors or both numbers, and one may be left out. Works in place."""
    def clamp_max(self, max: Tensor | float) -> Tensor:
        """Lowers the elements above `max` to it."""
    def clamp_max_(self, max: Tensor | float) -> Self:
        """Lowers the elements above `max` to it. Works in place."""
    def clamp_min(self, min: Tensor | float) -> Tensor:
        """Raises the elements below `min` to it."""
    def clamp_min_(self, min: Tensor | float) -> Self:
        """Raises the elements below `min` to it. Works in place."""
    @overload
    def clip(self, min: Tensor | None = None, max: Tensor | None = None) -> Tensor:
        """Limits each element to the range from `min` to `max`. Where they cross, `max` wins."""
    @overload
    def clip(self, min: float | None = None, max: float | None = None) -> Tensor:
        """The bounds are both tensors or both numbers, and one may be left out."""
    @overload
    def clip_(self, min: Tensor | None = None, max: Tensor | None = None) -> Self:
        """Limits each element to the range from `min` to `max`. Where they cross, `max` wins. Works in place."""
    @overload
    def clip_(self, min: float | None = None, max: float | None = None) -> Self:
        """The bounds are both tensors or both numbers, and one may be left out. Works in place."""
    def clone(self, *, memory_format: _memory_format | None = None) -> Tensor:
        """A copy, through which gradients flow."""
    def contiguous(self, *, memory_format: _memory_format | None = None) -> Tensor:
        """The tensor itself if its elements lie side by side in order, and otherwise such a copy."""
    def copy_(self, other: Tensor | float, non_blocking: bool = False) -> Self:
        """Copies `src` into the tensor, broadcasting and converting it."""
    def copysign(self, other: Tensor | float) -> Tensor:
        """The magnitude of `input` with the sign of `other`."""
    def copysign_(self, other: Tensor | float) -> Self:
        """The magnitude of `input` with the sign of `other`. Works in place."""
    def corrcoef(self) -> Tensor:
        """Pearson's correlation coefficient of each pair of rows."""
    def cos(self) -> Tensor:
        """The cosine of each element, in radians."""
    def cos_(self) -> Self:
        """The cosine of each element, in radians. Works in place."""
    def cosh(self) -> Tensor:
        """The hyperbolic cosine of each element."""
    def cosh_(self) -> Self:
        """The hyperbolic cosine of each element. Works in place."""
    @overload
    def count_nonzero(self, dim: Sequence[int]) -> Tensor:
        """How many elements are not zero, in the whole tensor or along `dim`."""
    @overload
    def count_nonzero(self, *dim: int) -> Tensor:
        """How many elements are not zero, in the whole tensor or along `dim`."""
    @overload
    def count_nonzero(self, dim: int | None = None) -> Tensor:
        """How many elements are not zero, in the whole tensor or along `dim`."""
    def cov(self, *, correction: int = 1, fweights: Tensor | None = None, aweights: Tensor | None = None) -> Tensor:
        """The covariance of each pair of rows. Column `i` counts `fweights[i]` times and has the weight `aweights[i]`."""
    def cross(self, other: Tensor, dim: int | None = None) -> Tensor:
        """The cross products of the vectors along `dim`, by default the first dimension of size 3."""
    def cummax(self, dim: int) -> return_types.cummax:
        """The largest element so far along `dim`, and its latest index. A NaN wins."""
    def cummin(self, dim: int) -> return_types.cummin:
        """The smallest element so far along `dim`, and its latest index. A NaN wins."""
    def cumprod(self, dim: int, *, dtype: _dtype | None = None) -> Tensor:
        """The running product along `dim`. Integers give int64."""
    def cumprod_(self, dim: int, *, dtype: _dtype | None = None) -> Self:
        """The running product along `dim`. Integers give int64. Works in place."""
    def cumsum(self, dim: int, *, dtype: _dtype | None = None) -> Tensor:
        """The running sum along `dim`. Integers give int64."""
    def cumsum_(self, dim: int, *, dtype: _dtype | None = None) -> Self:
        """The running sum along `dim`. Integers give int64. Works in place."""
    def deg2rad(self) -> Tensor:
        """Converts degrees to radians."""
    def deg2rad_(self) -> Self:
        """Converts degrees to radians. Works in place."""
    def detach(self) -> Tensor:
        """The same memory, without history."""
    def diag(self, diagonal: int = 0) -> Tensor:
        """The square matrix with a vector on a diagonal, or a copy of a matrix's diagonal."""
    def diag_embed(self, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor:
        """Square matrices, across `dim1` and `dim2`, that have the last dimension on a diagonal and zeros elsewhere."""
    def diagflat(self, offset: int = 0) -> Tensor:
        """The square matrix with all the elements on a diagonal."""
    def diagonal(self, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor:
        """The view of the diagonal `offset` above the main one. It replaces `dim1` and `dim2` as the last dimension."""
    def diagonal_scatter(self, src: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor:
        """A copy with `src` in the place of `diagonal(offset, dim1, dim2)`."""
    def diff(self, n: int = 1, dim: int = -1, prepend: Tensor | None = None, append: Tensor | None = None) -> Tensor:
        """The differences of neighbours along `dim`, taken `n` times, after joining on `prepend` and `append`."""
    def digamma(self) -> Tensor:
        """The derivative of `lgamma`."""
    def digamma_(self) -> Self:
        """The derivative of `lgamma`. Works in place."""
    def dist(self, other: Tensor, p: float = 2) -> Tensor:
        """The norm of order `p` of the difference."""
    @overload
    def div(self, other: Tensor | float) -> Tensor:
        """Divides element by element. Integers give floats."""
    @overload
    def div(self, other: Tensor | float, *, rounding_mode: Literal['trunc', 'floor'] | None) -> Tensor:
        """With a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers."""
    @overload
    def div_(self, other: Tensor | float) -> Self:
        """Divides element by element. Integers give floats. Works in place."""
    @overload
    def div_(self, other: Tensor | float, *, rounding_mode: Literal['trunc', 'floor'] | None) -> Self:
        """With a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers. Works in place."""
    @overload
    def divide(self, other: Tensor | float) -> Tensor:
        """Divides element by element. Integers give floats."""
    @overload
    def divide(self, other: Tensor | float, *, rounding_mode: Literal['trunc', 'floor'] | None) -> Tensor:
        """With a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers."""
    @overload
    def divide_(self, other: Tensor | float) -> Self:
        """Divides element by element. Integers give floats. Works in place."""
    @overload
    def divide_(self, other: Tensor | float, *, rounding_mode: Literal['trunc', 'floor'] | None) -> Self:
        """With a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers. Works in place."""
    def dot(self, tensor: Tensor) -> Tensor:
        """The inner product of two vectors."""
    @overload
    def dsplit(self, sections: int) -> tuple[Tensor, ...]:
        """Cuts it into equal `sections`, or at `indices`, along dimension 2."""
    @overload
    def dsplit(self, indices: Sequence[int]) -> tuple[Tensor, ...]:
        """Cuts it into equal `sections`, or at `indices`, along dimension 2."""
    @overload
    def dsplit(self, *indices: int) -> tuple[Tensor, ...]:
        """Cuts it into equal `sections`, or at `indices`, along dimension 2."""
    def eq(self, other: Tensor | float) -> Tensor:
        """Whether each element is equal to `other`."""
    def eq_(self, other: Tensor | float) -> Self:
        """Whether each element is equal to `other`. Works in place."""
    def equal(self, other: Tensor) -> bool:
        """Whether two tensors have the same shape and equal elements."""
    def erf(self) -> Tensor:
        """The error function of each element."""
    def erf_(self) -> Self:
        """The error function of each element. Works in place."""
    def erfc(self) -> Tensor:
        """`1 - erf(x)`, accurate for large x."""
    def erfc_(self) -> Self:
        """`1 - erf(x)`, accurate for large x. Works in place."""
    def erfinv(self) -> Tensor:
        """The inverse of `erf`, for elements from -1 to 1."""
    def erfinv_(self) -> Self:
        """The inverse of `erf`, for elements from -1 to 1. Works in place."""
    def exp(self) -> Tensor:
        """e to the power of each element."""
    def exp2(self) -> Tensor:
        """2 to the power of each element."""
    def exp2_(self) -> Self:
        """2 to the power of each element. Works in place."""
    def exp_(self) -> Self:
        """e to the power of each element. Works in place."""
    @overload
    def expand(self, size: Sequence[int]) -> Tensor:
        """Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size."""
    @overload
    def expand(self, *size: int) -> Tensor:
        """Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size."""
    def expand_as(self, other: Tensor) -> Tensor:
        """`expand` with the shape of `other`."""
    def expm1(self) -> Tensor:
        """`exp(x) - 1`, accurate near zero."""
    def expm1_(self) -> Self:
        """`exp(x) - 1`, accurate near zero. Works in place."""
    def exponential_(self, lambd: float = 1, *, generator: Generator | None = None) -> Self:
        """Fills it from the exponential distribution with rate `lambd`."""
    @overload
    def fill_(self, value: float) -> Self:
        """Sets every element to `value`."""
    @overload
    def fill_(self, value: Tensor) -> Self:
        """Sets every element to `value`."""
    def fix(self) -> Tensor:
        """Rounds each element toward zero."""
    def fix_(self) -> Self:
        """Rounds each element toward zero. Works in place."""
    def flatten(self, start_dim: int = 0, end_dim: int = -1) -> Tensor:
        """Merges the dimensions from `start_dim` to `end_dim` into one."""
    @overload
    def flip(self, dims: Sequence[int]) -> Tensor:
        """A copy with the order along each of `dims` reversed."""
    @overload
    def flip(self, *dims: int) -> Tensor:
        """A copy with the order along each of `dims` reversed."""
    def fliplr(self) -> Tensor:
        """Flips dimension 1."""
    def flipud(self) -> Tensor:
        """Flips dimension 0."""
    def float_power(self, exponent: Tensor | float) -> Tensor:
        """Raises each element to a power, in float64."""
    def float_power_(self, exponent: Tensor | float) -> Self:
        """Raises each element to a power, in float64. Works in place."""
    def floor(self) -> Tensor:
        """Rounds each element down to an integer."""
    def floor_(self) -> Self:
        """Rounds each element down to an integer. Works in place."""
    def floor_divide(self, other: Tensor | float) -> Tensor:
        """Divides and rounds down, as Python's `//` does. Dividing integers by zero is an error."""
    def floor_divide_(self, other: Tensor | float) -> Self:
        """Divides and rounds down, as Python's `//` does. Dividing integers by zero is an error. Works in place."""
    def fmax(self, other: Tensor) -> Tensor:
        """The larger of each pair of elements; NaN only if both are."""
    def fmin(self, other: Tensor) -> Tensor:
        """The smaller of each pair of elements; NaN only if both are."""
    def fmod(self, other: Tensor | float) -> Tensor:
        """What division rounded toward zero leaves over. It has the sign of `input`."""
    def fmod_(self, other: Tensor | float) -> Self:
        """What division rounded toward zero leaves over. It has the sign of `input`. Works in place."""
    def frac(self) -> Tensor:
        """The part of each element after the point, with the element's sign."""
    def frac_(self) -> Self:
        """The part of each element after the point, with the element's sign. Works in place."""
    def frexp(self) -> return_types.frexp:
        """Splits each element into a mantissa, of magnitude from 0.5 up to 1, and an int32 power of 2."""
    def gather(self, dim: int, index: Tensor, *, sparse_grad: bool = False) -> Tensor:
        """For each element of `index`, the element of `input` at the same position, except that the index gives the position along `dim`."""
    def gcd(self, other: Tensor) -> Tensor:
        """The greatest common divisor of integers."""
    def gcd_(self, other: Tensor) -> Self:
        """The greatest common divisor of integers. Works in place."""
    def ge(self, other: Tensor | float) -> Tensor:
        """Whether each element is at least `other`."""
    def ge_(self, other: Tensor | float) -> Self:
        """Whether each element is at least `other`. Works in place."""
    def geometric_(self, p: float, *, generator: Generator | None = None) -> Self:
        """Fills it with counts of trials up to and including the first success, whose probability is `p`."""
    def ger(self, vec2: Tensor) -> Tensor:
        """The product of every pair of elements of two vectors."""
    def greater(self, other: Tensor | float) -> Tensor:
        """Whether each element is greater than `other`."""
    def greater_(self, other: Tensor | float) -> Self:
        """Whether each element is greater than `other`. Works in place."""
    def greater_equal(self, other: Tensor | float) -> Tensor:
        """Whether each element is at least `other`."""
    def greater_equal_(self, other: Tensor | float) -> Self:
        """Whether each element is at least `other`. Works in place."""
    def gt(self, other: Tensor | float) -> Tensor:
        """Whether each element is greater than `other`."""
    def gt_(self, other: Tensor | float) -> Self:
        """Whether each element is greater than `other`. Works in place."""
    def hardshrink(self, lambd: float = 0.5) -> Tensor:
        """Zeroes the elements that are within `lambd` of zero."""
    def heaviside(self, values: Tensor) -> Tensor:
        """1 for a positive element, `values` for a zero, and otherwise 0."""
    def heaviside_(self, values: Tensor) -> Self:
        """1 for a positive element, `values` for a zero, and otherwise 0. Works in place."""
    def histc(self, bins: int = 100, min: float = 0, max: float = 0) -> Tensor:
        """How many elements fall in each of `bins` equal parts of the range from `min` to `max`, or if those are equal, of the data's range."""
    @overload
    def hsplit(self, sections: int) -> tuple[Tensor, ...]:
        """Cuts it into equal `sections`, or at `indices`, along dimension 1, or 0 for a vector."""
    @overload
    def hsplit(self, indices: Sequence[int]) -> tuple[Tensor, ...]:
        """Cuts it into equal `sections`, or at `indices`, along dimension 1, or 0 for a vector."""
    @overload
    def hsplit(self, *indices: int) -> tuple[Tensor, ...]:
        """Cuts it into equal `sections`, or at `indices`, along dimension 1, or 0 for a vector."""
    def hypot(self, other: Tensor) -> Tensor:
        """`sqrt(input ** 2 + other ** 2)`, without overflow or underflow on the way."""
    def hypot_(self, other: Tensor) -> Self:
        """`sqrt(input ** 2 + other ** 2)`, without overflow or underflow on the way. Works in place."""
    def index_add(self, dim: int, index: Tensor, source: Tensor, *, alpha: float = 1) -> Tensor:
        """Adds the slices of `source`, times `alpha`, to the slices along `dim` that `index` lists."""
    def index_add_(self, dim: int, index: Tensor, source: Tensor, *, alpha: float = 1) -> Self:
        """Adds the slices of `source`, times `alpha`, to the slices along `dim` that `index` lists. Works in place."""
    def index_copy(self, dim: int, index: Tensor, source: Tensor) -> Tensor:
        """Copies the slices of `source` to the slices along `dim` that `index` lists."""
    def index_copy_(self, dim: int, index: Tensor, source: Tensor) -> Self:
        """Copies the slices of `source` to the slices along `dim` that `index` lists. Works in place."""
    @overload
    def index_fill(self, dim: int, index: Tensor, value: Tensor) -> Tensor:
        """Fills the slices along `dim` that `index` lists with one value."""
    @overload
    def index_fill(self, dim: int, index: Tensor, value: float) -> Tensor:
        """Fills the slices along `dim` that `index` lists with one value."""
    @overload
    def index_fill_(self, dim: int, index: Tensor, value: Tensor) -> Self:
        """Fills the slices along `dim` that `index` lists with one value. Works in place."""
    @overload
    def index_fill_(self, dim: int, index: Tensor, value: float) -> Self:
        """Fills the slices along `dim` that `index` lists with one value. Works in place."""
    def index_put(self, indices: Sequence[Tensor | None], values: Tensor, accumulate: bool = False) -> Tensor:
        """Writes `values` at the places that `indices` pick, or with `accumulate` adds them there."""
    def index_put_(self, indices: Sequence[Tensor | None], values: Tensor, accumulate: bool = False) -> Self:
        """Writes `values` at the places that `indices` pick, or with `accumulate` adds them there. Works in place."""
    def index_reduce(self, dim: int, index: Tensor, source: Tensor, reduce: str, *, include_self: bool = True) -> Tensor:
        """`scatter_reduce` of whole slices along `dim`, which `index` lists."""
    def index_reduce_(self, dim: int, index: Tensor, source: Tensor, reduce: str, *, include_self: bool = True) -> Self:
        """`scatter_reduce` of whole slices along `dim`, which `index` lists. Works in place."""
    def index_select(self, dim: int, index: Tensor) -> Tensor:
        """The slices along `dim` that `index` lists."""
    def inner(self, other: Tensor) -> Tensor:
        """Sums products over the last dimension of each. A 0-dim tensor just multiplies."""
    def isclose(self, other: Tensor, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False) -> Tensor:
        """Whether each element is equal to `other`, or finite and within `atol + rtol * abs(other)` of it."""
    def isfinite(self) -> Tensor:
        """Whether each element is neither infinite nor NaN."""
    def isinf(self) -> Tensor:
        """Whether each element is infinite."""
    def isnan(self) -> Tensor:
        """Whether each element is NaN."""
    def isneginf(self) -> Tensor:
        """Whether each element is negative infinity."""
    def isposinf(self) -> Tensor:
        """Whether each element is positive infinity."""
    def kron(self, other: Tensor) -> Tensor:
        """The Kronecker product, which has a block of `other` times each element of `input`."""
    def kthvalue(self, k: int, dim: int = -1, keepdim: bool = False) -> return_types.kthvalue:
        """The `k`th smallest element along `dim`, counting from 1, and its index."""
    def lcm(self, other: Tensor) -> Tensor:
        """The least common multiple of integers."""
    def lcm_(self, other: Tensor) -> Self:
        """The least common multiple of integers. Works in place."""
    def ldexp(self, other: Tensor) -> Tensor:
        """Multiplies by 2 to the power of `other`."""
    def ldexp_(self, other: Tensor) -> Self:
        """Multiplies by 2 to the power of `other`. Works in place."""
    def le(self, other: Tensor | float) -> Tensor:
        """Whether each element is at most `other`."""
    def le_(self, other: Tensor | float) -> Self:
        """Whether each element is at most `other`. Works in place."""
    def lerp(self, end: Tensor, weight: Tensor | float) -> Tensor:
        """Goes from `input`, at a `weight` of 0, in a straight line to `end`, at 1."""
    def lerp_(self, end: Tensor, weight: Tensor | float) -> Self:
        """Goes from `input`, at a `weight` of 0, in a straight line to `end`, at 1. Works in place."""
    def less(self, other: Tensor | float) -> Tensor:
        """Whether each element is less than `other`."""
    def less_(self, other: Tensor | float) -> Self:
        """Whether each element is less than `other`. Works in place."""
    def less_equal(self, other: Tensor | float) -> Tensor:
        """Whether each element is at most `other`."""
    def less_equal_(self, other: Tensor | float) -> Self:
        """Whether each element is at most `other`. Works in place."""
    def lgamma(self) -> Tensor:
        """The logarithm of the gamma function's magnitude."""
    def lgamma_(self) -> Self:
        """The logarithm of the gamma function's magnitude. Works in place."""
    def log(self) -> Tensor:
        """The natural logarithm of each element."""
    def log10(self) -> Tensor:
        """The logarithm of each element to base 10."""
    def log10_(self) -> Self:
        """The logarithm of each element to base 10. Works in place."""
    def log1p(self) -> Tensor:
        """`log(1 + x)`, accurate near zero."""
    def log1p_(self) -> Self:
        """`log(1 + x)`, accurate near zero. Works in place."""
    def log2(self) -> Tensor:
        """The logarithm of each element to base 2."""
    def log2_(self) -> Self:
        """The logarithm of each element to base 2. Works in place."""
    def log_(self) -> Self:
        """The natural logarithm of each element. Works in place."""
    def log_normal_(self, mean: float = 1, std: float = 2, *, generator: Generator | None = None) -> Self:
        """Fills it with numbers whose logarithms are normal, with this `mean` and `std`."""
    def log_softmax(self, dim: int, dtype: _dtype | None = None) -> Tensor:
        """Turns scores into log-probabilities along `dim`."""
    def logaddexp(self, other: Tensor) -> Tensor:
        """`log(exp(input) + exp(other))`, without overflow."""
    def logaddexp2(self, other: Tensor) -> Tensor:
        """`log2(exp2(input) + exp2(other))`, without overflow."""
    def logcumsumexp(self, dim: int) -> Tensor:
        """`log(cumsum(exp(input), dim))`, without overflow."""
    def logical_and(self, other: Tensor) -> Tensor:
        """Whether both elements of each pair are nonzero."""
    def logical_and_(self, other: Tensor) -> Self:
        """Whether both elements of each pair are nonzero. Works in place."""
    def logical_not(self) -> Tensor:
        """Whether each element is zero."""
    def logical_not_(self) -> Self:
        """Whether each element is zero. Works in place."""
    def logical_or(self, other: Tensor) -> Tensor:
        """Whether either element of each pair is nonzero."""
    def logical_or_(self, other: Tensor) -> Self:
        """Whether either element of each pair is nonzero. Works in place."""
    def logical_xor(self, other: Tensor) -> Tensor:
        """Whether exactly one element of each pair is nonzero."""
    def logical_xor_(self, other: Tensor) -> Self:
        """Whether exactly one element of each pair is nonzero. Works in place."""
    def logit(self, eps: float | None = None) -> Tensor:
        """`log(x / (1 - x))`, the inverse of `sigmoid`. `eps` first keeps x that far from 0 and 1."""
    def logit_(self, eps: float | None = None) -> Self:
        """`log(x / (1 - x))`, the inverse of `sigmoid`. `eps` first keeps x that far from 0 and 1. Works in place."""
    def logsumexp(self, dim: int | Sequence[int], keepdim: bool = False) -> Tensor:
        """`log(sum(exp(input), dim))`, without overflow."""
    def lt(self, other: Tensor | float) -> Tensor:
        """Whether each element is less than `other`."""
    def lt_(self, other: Tensor | float) -> Self:
        """Whether each element is less than `other`. Works in place."""
    def masked_fill(self, mask: Tensor, value: Tensor | float) -> Tensor:
        """Puts `value` wherever `mask` is true."""
    def masked_fill_(self, mask: Tensor, value: Tensor | float) -> Self:
        """Puts `value` wherever `mask` is true. Works in place."""
    def masked_scatter(self, mask: Tensor, source: Tensor) -> Tensor:
        """Puts the elements of `source`, in order, at the places where `mask` is true."""
    def masked_scatter_(self, mask: Tensor, source: Tensor) -> Self:
        """Puts the elements of `source`, in order, at the places where `mask` is true. Works in place."""
    def masked_select(self, mask: Tensor) -> Tensor:
        """A vector of the elements where `mask` is true. The two broadcast."""
    def matmul(self, other: Tensor) -> Tensor:
        """The product of vectors, matrices or batches of matrices, which broadcast."""
    @overload
    def max(self) -> Tensor:
        """The largest element; NaN if there is one. Ties share the gradient."""
    @overload
    def max(self, other: Tensor) -> Tensor:
        """The larger of each pair of elements; NaN if either is."""
    @overload
    def max(self, dim: int, keepdim: bool = False) -> return_types.max:
        """The first largest element along `dim`, and its index. A NaN wins."""
    def maximum(self, other: Tensor) -> Tensor:
        """The larger of each pair of elements; NaN if either is."""
    @overload
    def mean(self, *, dtype: _dtype | None = None) -> Tensor:
        """The average of the elements, of the whole tensor or along `dim`."""
    @overload
    def mean(self, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: _dtype | None = None) -> Tensor:
        """The average of the elements, of the whole tensor or along `dim`."""
    @overload
    def median(self) -> Tensor:
        """The middle element, or the lower of the middle two; NaN if there is one. Ties share the gradient."""
    @overload
    def median(self, dim: int, keepdim: bool = False) -> return_types.median:
        """The middle element along `dim`, or the lower of the middle two, and its index. A NaN wins."""
    @overload
    def min(self) -> Tensor:
        """The smallest element; NaN if there is one. Ties share the gradient."""
    @overload
    def min(self, other: Tensor) -> Tensor:
        """The smaller of each pair of elements; NaN if either is."""
    @overload
    def min(self, dim: int, keepdim: bool = False) -> return_types.min:
        """The first smallest element along `dim`, and its index. A NaN wins."""
    def minimum(self, other: Tensor) -> Tensor:
        """The smaller of each pair of elements; NaN if either is."""
    def mm(self, mat2: Tensor) -> Tensor:
        """The product of two matrices."""
    def mode(self, dim: int = -1, keepdim: bool = False) -> return_types.mode:
        """The smallest of the most frequent elements along `dim`, and its last index."""
    @overload
    def moveaxis(self, source: int, destination: int) -> Tensor:
        """Moves the dimensions in `source` to the places in `destination`. The others keep their order."""
    @overload
    def moveaxis(self, source: Sequence[int], destination: Sequence[int]) -> Tensor:
        """Moves the dimensions in `source` to the places in `destination`. The others keep their order."""
    @overload
    def movedim(self, source: int, destination: int) -> Tensor:
        """Moves the dimensions in `source` to the places in `destination`. The others keep their order."""
    @overload
    def movedim(self, source: Sequence[int], destination: Sequence[int]) -> Tensor:
        """Moves the dimensions in `source` to the places in `destination`. The others keep their order."""
    def msort(self) -> Tensor:
        """The elements in order along the first dimension."""
    def mul(self, other: Tensor | float) -> Tensor:
        """Multiplies element by element."""
    def mul_(self, other: Tensor | float) -> Self:
        """Multiplies element by element. Works in place."""
    def multinomial(self, num_samples: int, replacement: bool = False, *, generator: Generator | None = None) -> Tensor:
        """Draws indices into each row, with probabilities in proportion to its elements."""
    def multiply(self, other: Tensor | float) -> Tensor:
        """Multiplies element by element."""
    def multiply_(self, other: Tensor | float) -> Self:
        """Multiplies element by element. Works in place."""
    def mv(self, vec: Tensor) -> Tensor:
        """The product of a matrix and a vector."""
    def nan_to_num(self, nan: float | None = None, posinf: float | None = None, neginf: float | None = None) -> Tensor:
        """Replaces NaN and the infinities, by default with 0 and the dtype's finite extremes."""
    def nan_to_num_(self, nan: float | None = None, posinf: float | None = None, neginf: float | None = None) -> Self:
        """Replaces NaN and the infinities, by default with 0 and the dtype's finite extremes. Works in place."""
    def nanmean(self, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: _dtype | None = None) -> Tensor:
        """The average of the elements that are not NaN, of the whole tensor or along `dim`."""
    @overload
    def nanmedian(self) -> Tensor:
        """The median of the elements that are not NaN. Ties share the gradient."""
    @overload
    def nanmedian(self, dim: int, keepdim: bool = False) -> return_types.nanmedian:
        """The median along `dim` of the elements that are not NaN, and its index."""
    @overload
    def nanquantile(self, q: Tensor, dim: int | None = None, keepdim: bool = False, *, interpolation: Literal['linear', 'lower', 'higher', 'midpoint', 'nearest'] = 'linear') -> Tensor:
        """The values below which the fractions `q` of the elements that are not NaN lie, in the whole tensor or along `dim`."""
    @overload
    def nanquantile(self, q: float, dim: int | None = None, keepdim: bool = False, *, interpolation: str = 'linear') -> Tensor:
        """The value below which the fraction `q` of the elements that are not NaN lies, in the whole tensor or along `dim`."""
    def nansum(self, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: _dtype | None = None) -> Tensor:
        """Adds up the elements that are not NaN, of the whole tensor or along `dim`."""
    def narrow(self, dim: int, start: int, length: int) -> Tensor:
        """The view of `length` elements from `start` along `dim`."""
    def ne(self, other: Tensor | float) -> Tensor:
        """Whether each element is not equal to `other`."""
    def ne_(self, other: Tensor | float) -> Self:
        """Whether each element is not equal to `other`. Works in place."""
    def neg(self) -> Tensor:
        """Negates each element."""
    def neg_(self) -> Self:
        """Negates each element. Works in place."""
    def negative(self) -> Tensor:
        """Negates each element."""
    def negative_(self) -> Self:
        """Negates each element. Works in place."""
    @overload
    def new_empty(self, size: Sequence[int], *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
        """`empty`, by default with this tensor's dtype and device."""
    @overload
    def new_empty(self, *size: int, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
        """`empty`, by default with this tensor's dtype and device."""
    def new_empty_strided(self, size: Sequence[int], stride: Sequence[int], *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
        """`empty_strided`, by default with this tensor's dtype and device."""
    def new_full(self, size: Sequence[int], fill_value: float, *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
        """`full`, by default with this tensor's dtype and device."""
    @overload
    def new_ones(self, size: Sequence[int], *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
        """`ones`, by default with this tensor's dtype and device."""
    @overload
    def new_ones(self, *size: int, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
        """`ones`, by default with this tensor's dtype and device."""
    @overload
    def new_zeros(self, size: Sequence[int], *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
        """`zeros`, by default with this tensor's dtype and device."""
    @overload
    def new_zeros(self, *size: int, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
        """`zeros`, by default with this tensor's dtype and device."""
    def nextafter(self, other: Tensor) -> Tensor:
        """The next float after `input` in the direction of `other`."""
    def nextafter_(self, other: Tensor) -> Self:
        """The next float after `input` in the direction of `other`. Works in place."""
    @overload
    def nonzero(self, *, as_tuple: Literal[False] = False) -> Tensor:
        """The indices of the elements that are not zero, a row for each."""
    @overload
    def nonzero(self, *, as_tuple: Literal[True]) -> tuple[Tensor, ...]:
        """With `as_tuple`, a vector of indices for each dimension."""
    @overload
    def norm(self, p: float | None = None, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: _dtype | None = None) -> Tensor:
        """The vector norm of order `p`, by default 2, of all elements or along `dim`."""
    @overload
    def norm(self, p: Literal['fro'], dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: _dtype | None = None) -> Tensor:
        """With `p='fro'`, the root of the sum of the squares, of all elements or along one or two dimensions."""
    def normal_(self, mean: float = 0, std: float = 1, *, generator: Generator | None = None) -> Self:
        """Fills it from a normal distribution."""
    def not_equal(self, other: Tensor | float) -> Tensor:
        """Whether each element is not equal to `other`."""
    def not_equal_(self, other: Tensor | float) -> Self:
        """Whether each element is not equal to `other`. Works in place."""
    def outer(self, vec2: Tensor) -> Tensor:
        """The product of every pair of elements of two vectors."""
    @overload
    def permute(self, dims: Sequence[int]) -> Tensor:
        """Puts the dimensions in the order given."""
    @overload
    def permute(self, *dims: int) -> Tensor:
        """Puts the dimensions in the order given."""
    def polygamma(self, n: int) -> Tensor:
        """The `n`th derivative of `digamma`."""
    def positive(self) -> Tensor:
        """The tensor itself, as unary `+` gives."""
    def pow(self, exponent: Tensor | float) -> Tensor:
        """Raises each element to a power."""
    def pow_(self, exponent: Tensor | float) -> Self:
        """Raises each element to a power. Works in place."""
    def prelu(self, weight: Tensor) -> Tensor:
        """Keeps positive elements and scales the others by `weight`, which has one slope, or one per channel (dim 1)."""
    @overload
    def prod(self, *, dtype: _dtype | None = None) -> Tensor:
        """Multiplies the elements, of the whole tensor or along `dim`. Integers give int64."""
    @overload
    def prod(self, dim: int, keepdim: bool = False, *, dtype: _dtype | None = None) -> Tensor:
        """Multiplies the elements, of the whole tensor or along `dim`. Integers give int64."""
    def put(self, index: Tensor, source: Tensor, accumulate: bool = False) -> Tensor:
        """Writes `source` at these positions of the flattened input, or with `accumulate` adds it there."""
    def put_(self, index: Tensor, source: Tensor, accumulate: bool = False) -> Self:
        """Writes `source` at these positions of the flattened input, or with `accumulate` adds it there. Works in place."""
    @overload
    def quantile(self, q: Tensor, dim: int | None = None, keepdim: bool = False, *, interpolation: Literal['linear', 'lower', 'higher', 'midpoint', 'nearest'] = 'linear') -> Tensor:
        """The values below which the fractions `q` of the elements lie, in the whole tensor or along `dim`."""
    @overload
    def quantile(self, q: float, dim: int | None = None, keepdim: bool = False, *, interpolation: str = 'linear') -> Tensor:
        """The value below which the fraction `q` of the elements lies, in the whole tensor or along `dim`."""
    def rad2deg(self) -> Tensor:
        """Converts radians to degrees."""
    def rad2deg_(self) -> Self:
        """Converts radians to degrees. Works in place."""
    @overload
    def random_(self, *, generator: Generator | None = None) -> Self:
        """Fills it with integers drawn uniformly from `from` up to, but not including, `to`. By default they run from 0 as far as the dtype counts exactly."""
    @overload
    def random_(self, to: int, *, generator: Generator | None = None) -> Self:
        """Fills it with integers drawn uniformly from `from` up to, but not including, `to`. By default they run from 0 as far as the dtype counts exactly."""
    @overload
    def random_(self, from_: int, to: int | None, *, generator: Generator | None = None) -> Self:
        """Fills it with integers drawn uniformly from `from` up to, but not including, `to`. By default they run from 0 as far as the dtype counts exactly."""
    def ravel(self) -> Tensor:
        """The elements as a contiguous vector, which is a view if the tensor is contiguous."""
    def reciprocal(self) -> Tensor:
        """One over each element."""
    def reciprocal_(self) -> Self:
        """One over each element. Works in place."""
    def relu(self) -> Tensor:
        """Replaces negative elements with zero."""
    def relu_(self) -> Self:
        """Replaces negative elements with zero. Works in place."""
    def remainder(self, other: Tensor | float) -> Tensor:
        """What `floor_divide` leaves over, as Python's `%` gives. It has the sign of `other`."""
    def remainder_(self, other: Tensor | float) -> Self:
        """What `floor_divide` leaves over, as Python's `%` gives. It has the sign of `other`. Works in place."""
    def renorm(self, p: float, dim: int, maxnorm: float) -> Tensor:
        """Scales down each slice along `dim` whose norm of order `p` exceeds `maxnorm`."""
    def renorm_(self, p: float, dim: int, maxnorm: float) -> Self:
        """Scales down each slice along `dim` whose norm of order `p` exceeds `maxnorm`. Works in place."""
    @overload
    def repeat(self, repeats: Sequence[int]) -> Tensor:
        """Lays copies side by side, `repeats` of them along each dimension. Extra counts add leading dimensions."""
    @overload
    def repeat(self, *repeats: int) -> Tensor:
        """Lays copies side by side, `repeats` of them along each dimension. Extra counts add leading dimensions."""
    @overload
    def repeat_interleave(self, repeats: Tensor, dim: int | None = None, *, output_size: int | None = None) -> Tensor:
        """Repeats each slice along `dim`, or each element of the flattened input, `repeats` times in a row."""
    @overload
    def repeat_interleave(self, repeats: int, dim: int | None = None, *, output_size: int | None = None) -> Tensor:
        """Repeats each slice along `dim`, or each element of the flattened input, `repeats` times in a row."""
    @overload
    def reshape(self, shape: Sequence[int]) -> Tensor:
        """The same elements in another shape, as a view if possible. One size may be -1."""
    @overload
    def reshape(self, *shape: int) -> Tensor:
        """The same elements in another shape, as a view if possible. One size may be -1."""
    def reshape_as(self, other: Tensor) -> Tensor:
        """`reshape` with the shape of `other`."""
    def roll(self, shifts: int | Sequence[int], dims: int | Sequence[int] | None = ()) -> Tensor:
        """Shifts elements along `dims`, or as a flat vector; those that leave one end enter at the other."""
    def rot90(self, k: int = 1, dims: Sequence[int] = (0, 1)) -> Tensor:
        """A copy after `k` quarter turns from the first of `dims` towards the second."""
    @overload
    def round(self) -> Tensor:
        """Rounds each element to the nearest integer, and ties to the even one."""
    @overload
    def round(self, *, decimals: int) -> Tensor:
        """With `decimals`, rounds to that many places after the point, or if negative before it."""
    @overload
    def round_(self) -> Self:
        """Rounds each element to the nearest integer, and ties to the even one. Works in place."""
    @overload
    def round_(self, *, decimals: int) -> Self:
        """With `decimals`, rounds to that many places after the point, or if negative before it. Works in place."""
    def rsqrt(self) -> Tensor:
        """One over the square root of each element."""
    def rsqrt_(self) -> Self:
        """One over the square root of each element. Works in place."""
    @overload
    def scatter(self, dim: int, index: Tensor, src: Tensor) -> Tensor:
        """Writes `src`, or one value, to the places that `gather` would read. Of repeated indices, the last wins."""
    @overload
    def scatter(self, dim: int, index: Tensor, value: float) -> Tensor:
        """Writes `src`, or one value, to the places that `gather` would read. Of repeated indices, the last wins."""
    @overload
    def scatter(self, dim: int, index: Tensor, src: Tensor, *, reduce: str) -> Tensor:
        """With `reduce`, it adds to or multiplies what is there."""
    @overload
    def scatter(self, dim: int, index: Tensor, value: float, *, reduce: str) -> Tensor:
        """With `reduce`, it adds to or multiplies what is there."""
    @overload
    def scatter_(self, dim: int, index: Tensor, src: Tensor) -> Self:
        """Writes `src`, or one value, to the places that `gather` would read. Of repeated indices, the last wins. Works in place."""
    @overload
    def scatter_(self, dim: int, index: Tensor, value: float) -> Self:
        """Writes `src`, or one value, to the places that `gather` would read. Of repeated indices, the last wins. Works in place."""
    @overload
    def scatter_(self, dim: int, index: Tensor, src: Tensor, *, reduce: str) -> Self:
        """With `reduce`, it adds to or multiplies what is there. Works in place."""
    @overload
    def scatter_(self, dim: int, index: Tensor, value: float, *, reduce: str) -> Self:
        """With `reduce`, it adds to or multiplies what is there. Works in place."""
    def scatter_add(self, dim: int, index: Tensor, src: Tensor) -> Tensor:
        """Adds `src` at the places that `gather` would read."""
    def scatter_add_(self, dim: int, index: Tensor, src: Tensor) -> Self:
        """Adds `src` at the places that `gather` would read. Works in place."""
    def scatter_reduce(self, dim: int, index: Tensor, src: Tensor, reduce: str, *, include_self: bool = True) -> Tensor:
        """Combines `src` into the places that `gather` would read, by \"sum\", \"prod\", \"mean\", \"amax\" or \"amin\". Without `include_self`, what those places held is left out."""
    def scatter_reduce_(self, dim: int, index: Tensor, src: Tensor, reduce: str, *, include_self: bool = True) -> Self:
        """Combines `src` into the places that `gather` would read, by \"sum\", \"prod\", \"mean\", \"amax\" or \"amin\". Without `include_self`, what those places held is left out. Works in place."""
    def select(self, dim: int, index: int) -> Tensor:
        """The view at `index` along `dim`, which is removed."""
    def select_scatter(self, src: Tensor, dim: int, index: int) -> Tensor:
        """A copy with `src` in the place of `select(dim, index)`."""
    def sgn(self) -> Tensor:
        """1 for a positive element, -1 for a negative one, and otherwise 0."""
    def sgn_(self) -> Self:
        """1 for a positive element, -1 for a negative one, and otherwise 0. Works in place."""
    def sigmoid(self) -> Tensor:
        """The logistic function, `1 / (1 + exp(-x))`."""
    def sigmoid_(self) -> Self:
        """The logistic function, `1 / (1 + exp(-x))`. Works in place."""
    def sign(self) -> Tensor:
        """1 for a positive element, -1 for a negative one, and otherwise 0."""
    def sign_(self) -> Self:
        """1 for a positive element, -1 for a negative one, and otherwise 0. Works in place."""
    def signbit(self) -> Tensor:
        """Whether each element has its sign bit set, as -0.0 does."""
    def sin(self) -> Tensor:
        """The sine of each element, in radians."""
    def sin_(self) -> Self:
        """The sine of each element, in radians. Works in place."""
    def sinc(self) -> Tensor:
        """`sin(pi * x) / (pi * x)`, and 1 at 0."""
    def sinc_(self) -> Self:
        """`sin(pi * x) / (pi * x)`, and 1 at 0. Works in place."""
    def sinh(self) -> Tensor:
        """The hyperbolic sine of each element."""
    def sinh_(self) -> Self:
        """The hyperbolic sine of each element. Works in place."""
    def slice_scatter(self, src: Tensor, dim: int = 0, start: int | None = None, end: int | None = None, step: int = 1) -> Tensor:
        """A copy with `src` in the place of `start:end:step` along `dim`."""
    def softmax(self, dim: int, dtype: _dtype | None = None) -> Tensor:
        """Turns scores into probabilities that sum to one along `dim`."""
    @overload
    def sort(self, dim: int = -1, descending: bool = False) -> return_types.sort:
        """The elements in order along `dim`, and where each came from. Ties keep their order, and NaN is the largest."""
    @overload
    def sort(self, *, stable: bool | None, dim: int = -1, descending: bool = False) -> return_types.sort:
        """The same. Every sort is stable."""
    @overload
    def split(self, split_size: int, dim: int = 0) -> tuple[Tensor, ...]:
        """Cuts it into views along `dim`, of one size (the last may be shorter) or of the sizes listed."""
    @overload
    def split(self, split_size: Sequence[int], dim: int = 0) -> tuple[Tensor, ...]:
        """Cuts it into views along `dim`, of one size (the last may be shorter) or of the sizes listed."""
    def split_with_sizes(self, split_sizes: Sequence[int], dim: int = 0) -> tuple[Tensor, ...]:
        """Cuts it into views of the sizes listed along `dim`."""
    def sqrt(self) -> Tensor:
        """The square root of each element."""
    def sqrt_(self) -> Self:
        """The square root of each element. Works in place."""
    def square(self) -> Tensor:
        """Squares each element."""
    def square_(self) -> Self:
        """Squares each element. Works in place."""
    @overload
    def squeeze(self) -> Tensor:
        """Removes the dimensions of size 1, either all or those among `dim`."""
    @overload
    def squeeze(self, dim: int) -> Tensor:
        """Removes the dimensions of size 1, either all or those among `dim`."""
    @overload
    def squeeze(self, dim: Sequence[int]) -> Tensor:
        """Removes the dimensions of size 1, either all or those among `dim`."""
    @overload
    def squeeze(self, *dim: int) -> Tensor:
        """Removes the dimensions of size 1, either all or those among `dim`."""
    @overload
    def squeeze_(self) -> Self:
        """Removes the dimensions of size 1, either all or those among `dim`. Works in place."""
    @overload
    def squeeze_(self, dim: int) -> Self:
        """Removes the dimensions of size 1, either all or those among `dim`. Works in place."""
    @overload
    def squeeze_(self, dim: Sequence[int]) -> Self:
        """Removes the dimensions of size 1, either all or those among `dim`. Works in place."""
    @overload
    def squeeze_(self, *dim: int) -> Self:
        """Removes the dimensions of size 1, either all or those among `dim`. Works in place."""
    @overload
    def std(self, dim: int | Sequence[int] | None = None, *, correction: float | None = None, keepdim: bool = False) -> Tensor:
        """The standard deviation along `dim`. The divisor is the count less `correction`, which defaults to 1."""
    @overload
    def std(self, dim: int | Sequence[int] | None, unbiased: bool = True, keepdim: bool = False) -> Tensor:
        """The standard deviation along `dim`. With `unbiased`, the divisor is the count less 1."""
    @overload
    def std(self, unbiased: bool = True) -> Tensor:
        """The standard deviation of all elements. With `unbiased`, the divisor is the count less 1."""
    def sub(self, other: Tensor | float, *, alpha: float = 1) -> Tensor:
        """Subtracts `other`, scaled by `alpha`."""
    def sub_(self, other: Tensor | float, *, alpha: float = 1) -> Self:
        """Subtracts `other`, scaled by `alpha`. Works in place."""
    def subtract(self, other: Tensor | float, *, alpha: float = 1) -> Tensor:
        """Subtracts `other`, scaled by `alpha`."""
    def subtract_(self, other: Tensor | float, *, alpha: float = 1) -> Self:
        """Subtracts `other`, scaled by `alpha`. Works in place."""
    @overload
    def sum(self, *, dtype: _dtype | None = None) -> Tensor:
        """Adds up the elements, of the whole tensor or along `dim`. Integers give int64."""
    @overload
    def sum(self, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: _dtype | None = None) -> Tensor:
        """Adds up the elements, of the whole tensor or along `dim`. Integers give int64."""
    @overload
    def sum_to_size(self, size: Sequence[int]) -> Tensor:
        """Sums over the dimensions along which `size` would broadcast to the tensor's shape."""
    @overload
    def sum_to_size(self, *size: int) -> Tensor:
        """Sums over the dimensions along which `size` would broadcast to the tensor's shape."""
    def swapaxes(self, dim0: int, dim1: int) -> Tensor:
        """Swaps two dimensions."""
    def swapaxes_(self, dim0: int, dim1: int) -> Self:
        """Swaps two dimensions. Works in place."""
    def swapdims(self, dim0: int, dim1: int) -> Tensor:
        """Swaps two dimensions."""
    def swapdims_(self, dim0: int, dim1: int) -> Self:
        """Swaps two dimensions. Works in place."""
    def t(self) -> Tensor:
        """Transposes a matrix, and leaves a vector or a number as it is."""
    def t_(self) -> Self:
        """Transposes a matrix, and leaves a vector or a number as it is. Works in place."""
    def take(self, index: Tensor) -> Tensor:
        """The elements at these positions of the flattened input."""
    def take_along_dim(self, indices: Tensor, dim: int | None = None) -> Tensor:
        """`gather`, with the other dimensions broadcast. Without `dim`, both tensors are flattened."""
    def tan(self) -> Tensor:
        """The tangent of each element, in radians."""
    def tan_(self) -> Self:
        """The tangent of each element, in radians. Works in place."""
    def tanh(self) -> Tensor:
        """The hyperbolic tangent of each element."""
    def tanh_(self) -> Self:
        """The hyperbolic tangent of each element. Works in place."""
    @overload
    def tensor_split(self, sections: int, dim: int = 0) -> tuple[Tensor, ...]:
        """Cuts it into views along `dim`, either into `sections` whose sizes differ by at most one, or at `indices`."""
    @overload
    def tensor_split(self, indices: Sequence[int], dim: int = 0) -> tuple[Tensor, ...]:
        """Cuts it into views along `dim`, either into `sections` whose sizes differ by at most one, or at `indices`."""
    @overload
    def tensor_split(self, tensor_indices_or_sections: Tensor, dim: int = 0) -> tuple[Tensor, ...]:
        """Cuts it into views along `dim`, either into `sections` whose sizes differ by at most one, or at `indices`."""
    @overload
    def tile(self, dims: Sequence[int]) -> Tensor:
        """`repeat`, except that leading dimensions without a count are kept as they are."""
    @overload
    def tile(self, *dims: int) -> Tensor:
        """`repeat`, except that leading dimensions without a count are kept as they are."""
    @overload
    def to(self, dtype: _dtype, non_blocking: bool = False, copy: bool = False, memory_format: _memory_format | None = None) -> Tensor:
        """The tensor in another dtype or on another device; itself if nothing changes."""
    @overload
    def to(self, device: _device | str | int | None = None, dtype: _dtype | None = None, non_blocking: bool = False, copy: bool = False, memory_format: _memory_format | None = None) -> Tensor:
        """The tensor in another dtype or on another device; itself if nothing changes."""
    @overload
    def to(self, other: Tensor, non_blocking: bool = False, copy: bool = False, memory_format: _memory_format | None = None) -> Tensor:
        """The tensor in another dtype or on another device; itself if nothing changes."""
    def topk(self, k: int, dim: int = -1, largest: bool = True, sorted: bool = True) -> return_types.topk:
        """The `k` largest or smallest elements along `dim`, and their indices. They come in order even without `sorted`."""
    def trace(self) -> Tensor:
        """The sum of a matrix's diagonal."""
    def transpose(self, dim0: int, dim1: int) -> Tensor:
        """Swaps two dimensions."""
    def transpose_(self, dim0: int, dim1: int) -> Self:
        """Swaps two dimensions. Works in place."""
    def tril(self, diagonal: int = 0) -> Tensor:
        """Zeroes each matrix above the diagonal that lies `diagonal` above the main one."""
    def tril_(self, diagonal: int = 0) -> Self:
        """Zeroes each matrix above the diagonal that lies `diagonal` above the main one. Works in place."""
    def triu(self, diagonal: int = 0) -> Tensor:
        """Zeroes each matrix below the diagonal that lies `diagonal` above the main one."""
    def triu_(self, diagonal: int = 0) -> Self:
        """Zeroes each matrix below the diagonal that lies `diagonal` above the main one. Works in place."""
    def true_divide(self, other: Tensor | float) -> Tensor:
        """Divides element by element. Integers give floats."""
    def true_divide_(self, other: Tensor | float) -> Self:
        """Divides element by element. Integers give floats. Works in place."""
    def trunc(self) -> Tensor:
        """Rounds each element toward zero."""
    def trunc_(self) -> Self:
        """Rounds each element toward zero. Works in place."""
    def type_as(self, other: Tensor) -> Tensor:
        """The tensor in the dtype, and on the device, of `other`."""
    def unbind(self, dim: int = 0) -> tuple[Tensor, ...]:
        """The view at each index of `dim`."""
    def unflatten(self, dim: int, sizes: Sequence[int]) -> Tensor:
        """The view with `dim` split into dimensions of `sizes`, one of which may be -1."""
    def unfold(self, dimension: int, size: int, step: int) -> Tensor:
        """The view of windows of `size` elements, `step` apart, along `dimension`. A new last dimension runs through each."""
    def uniform_(self, from_: float = 0, to: float = 1, *, generator: Generator | None = None) -> Self:
        """Fills it with numbers drawn uniformly from `from` up to, but not including, `to`."""
    @overload
    def unique(self, sorted: bool = True, *, dim: int | None = None) -> Tensor:
        """The distinct elements, or slices along `dim`. They come in order even without `sorted`."""
    @overload
    def unique(self, sorted: bool = True, return_inverse: bool = False, return_counts: bool = False, dim: int | None = None) -> Tensor | tuple[Tensor, ...]:
        """The same, then if asked for, the index of each element or slice among them, and their counts."""
    @overload
    def unique_consecutive(self, *, dim: int | None = None) -> Tensor:
        """The first of each run of equal elements, or slices along `dim`."""
    @overload
    def unique_consecutive(self, return_inverse: bool = False, return_counts: bool = False, dim: int | None = None) -> Tensor | tuple[Tensor, ...]:
        """The same, then if asked for, the index of the run that each element or slice is in, and the runs' lengths."""
    def unsqueeze(self, dim: int) -> Tensor:
        """Inserts a dimension of size 1."""
    def unsqueeze_(self, dim: int) -> Self:
        """Inserts a dimension of size 1. Works in place."""
    @overload
    def var(self, dim: int | Sequence[int] | None = None, *, correction: float | None = None, keepdim: bool = False) -> Tensor:
        """The variance along `dim`. The divisor is the count less `correction`, which defaults to 1."""
    @overload
    def var(self, dim: int | Sequence[int] | None, unbiased: bool = True, keepdim: bool = False) -> Tensor:
        """The variance along `dim`. With `unbiased`, the divisor is the count less 1."""
    @overload
    def var(self, unbiased: bool = True) -> Tensor:
        """The variance of all elements. With `unbiased`, the divisor is the count less 1."""
    def vdot(self, other: Tensor) -> Tensor:
        """`dot`, since no dtype is complex."""
    @overload
    def view(self, size: Sequence[int]) -> Tensor:
        """The same elements in another shape, which their strides must allow. One size may be -1."""
    @overload
    def view(self, *size: int) -> Tensor:
        """The same elements in another shape, which their strides must allow. One size may be -1."""
    @overload
    def view(self, dtype: _dtype) -> Tensor:
        """The same bytes read as another dtype. If its size differs, so does the last dimension's."""
    def view_as(self, other: Tensor) -> Tensor:
        """`view` with the shape of `other`."""
    @overload
    def vsplit(self, sections: int) -> tuple[Tensor, ...]:
        """Cuts it into equal `sections`, or at `indices`, along dimension 0."""
    @overload
    def vsplit(self, indices: Sequence[int]) -> tuple[Tensor, ...]:
        """Cuts it into equal `sections`, or at `indices`, along dimension 0."""
    @overload
    def vsplit(self, *indices: int) -> tuple[Tensor, ...]:
        """Cuts it into equal `sections`, or at `indices`, along dimension 0."""
    def where(self, condition: Tensor, other: Tensor | float) -> Tensor:
        """Takes `input` where `condition` holds, and `other` elsewhere."""
    def xlogy(self, other: Tensor | float) -> Tensor:
        """`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN."""
    def xlogy_(self, other: Tensor | float) -> Self:
        """`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN. Works in place."""
    def zero_(self) -> Self:
        """Sets every element to zero."""
