"""NDArray, and applying an op to arrays at once."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from types import EllipsisType
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

import opsmith
from opsmith import Tensor

from ._call import Call, blame, to_texts
from ._dtypes import CODES, NAMES, to_dtype, to_numpy_type
from ._operand import Operand, binary
from .base import MXNetError
from .context import Context, chosen, cpu, current_context, gpu

if TYPE_CHECKING:
    import numpy.typing as npt
    from typing_extensions import CapsuleType, Self

    from ._op import Op, Shape

    _Item: TypeAlias = "int | slice | EllipsisType | NDArray | npt.ArrayLike | None"
    _Index: TypeAlias = "_Item | tuple[_Item, ...]"


class NDArray(Operand):
    """An array over a tensor. `NDArray(tensor)` and `array.tensor` both share its memory."""

    __slots__ = ("__weakref__", "context", "tensor")
    _broadcasts = True

    def __init__(self, tensor: Tensor, ctx: Context | None = None) -> None:
        if not isinstance(tensor, Tensor):
            raise TypeError(f"NDArray: expected a tensor, got {type(tensor).__name__}; use array()")
        if tensor.dtype not in CODES:
            raise TypeError(f"NDArray: MXNet has no dtype {tensor.dtype}")
        self.tensor = tensor.detach() if tensor.requires_grad else tensor
        self.context = ctx or (gpu(tensor.device.index or 0) if tensor.is_cuda else cpu())

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.tensor.shape)

    @property
    def size(self) -> int:
        return self.tensor.numel()

    @property
    def ndim(self) -> int:
        return self.tensor.ndim

    @property
    def dtype(self) -> npt.DTypeLike:
        """NumPy's scalar type."""
        return to_numpy_type(self.tensor.dtype)

    @property
    def ctx(self) -> Context:
        return self.context

    @property
    def stype(self) -> str:
        """All arrays are dense."""
        return "default"

    @property
    def T(self) -> Self:
        return self if self.ndim < 2 else self._apply("transpose")

    def asnumpy(self) -> npt.NDArray[Any]:
        """A copy. NumPy has no bfloat16, and gets float32 for it."""
        dtype = opsmith.float32 if self.tensor.dtype == opsmith.bfloat16 else self.tensor.dtype
        return _copy(self.tensor, cpu(), dtype).numpy()

    def asscalar(self) -> Any:
        """The only element, as a NumPy scalar."""
        if self.size != 1:
            raise ValueError(f"an array of shape {self.shape} is not a scalar")
        return self.asnumpy().flat[0]

    def astype(self, dtype: npt.DTypeLike, copy: bool = True) -> NDArray:
        if not copy and to_dtype(dtype) == self.tensor.dtype:
            return self
        return NDArray(_copy(self.tensor, self.context, to_dtype(dtype)), self.context)

    def copy(self) -> NDArray:
        return self.copyto(self.context)

    def copyto(self, other: NDArray | Context) -> NDArray:
        """Copies into an array of the same shape, or into a new one on a context."""
        if isinstance(other, Context):
            return NDArray(_copy(self.tensor, other, self.tensor.dtype), other)
        if not isinstance(other, NDArray):
            raise TypeError(f"copyto: expected an NDArray or a Context, got {type(other).__name__}")
        if other.shape != self.shape:
            raise MXNetError(f"copyto: the shapes {self.shape} and {other.shape} differ")
        other.tensor.copy_(self.tensor)
        return other

    def as_in_context(self, context: Context) -> NDArray:
        """Itself if it is there already, or else a copy."""
        return self if context == self.context else self.copyto(context)

    def detach(self) -> NDArray:
        return NDArray(self.tensor, self.context)

    def wait_to_read(self) -> None:
        """Returns once the work that writes to it is done."""
        if self.tensor.is_cuda:
            opsmith.cuda.synchronize(self.tensor.device)

    def reshape(self, *shape: Shape, **options: Any) -> Self:
        """A view. It takes the sizes as a tuple or one by one, with `Reshape`'s special values."""
        result = Operand.reshape(type(self)(self.tensor.to("meta")), *shape, **options)
        return type(self)(self.tensor.reshape(result.shape), self.context)

    def flatten(self, inplace: bool = False) -> Self:
        """Merges all dims but the first: in a copy, or with `inplace` in a view."""
        shape = self.shape[0], math.prod(self.shape[1:])
        return self._viewed(self.tensor.reshape(shape), inplace)

    def expand_dims(self, axis: int, inplace: bool = False) -> Self:
        """Adds a dim of size 1: in a copy, or with `inplace` in a view."""
        return self._viewed(self.tensor.unsqueeze(axis), inplace)

    def _viewed(self, view: Tensor, shares: bool) -> Self:
        return type(self)(view if shares else _copy(view, self.context, view.dtype), self.context)

    def broadcast_to(self, shape: Sequence[int]) -> Self:
        """Unlike the op, it also adds leading dims."""
        padded = self.tensor[(None,) * (len(shape) - self.ndim)]
        return type(self)(padded, self.context)._apply("broadcast_to", shape=shape)

    def _index(self, index: _Index) -> tuple[Any, list[int]]:
        """The index for the tensor, once the dims that slices run backward over are flipped."""
        items: list[Any] = list(index) if isinstance(index, tuple) else [index]
        skipped = self.ndim - sum(item is not None and item is not ... for item in items)
        dim, flipped = 0, []
        for position, item in enumerate(items):
            if isinstance(item, NDArray | np.ndarray | list):
                tensor = as_tensor(item).to(self.tensor.device)
                items[position] = tensor if tensor.dtype == opsmith.bool else tensor.long()
            elif isinstance(item, slice) and (item.step or 1) < 0:
                last = self.shape[dim] - 1
                start, stop, step = item.indices(last + 1)
                items[position] = slice(last - start, last - stop, -step)
                flipped.append(dim)
            dim += skipped if item is ... else item is not None
        return tuple(items), flipped

    def __getitem__(self, index: _Index) -> NDArray:
        """As in MXNet, a view if the elements are side by side, and one element has shape (1,)."""
        items, flipped = self._index(index)
        part = (self.tensor.flip(flipped) if flipped else self.tensor)[items]
        return NDArray(part.contiguous() if part.ndim else part.unsqueeze(0), self.context)

    def __setitem__(self, index: _Index, value: NDArray | npt.ArrayLike) -> None:
        items, flipped = self._index(index)
        source = as_tensor(value).to(self.tensor.device, self.tensor.dtype)
        target = self.tensor.flip(flipped) if flipped else self.tensor
        with blame("assigning to an NDArray"):
            target[items] = source
        if flipped:
            self.tensor.copy_(target.flip(flipped))

    def __iadd__(self, other: Self | float) -> Self:
        return binary("plus", self, other, out=self)

    def __isub__(self, other: Self | float) -> Self:
        return binary("minus", self, other, out=self)

    def __imul__(self, other: Self | float) -> Self:
        return binary("mul", self, other, out=self)

    def __itruediv__(self, other: Self | float) -> Self:
        return binary("div", self, other, out=self)

    def __imod__(self, other: Self | float) -> Self:
        return binary("mod", self, other, out=self)

    def __len__(self) -> int:
        return len(self.tensor)

    def __iter__(self) -> Iterator[NDArray]:
        return (self[row] for row in range(len(self)))

    def __bool__(self) -> bool:
        if self.size > 1:
            raise ValueError(f"the truth of an array of shape {self.shape} is ambiguous")
        return self.size == 1 and bool(self.tensor)

    def __float__(self) -> float:
        return float(self.asscalar())

    def __int__(self) -> int:
        return int(self.asscalar())

    def __array__(
        self, dtype: npt.DTypeLike | None = None, copy: bool | None = None
    ) -> npt.NDArray[Any]:
        if copy is False:
            return self.tensor.__array__(dtype, copy=False)
        return np.asarray(self.asnumpy(), dtype)

    def __dlpack__(self, **options: Any) -> CapsuleType:
        return self.tensor.__dlpack__(**options)

    def __dlpack_device__(self) -> tuple[int, int]:
        return self.tensor.__dlpack_device__()

    def __reduce__(self) -> tuple[type[NDArray], tuple[Tensor, Context]]:
        return NDArray, (self.copy().tensor, self.context)

    def __repr__(self) -> str:
        return f"\n{self.asnumpy()}\n<NDArray {'x'.join(map(str, self.shape))} @{self.context}>"


