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
    "abs",
    "absolute",
    "add",
    "addmm",
    "adjoint",
    "all",
    "amax",
    "amin",
    "aminmax",
    "any",
    "arange",
    "argmax",
    "argmin",
    "as_strided",
    "atleast_1d",
    "atleast_2d",
    "atleast_3d",
    "baddbmm",
    "bitwise_and",
    "bitwise_not",
    "bitwise_or",
    "bitwise_xor",
    "bmm",
    "broadcast_tensors",
    "broadcast_to",
    "cat",
    "chunk",
    "clamp_max",
    "clamp_min",
    "clone",
    "concat",
    "concatenate",
    "constant_pad_nd",
    "cos",
    "count_nonzero",
    "cumprod",
    "cumsum",
    "detach",
    "diagonal",
    "div",
    "divide",
    "dot",
    "empty",
    "empty_like",
    "eq",
    "erf",
    "exp",
    "expm1",
    "eye",
    "flatten",
    "flip",
    "full",
    "full_like",
    "ge",
    "ger",
    "greater",
    "greater_equal",
    "gt",
    "index_put",
    "index_put_",
    "isnan",
    "le",
    "less",
    "less_equal",
    "log",
    "log1p",
    "logcumsumexp",
    "logsumexp",
    "lt",
    "masked_fill",
    "matmul",
    "max",
    "maximum",
    "mean",
    "meshgrid",
    "min",
    "minimum",
    "mm",
    "moveaxis",
    "movedim",
    "mul",
    "multiply",
    "mv",
    "nanmean",
    "nansum",
    "narrow",
    "ne",
    "neg",
    "negative",
    "nonzero",
    "not_equal",
    "ones",
    "ones_like",
    "outer",
    "permute",
    "pow",
    "prod",
    "ravel",
    "reciprocal",
    "relu",
    "reshape",
    "rsqrt",
    "select",
    "sgn",
    "sigmoid",
    "sign",
    "sin",
    "split",
    "split_with_sizes",
    "sqrt",
    "square",
    "squeeze",
    "stack",
    "std",
    "std_mean",
    "sub",
    "subtract",
    "sum",
    "swapaxes",
    "swapdims",
    "t",
    "tanh",
    "transpose",
    "tril",
    "triu",
    "true_divide",
    "unbind",
    "unflatten",
    "unsqueeze",
    "var",
    "var_mean",
    "where",
    "zero_",
    "zeros",
    "zeros_like",
]