def _copy(tensor: Tensor, ctx: Context, dtype: opsmith.dtype) -> Tensor:
    return opsmith.empty(tensor.shape, dtype=dtype, device=ctx.device).copy_(tensor)


def as_tensor(value: object) -> Tensor:
    if isinstance(value, NDArray | Tensor):
        return value.tensor if isinstance(value, NDArray) else value.detach()
    values = np.asarray(value)
    if values.dtype.kind not in "biuf":
        raise TypeError(f"expected numbers, got {values.dtype} from a {type(value).__name__}")
    if values.dtype.name not in NAMES.values() or not values.dtype.isnative:
        values = values.astype(np.float64 if values.dtype.kind == "f" else np.int64)
    return opsmith.tensor(values)


def array(
    source_array: NDArray | Tensor | npt.ArrayLike,
    ctx: Context | None = None,
    dtype: npt.DTypeLike | None = None,
) -> NDArray:
    """A copy. It is float32 by default, unless the source is an NDArray or a tensor."""
    tensor, ctx = as_tensor(source_array), chosen(ctx, "array")
    keeps_dtype = dtype is None and isinstance(source_array, NDArray | Tensor)
    return NDArray(_copy(tensor, ctx, tensor.dtype if keeps_dtype else to_dtype(dtype)), ctx)


def _tensor_of(name: str, value: object) -> Tensor:
    if value is None:
        raise MXNetError(f"the input '{name}' is missing")
    if not isinstance(value, NDArray):
        raise MXNetError(f"the input '{name}' must be an NDArray, got {type(value).__name__}")
    return value.tensor


def _write(results: list[Tensor], targets: list[NDArray]) -> None:
    if len(targets) != len(results):
        raise MXNetError(f"it has {len(results)} outputs, but 'out' has {len(targets)}")
    for result, target in zip(results, targets, strict=True):
        if result.shape != target.shape:
            raise MXNetError(f"'out' must have the shape {tuple(result.shape)}, got {target.shape}")
    for result, target in zip(results, targets, strict=True):
        target.tensor.copy_(result)


def _own(result: Tensor, inputs: list[Tensor], op: Op) -> Tensor:
    """MXNet's ops return dense arrays of their own, where ours may return an input or a view."""
    # A loss layer may return a detached input, which has no base.
    may_share = op.is_loss or result._base is not None or any(result is x for x in inputs)
    if result.is_contiguous() and not may_share:
        return result
    return result.clone(memory_format=opsmith.contiguous_format)


def invoke(
    op: Op,
    inputs: Sequence[NDArray | None],
    attributes: Mapping[str, object],
    extra: Mapping[str, object],
    out: NDArray | Sequence[NDArray] | None,
) -> Any:
    """Gives `out` if there is one, or else an array, or a list if the op has several outputs."""
    with blame(op.name):
        targets = [] if out is None else [out] if isinstance(out, NDArray) else list(out)
        if not all(isinstance(target, NDArray) for target in targets):
            raise MXNetError("'out' must be an NDArray or a list of them")
        texts = to_texts(op, {**attributes, **extra})
        if targets and not op.inputs:  # What it makes takes after `out`.
            like = {"shape": targets[0].shape, "dtype": targets[0].tensor.dtype}
            for key in like.keys() & op.attributes.keys():
                if texts.get(key, "None") == "None":
                    texts |= to_texts(op, {key: like[key]})
        call = Call.of(op, texts, len(inputs))
        tensors = [_tensor_of(name, value) for name, value in call.taken(inputs)]
        call.check(tensors)
        places = [call.values[key] for key in call.context_keys]
        places += [x.context for x in (*inputs, *targets) if x is not None]
        ctx = next((place for place in places if isinstance(place, Context)), current_context())
        results = call.run(tensors, ctx.device, is_train=False)
        if out is not None:
            _write(results, targets)
            return out
        arrays = [NDArray(_own(result, tensors, op), ctx) for result in results]
        return arrays[0] if len(arrays) == 1 else arrays