def abs(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The magnitude of each element."""
def absolute(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The magnitude of each element."""
def add(input: Tensor | float, other: Tensor | float, *, alpha: float = 1, out: Tensor | None = None) -> Tensor:
    """Adds `other`, scaled by `alpha`."""
def addmm(input: Tensor, mat1: Tensor, mat2: Tensor, *, beta: float = 1, alpha: float = 1, out: Tensor | None = None) -> Tensor:
    """`beta * input + alpha * (mat1 @ mat2)`. With a `beta` of 0, `input` is not read."""
def adjoint(input: Tensor) -> Tensor:
    """Swaps the last two dimensions."""
def all(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor:
    """Whether every element, of the whole tensor or along `dim`, is true."""
def amax(input: Tensor, dim: int | Sequence[int] = (), keepdim: bool = False, *, out: Tensor | None = None) -> Tensor:
    """The largest element along `dim`. Ties share the gradient."""
def amin(input: Tensor, dim: int | Sequence[int] = (), keepdim: bool = False, *, out: Tensor | None = None) -> Tensor:
    """The smallest element along `dim`. Ties share the gradient."""
def aminmax(input: Tensor, *, dim: int | None = None, keepdim: bool = False, out: Sequence[Tensor] | None = None) -> return_types.aminmax:
    """The smallest and the largest element, of the whole tensor or along `dim`."""
def any(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor:
    """Whether some element, of the whole tensor or along `dim`, is true."""
@overload
def arange(end: float, *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
    """The numbers from `start` up to, but not including, `end`, `step` apart."""
@overload
def arange(start: float, end: float, step: float = 1, *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
    """The numbers from `start` up to, but not including, `end`, `step` apart."""
def argmax(input: Tensor, dim: int | None = None, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor:
    """The index of the first largest element, in the flattened tensor or along `dim`. A NaN wins."""
def argmin(input: Tensor, dim: int | None = None, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor:
    """The index of the first smallest element, in the flattened tensor or along `dim`. A NaN wins."""
def as_strided(input: Tensor, size: Sequence[int], stride: Sequence[int], storage_offset: int | None = None) -> Tensor:
    """A view of the tensor's storage with any sizes, strides and offset."""
@overload
def atleast_1d(input: Tensor) -> Tensor:
    """Views a number as a vector. Several tensors give a tuple."""
@overload
def atleast_1d(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Views a number as a vector. Several tensors give a tuple."""
@overload
def atleast_1d(*tensors: Tensor) -> tuple[Tensor, ...]:
    """Views a number as a vector. Several tensors give a tuple."""
@overload
def atleast_2d(input: Tensor) -> Tensor:
    """Adds leading dimensions of size 1 until there are two. Several tensors give a tuple."""
@overload
def atleast_2d(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Adds leading dimensions of size 1 until there are two. Several tensors give a tuple."""
@overload
def atleast_2d(*tensors: Tensor) -> tuple[Tensor, ...]:
    """Adds leading dimensions of size 1 until there are two. Several tensors give a tuple."""
@overload
def atleast_3d(input: Tensor) -> Tensor:
    """Views a number as [1, 1, 1], a vector as [1, n, 1] and a matrix as [m, n, 1]. Several tensors give a tuple."""
@overload
def atleast_3d(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Views a number as [1, 1, 1], a vector as [1, n, 1] and a matrix as [m, n, 1]. Several tensors give a tuple."""
@overload
def atleast_3d(*tensors: Tensor) -> tuple[Tensor, ...]:
    """Views a number as [1, 1, 1], a vector as [1, n, 1] and a matrix as [m, n, 1]. Several tensors give a tuple."""
def baddbmm(input: Tensor, batch1: Tensor, batch2: Tensor, *, beta: float = 1, alpha: float = 1, out: Tensor | None = None) -> Tensor:
    """`beta * input + alpha * (batch1 @ batch2)`. With a `beta` of 0, `input` is not read."""
def bitwise_and(input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """The bitwise AND of integers or bools."""
def bitwise_not(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Flips every bit of integers or bools."""
def bitwise_or(input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """The bitwise OR of integers or bools."""
def bitwise_xor(input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """The bitwise XOR of integers or bools."""
def bmm(input: Tensor, mat2: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The products of two batches of matrices."""
@overload
def broadcast_tensors(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Expands the tensors to their common shape."""
@overload
def broadcast_tensors(*tensors: Tensor) -> tuple[Tensor, ...]:
    """Expands the tensors to their common shape."""
def broadcast_to(input: Tensor, size: Sequence[int]) -> Tensor:
    """`expand` under NumPy's name."""
def cat(tensors: Sequence[Tensor], dim: int = 0, *, out: Tensor | None = None) -> Tensor:
    """Joins tensors along a dimension that they already have."""
def chunk(input: Tensor, chunks: int, dim: int = 0) -> tuple[Tensor, ...]:
    """Cuts it into at most `chunks` views of equal size, bar the last."""
def clamp_max(input: Tensor, max: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Lowers the elements above `max` to it."""
def clamp_min(input: Tensor, min: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Raises the elements below `min` to it."""
def clone(input: Tensor, *, memory_format: _memory_format | None = None) -> Tensor:
    """A copy, through which gradients flow."""
def concat(tensors: Sequence[Tensor], dim: int = 0, *, out: Tensor | None = None) -> Tensor:
    """Joins tensors along a dimension that they already have."""
def concatenate(tensors: Sequence[Tensor], dim: int = 0, *, out: Tensor | None = None) -> Tensor:
    """Joins tensors along a dimension that they already have."""
def constant_pad_nd(input: Tensor, pad: Sequence[int], value: float = 0) -> Tensor:
    """Surrounds it with `value`. `pad` has the widths before and after each dimension, the last one first; a negative width crops."""
def cos(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The cosine of each element, in radians."""
@overload
def count_nonzero(input: Tensor, dim: Sequence[int]) -> Tensor:
    """How many elements are not zero, in the whole tensor or along `dim`."""
@overload
def count_nonzero(input: Tensor, dim: int | None = None) -> Tensor:
    """How many elements are not zero, in the whole tensor or along `dim`."""
def cumprod(input: Tensor, dim: int, *, dtype: _dtype | None = None, out: Tensor | None = None) -> Tensor:
    """The running product along `dim`. Integers give int64."""
def cumsum(input: Tensor, dim: int, *, dtype: _dtype | None = None, out: Tensor | None = None) -> Tensor:
    """The running sum along `dim`. Integers give int64."""
def detach(input: Tensor) -> Tensor:
    """The same memory, without history."""
def diagonal(input: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor:
    """The view of the diagonal `offset` above the main one. It replaces `dim1` and `dim2` as the last dimension."""
def div(input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Divides element by element. Integers give floats."""
def divide(input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Divides element by element. Integers give floats."""
def dot(input: Tensor, tensor: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inner product of two vectors."""
@overload
def empty(size: Sequence[int], *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False, memory_format: _memory_format | None = None) -> Tensor:
    """A tensor whose elements are not initialised."""
@overload
def empty(*size: int, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False, memory_format: _memory_format | None = None) -> Tensor:
    """A tensor whose elements are not initialised."""
def empty_like(input: Tensor, *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False, memory_format: _memory_format | None = None) -> Tensor:
    """A tensor like `input`, whose elements are not initialised."""
def eq(input: Tensor, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is equal to `other`."""
def erf(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The error function of each element."""
def exp(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """e to the power of each element."""
def expm1(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`exp(x) - 1`, accurate near zero."""
@overload
def eye(n: int, *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
    """A matrix of `n` rows and `m` columns, with ones on the diagonal and zeros elsewhere."""
@overload
def eye(n: int, m: int, *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
    """A matrix of `n` rows and `m` columns, with ones on the diagonal and zeros elsewhere."""
def flatten(input: Tensor, start_dim: int = 0, end_dim: int = -1) -> Tensor:
    """Merges the dimensions from `start_dim` to `end_dim` into one."""
def flip(input: Tensor, dims: Sequence[int]) -> Tensor:
    """A copy with the order along each of `dims` reversed."""
def full(size: Sequence[int], fill_value: float, *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
    """A tensor with `fill_value` everywhere."""
def full_like(input: Tensor, fill_value: float, *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False, memory_format: _memory_format | None = None) -> Tensor:
    """A tensor like `input`, with `fill_value` everywhere."""
def ge(input: Tensor, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is at least `other`."""
def ger(input: Tensor, vec2: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The product of every pair of elements of two vectors."""
def greater(input: Tensor, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is greater than `other`."""
def greater_equal(input: Tensor, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is at least `other`."""
def gt(input: Tensor, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is greater than `other`."""
def index_put(input: Tensor, indices: Sequence[Tensor | None], values: Tensor, accumulate: bool = False) -> Tensor:
    """Writes `values` at the places that `indices` pick, or with `accumulate` adds them there."""
def index_put_(input: Tensor, indices: Sequence[Tensor | None], values: Tensor, accumulate: bool = False) -> Tensor:
    """Writes `values` at the places that `indices` pick, or with `accumulate` adds them there. Works in place."""
def isnan(input: Tensor) -> Tensor:
    """Whether each element is NaN."""
def le(input: Tensor, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is at most `other`."""
def less(input: Tensor, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is less than `other`."""
def less_equal(input: Tensor, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is at most `other`."""
def log(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The natural logarithm of each element."""
def log1p(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`log(1 + x)`, accurate near zero."""
def logcumsumexp(input: Tensor, dim: int, *, out: Tensor | None = None) -> Tensor:
    """`log(cumsum(exp(input), dim))`, without overflow."""
def logsumexp(input: Tensor, dim: int | Sequence[int], keepdim: bool = False, *, out: Tensor | None = None) -> Tensor:
    """`log(sum(exp(input), dim))`, without overflow."""
def lt(input: Tensor, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is less than `other`."""
def masked_fill(input: Tensor, mask: Tensor, value: Tensor | float) -> Tensor:
    """Puts `value` wherever `mask` is true."""
def matmul(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The product of vectors, matrices or batches of matrices, which broadcast."""
@overload
def max(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The largest element; NaN if there is one. Ties share the gradient."""
@overload
def max(input: Tensor, dim: int, keepdim: bool = False, *, out: Sequence[Tensor] | None = None) -> return_types.max:
    """The first largest element along `dim`, and its index. A NaN wins."""
@overload
def max(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The larger of each pair of elements; NaN if either is."""
def maximum(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The larger of each pair of elements; NaN if either is."""
@overload
def mean(input: Tensor, *, dtype: _dtype | None = None) -> Tensor:
    """The average of the elements, of the whole tensor or along `dim`."""
@overload
def mean(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: _dtype | None = None, out: Tensor | None = None) -> Tensor:
    """The average of the elements, of the whole tensor or along `dim`."""
@overload
def meshgrid(tensors: Sequence[Tensor], *, indexing: str) -> tuple[Tensor, ...]:
    """Expands each vector along its own dimension of a grid. Indexing by \"xy\" swaps the first two dimensions."""
@overload
def meshgrid(*tensors: Tensor, indexing: str) -> tuple[Tensor, ...]:
    """Expands each vector along its own dimension of a grid. Indexing by \"xy\" swaps the first two dimensions."""
@overload
def meshgrid(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Without `indexing`, it is \"ij\"."""
@overload
def meshgrid(*tensors: Tensor) -> tuple[Tensor, ...]:
    """Without `indexing`, it is \"ij\"."""
@overload
def min(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The smallest element; NaN if there is one. Ties share the gradient."""
@overload
def min(input: Tensor, dim: int, keepdim: bool = False, *, out: Sequence[Tensor] | None = None) -> return_types.min:
    """The first smallest element along `dim`, and its index. A NaN wins."""
@overload
def min(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The smaller of each pair of elements; NaN if either is."""
def minimum(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The smaller of each pair of elements; NaN if either is."""
def mm(input: Tensor, mat2: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The product of two matrices."""
@overload
def moveaxis(input: Tensor, source: int, destination: int) -> Tensor:
    """Moves the dimensions in `source` to the places in `destination`. The others keep their order."""
@overload
def moveaxis(input: Tensor, source: Sequence[int], destination: Sequence[int]) -> Tensor:
    """Moves the dimensions in `source` to the places in `destination`. The others keep their order."""
@overload
def movedim(input: Tensor, source: int, destination: int) -> Tensor:
    """Moves the dimensions in `source` to the places in `destination`. The others keep their order."""
@overload
def movedim(input: Tensor, source: Sequence[int], destination: Sequence[int]) -> Tensor:
    """Moves the dimensions in `source` to the places in `destination`. The others keep their order."""
def mul(input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Multiplies element by element."""
def multiply(input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Multiplies element by element."""
def mv(input: Tensor, vec: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The product of a matrix and a vector."""
def nanmean(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: _dtype | None = None, out: Tensor | None = None) -> Tensor:
    """The average of the elements that are not NaN, of the whole tensor or along `dim`."""
def nansum(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: _dtype | None = None, out: Tensor | None = None) -> Tensor:
    """Adds up the elements that are not NaN, of the whole tensor or along `dim`."""
def narrow(input: Tensor, dim: int, start: int, length: int) -> Tensor:
    """The view of `length` elements from `start` along `dim`."""
def ne(input: Tensor, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is not equal to `other`."""
def neg(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Negates each element."""
def negative(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Negates each element."""
def nonzero(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The indices of the elements that are not zero, a row for each."""
def not_equal(input: Tensor, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Whether each element is not equal to `other`."""
@overload
def ones(size: Sequence[int], *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
    """A tensor of ones."""
@overload
def ones(*size: int, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
    """A tensor of ones."""
def ones_like(input: Tensor, *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False, memory_format: _memory_format | None = None) -> Tensor:
    """A tensor like `input`, of ones."""
def outer(input: Tensor, vec2: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The product of every pair of elements of two vectors."""
def permute(input: Tensor, dims: Sequence[int]) -> Tensor:
    """Puts the dimensions in the order given."""
def pow(input: Tensor | float, exponent: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Raises each element to a power."""
@overload
def prod(input: Tensor, *, dtype: _dtype | None = None) -> Tensor:
    """Multiplies the elements, of the whole tensor or along `dim`. Integers give int64."""
@overload
def prod(input: Tensor, dim: int, keepdim: bool = False, *, dtype: _dtype | None = None, out: Tensor | None = None) -> Tensor:
    """Multiplies the elements, of the whole tensor or along `dim`. Integers give int64."""
def ravel(input: Tensor) -> Tensor:
    """The elements as a contiguous vector, which is a view if the tensor is contiguous."""
def reciprocal(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """One over each element."""
def relu(input: Tensor) -> Tensor:
    """Replaces negative elements with zero."""
def reshape(input: Tensor, shape: Sequence[int]) -> Tensor:
    """The same elements in another shape, as a view if possible. One size may be -1."""
def rsqrt(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """One over the square root of each element."""
def select(input: Tensor, dim: int, index: int) -> Tensor:
    """The view at `index` along `dim`, which is removed."""
def sgn(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """1 for a positive element, -1 for a negative one, and otherwise 0."""
def sigmoid(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The logistic function, `1 / (1 + exp(-x))`."""
def sign(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """1 for a positive element, -1 for a negative one, and otherwise 0."""
def sin(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The sine of each element, in radians."""
@overload
def split(tensor: Tensor, split_size_or_sections: int, dim: int = 0) -> tuple[Tensor, ...]:
    """Cuts it into views along `dim`, of one size (the last may be shorter) or of the sizes listed."""
@overload
def split(tensor: Tensor, split_size_or_sections: Sequence[int], dim: int = 0) -> tuple[Tensor, ...]:
    """Cuts it into views along `dim`, of one size (the last may be shorter) or of the sizes listed."""
def split_with_sizes(input: Tensor, split_sizes: Sequence[int], dim: int = 0) -> tuple[Tensor, ...]:
    """Cuts it into views of the sizes listed along `dim`."""
def sqrt(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The square root of each element."""
def square(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Squares each element."""
@overload
def squeeze(input: Tensor) -> Tensor:
    """Removes the dimensions of size 1, either all or those among `dim`."""
@overload
def squeeze(input: Tensor, dim: int) -> Tensor:
    """Removes the dimensions of size 1, either all or those among `dim`."""
@overload
def squeeze(input: Tensor, dim: Sequence[int]) -> Tensor:
    """Removes the dimensions of size 1, either all or those among `dim`."""
def stack(tensors: Sequence[Tensor], dim: int = 0, *, out: Tensor | None = None) -> Tensor:
    """Joins tensors of one shape along a new dimension."""
@overload
def std(input: Tensor, dim: int | Sequence[int] | None = None, *, correction: float | None = None, keepdim: bool = False, out: Tensor | None = None) -> Tensor:
    """The standard deviation along `dim`. The divisor is the count less `correction`, which defaults to 1."""
@overload
def std(input: Tensor, dim: int | Sequence[int] | None, unbiased: bool = True, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor:
    """The standard deviation along `dim`. With `unbiased`, the divisor is the count less 1."""
@overload
def std(input: Tensor, unbiased: bool = True) -> Tensor:
    """The standard deviation of all elements. With `unbiased`, the divisor is the count less 1."""
@overload
def std_mean(input: Tensor, dim: int | Sequence[int] | None = None, *, correction: float | None = None, keepdim: bool = False) -> tuple[Tensor, Tensor]:
    """The standard deviation and the mean along `dim`. The divisor is the count less `correction`, which defaults to 1."""
@overload
def std_mean(input: Tensor, dim: int | Sequence[int] | None, unbiased: bool = True, keepdim: bool = False) -> tuple[Tensor, Tensor]:
    """The standard deviation and the mean along `dim`. With `unbiased`, the divisor is the count less 1."""
@overload
def std_mean(input: Tensor, unbiased: bool = True) -> tuple[Tensor, Tensor]:
    """The standard deviation and the mean of all elements. With `unbiased`, the divisor is the count less 1."""
def sub(input: Tensor | float, other: Tensor | float, *, alpha: float = 1, out: Tensor | None = None) -> Tensor:
    """Subtracts `other`, scaled by `alpha`."""
def subtract(input: Tensor | float, other: Tensor | float, *, alpha: float = 1, out: Tensor | None = None) -> Tensor:
    """Subtracts `other`, scaled by `alpha`."""
@overload
def sum(input: Tensor, *, dtype: _dtype | None = None) -> Tensor:
    """Adds up the elements, of the whole tensor or along `dim`. Integers give int64."""
@overload
def sum(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: _dtype | None = None, out: Tensor | None = None) -> Tensor:
    """Adds up the elements, of the whole tensor or along `dim`. Integers give int64."""
def swapaxes(input: Tensor, dim0: int, dim1: int) -> Tensor:
    """Swaps two dimensions."""
def swapdims(input: Tensor, dim0: int, dim1: int) -> Tensor:
    """Swaps two dimensions."""
def t(input: Tensor) -> Tensor:
    """Transposes a matrix, and leaves a vector or a number as it is."""
def tanh(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The hyperbolic tangent of each element."""
def transpose(input: Tensor, dim0: int, dim1: int) -> Tensor:
    """Swaps two dimensions."""
def tril(input: Tensor, diagonal: int = 0, *, out: Tensor | None = None) -> Tensor:
    """Zeroes each matrix above the diagonal that lies `diagonal` above the main one."""
def triu(input: Tensor, diagonal: int = 0, *, out: Tensor | None = None) -> Tensor:
    """Zeroes each matrix below the diagonal that lies `diagonal` above the main one."""
def true_divide(input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Divides element by element. Integers give floats."""
def unbind(input: Tensor, dim: int = 0) -> tuple[Tensor, ...]:
    """The view at each index of `dim`."""
def unflatten(input: Tensor, dim: int, sizes: Sequence[int]) -> Tensor:
    """The view with `dim` split into dimensions of `sizes`, one of which may be -1."""
def unsqueeze(input: Tensor, dim: int) -> Tensor:
    """Inserts a dimension of size 1."""
@overload
def var(input: Tensor, dim: int | Sequence[int] | None = None, *, correction: float | None = None, keepdim: bool = False, out: Tensor | None = None) -> Tensor:
    """The variance along `dim`. The divisor is the count less `correction`, which defaults to 1."""
@overload
def var(input: Tensor, dim: int | Sequence[int] | None, unbiased: bool = True, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor:
    """The variance along `dim`. With `unbiased`, the divisor is the count less 1."""
@overload
def var(input: Tensor, unbiased: bool = True) -> Tensor:
    """The variance of all elements. With `unbiased`, the divisor is the count less 1."""
@overload
def var_mean(input: Tensor, dim: int | Sequence[int] | None = None, *, correction: float | None = None, keepdim: bool = False) -> tuple[Tensor, Tensor]:
    """The variance and the mean along `dim`. The divisor is the count less `correction`, which defaults to 1."""
@overload
def var_mean(input: Tensor, dim: int | Sequence[int] | None, unbiased: bool = True, keepdim: bool = False) -> tuple[Tensor, Tensor]:
    """The variance and the mean along `dim`. With `unbiased`, the divisor is the count less 1."""
@overload
def var_mean(input: Tensor, unbiased: bool = True) -> tuple[Tensor, Tensor]:
    """The variance and the mean of all elements. With `unbiased`, the divisor is the count less 1."""
@overload
def where(condition: Tensor, input: Tensor | float, other: Tensor | float, *, out: Tensor | None = None) -> Tensor:
    """Takes `input` where `condition` holds, and `other` elsewhere."""
@overload
def where(condition: Tensor) -> tuple[Tensor, ...]:
    """With one argument, the indices of the elements that are not zero, a tensor per dimension."""
def zero_(input: Tensor) -> Tensor:
    """Sets every element to zero."""
@overload
def zeros(size: Sequence[int], *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
    """A tensor of zeros."""
@overload
def zeros(*size: int, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False) -> Tensor:
    """A tensor of zeros."""
def zeros_like(input: Tensor, *, dtype: _dtype | None = None, layout: _layout | None = None, device: _device | str | int | None = None, requires_grad: bool = False, pin_memory: bool = False, memory_format: _memory_format | None = None) -> Tensor:
    """A tensor like `input`, of zeros."""
