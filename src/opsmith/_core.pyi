# Tensor's members come from several extensions, and its ops from the schema. All are listed here.
import builtins
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from types import EllipsisType
from typing import Any, ClassVar, Final, SupportsIndex, TypeAlias, TypeVar, final, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray
from typing_extensions import CapsuleType, Self, disjoint_base

from opsmith._api.method import TensorMethods
from opsmith._autograd import Node, RemovableHandle

# The dtype `bool`, and methods such as `int` and `device`, hide the types of those names.
_bool: TypeAlias = builtins.bool
_int: TypeAlias = builtins.int
_float: TypeAlias = builtins.float
_dtype: TypeAlias = dtype
_device: TypeAlias = device
_layout: TypeAlias = layout
_DeviceLike: TypeAlias = device | str | int
_Number: TypeAlias = float | np.number[Any] | np.bool_
_Data: TypeAlias = _Number | Tensor | NDArray[Any] | Sequence[_Data]
_Index: TypeAlias = SupportsIndex | slice | EllipsisType | NDArray[Any] | Sequence[_Index] | None
_Subclass = TypeVar("_Subclass", bound=Tensor)

@final
class dtype:
    """The type of a tensor's elements."""

    @property
    def itemsize(self) -> int: ...
    @property
    def is_floating_point(self) -> _bool: ...
    @property
    def is_signed(self) -> _bool: ...
    @property
    def is_complex(self) -> _bool: ...

@final
class layout:
    """How a tensor's elements are stored. There is one: `strided`."""

@final
class memory_format:
    """The order of a tensor's dimensions in memory."""

@final
class device:
    """Where a tensor lives: "cpu", "cuda", "cuda:N" or "meta"."""

    def __new__(cls, type: _DeviceLike, index: int | None = None) -> Self: ...
    @property
    def type(self) -> str: ...
    @property
    def index(self) -> int | None: ...

class OutOfMemoryError(RuntimeError, MemoryError):
    """An allocation failed."""

class Size(tuple[int, ...]):
    """A tensor's shape."""

    def __new__(cls, sizes: Iterable[SupportsIndex] = ()) -> Self: ...
    def numel(self) -> int:
        """The number of elements in a tensor of this shape."""
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> Size: ...
    def __add__(self, other: tuple[int, ...], /) -> Size: ...  # type: ignore[override]
    def __radd__(self, other: tuple[int, ...], /) -> Size: ...
    def __mul__(self, count: SupportsIndex, /) -> Size: ...

@disjoint_base
class Generator:
    """A stream of random numbers for one device."""

    def __new__(cls, device: _DeviceLike = "cpu") -> Self: ...
    @property
    def device(self) -> _device: ...
    def manual_seed(self, seed: SupportsIndex) -> Self:
        """Restarts the stream from `seed`."""
    def seed(self) -> int:
        """Restarts the stream from an unpredictable seed, and returns it."""
    def initial_seed(self) -> int:
        """The seed that the stream started from."""
    def get_state(self) -> Tensor:
        """The state, as 16 bytes in a uint8 tensor."""
    def set_state(self, new_state: Tensor) -> Self:
        """Goes back to a state from `get_state`."""
    def __getstate__(self) -> tuple[int, int]: ...
    def __setstate__(self, state: tuple[int, int]) -> None: ...

@disjoint_base
class Tensor(TensorMethods):
    """A multi-dimensional array of one dtype, with gradients."""

    __array_priority__: ClassVar[_int]
    requires_grad: _bool
    grad: Tensor | None
    data: Tensor

    @overload
    def __new__(cls, *size: _int, device: _DeviceLike | None = None) -> Self: ...
    @overload
    def __new__(cls, data: _Data, /, *, device: _DeviceLike | None = None) -> Self: ...
    @staticmethod
    def _make_subclass(
        cls: builtins.type[_Subclass], data: Tensor, requires_grad: _bool = False
    ) -> _Subclass:
        """A leaf of class `cls` that shares the memory of `data`."""
    def as_subclass(self, cls: builtins.type[_Subclass]) -> _Subclass:
        """A view of class `cls`, through which gradients flow."""

    # Shape, dtype and place.
    @property
    def shape(self) -> Size: ...
    @property
    def ndim(self) -> _int: ...
    @property
    def dtype(self) -> _dtype: ...
    @property
    def device(self) -> _device: ...
    @property
    def layout(self) -> _layout: ...
    @property
    def itemsize(self) -> _int: ...
    @property
    def nbytes(self) -> _int: ...
    @property
    def is_cpu(self) -> _bool: ...
    @property
    def is_cuda(self) -> _bool: ...
    @property
    def is_meta(self) -> _bool: ...
    @property
    def is_sparse(self) -> _bool: ...
    @property
    def T(self) -> Tensor:
        """A view with the dimensions reversed."""
    @property
    def mT(self) -> Tensor:
        """A view with the last two dimensions swapped."""
    @overload
    def size(self, dim: None = None) -> Size:
        """The shape."""
    @overload
    def size(self, dim: _int) -> _int:
        """The size of one dimension."""
    @overload
    def stride(self, dim: None = None) -> tuple[_int, ...]:
        """The step in elements along each dimension."""
    @overload
    def stride(self, dim: _int) -> _int:
        """The step in elements along one dimension."""
    def dim(self) -> _int:
        """The number of dimensions."""
    def ndimension(self) -> _int:
        """The number of dimensions."""
    def numel(self) -> _int:
        """The number of elements."""
    def nelement(self) -> _int:
        """The number of elements."""
    def element_size(self) -> _int:
        """The size of one element in bytes."""
    def storage_offset(self) -> _int:
        """How many elements of the storage come before the first one."""
    def data_ptr(self) -> _int:
        """The address of the first element."""
    def get_device(self) -> _int:
        """The index of its GPU, or -1."""
    def is_contiguous(self, memory_format: memory_format | None = None) -> _bool:
        """Whether the elements lie side by side, in the order of that format."""
    def is_floating_point(self) -> _bool: ...
    def is_complex(self) -> _bool: ...
    def is_signed(self) -> _bool: ...

    # Conversions.
    def item(self) -> _int | _float | _bool:
        """The only element, as a Python number."""
    def tolist(self) -> Any:
        """The elements as nested lists of Python numbers."""
    def numpy(self, *, force: _bool = False) -> NDArray[Any]:
        """An array that shares its memory. `force` first detaches it and moves it to the CPU."""
    def cpu(self, memory_format: memory_format | None = None) -> Tensor:
        """The tensor on the CPU."""
    def cuda(
        self,
        device: _DeviceLike | None = None,
        non_blocking: _bool = False,
        memory_format: memory_format | None = None,
    ) -> Tensor:
        """The tensor on a GPU."""
    def fill_diagonal_(self, fill_value: _float, wrap: _bool = False) -> Self:
        """Fills the main diagonal. With `wrap`, a tall matrix's starts again after a row's gap."""
    def pin_memory(self) -> Tensor:
        """The tensor in page-locked memory, from which copies to a GPU are faster."""
    def is_pinned(self) -> _bool: ...
    def bool(self, memory_format: memory_format | None = None) -> Tensor: ...
    def byte(self, memory_format: memory_format | None = None) -> Tensor: ...
    def char(self, memory_format: memory_format | None = None) -> Tensor: ...
    def short(self, memory_format: memory_format | None = None) -> Tensor: ...
    def int(self, memory_format: memory_format | None = None) -> Tensor: ...
    def long(self, memory_format: memory_format | None = None) -> Tensor: ...
    def half(self, memory_format: memory_format | None = None) -> Tensor: ...
    def bfloat16(self, memory_format: memory_format | None = None) -> Tensor: ...
    def float(self, memory_format: memory_format | None = None) -> Tensor: ...
    def double(self, memory_format: memory_format | None = None) -> Tensor: ...
    @overload
    def type(self, dtype: None = None, non_blocking: _bool = False) -> str:
        """The name of its old-style type, such as "opsmith.FloatTensor"."""
    @overload
    def type(
        self, dtype: _dtype | builtins.type[Tensor] | str, non_blocking: _bool = False
    ) -> Tensor:
        """The tensor in a dtype, or in an old-style type or the one of that name."""
    @overload
    def new(self, *size: _int, device: _DeviceLike | None = None) -> Tensor:
        """An uninitialised tensor with this one's dtype and device."""
    @overload
    def new(self, data: _Data, /, *, device: _DeviceLike | None = None) -> Tensor:
        """A tensor of `data` with this one's dtype and device."""
    def new_tensor(
        self,
        data: _Data,
        *,
        dtype: _dtype | None = None,
        device: _DeviceLike | None = None,
        requires_grad: _bool = False,
        pin_memory: _bool = False,
    ) -> Tensor:
        """Like `opsmith.tensor`, by default with this one's dtype and device."""

    # Gradients.
    @property
    def grad_fn(self) -> Node | None: ...
    @property
    def is_leaf(self) -> _bool: ...
    @property
    def retains_grad(self) -> _bool: ...
    @property
    def _version(self) -> _int: ...
    @property
    def _base(self) -> Tensor | None: ...
    def requires_grad_(self, requires_grad: _bool = True) -> Self:
        """Sets whether this leaf gets a gradient."""
    def retain_grad(self) -> None:
        """Makes a computed tensor keep its gradient in `.grad`."""
    def detach_(self) -> Self:
        """Makes it a leaf that requires no gradient."""
    def register_hook(self, hook: Callable[[Tensor], Tensor | None]) -> RemovableHandle:
        """Calls `hook(grad)` in the backward pass. A tensor that it returns replaces `grad`."""
    def backward(
        self,
        gradient: Tensor | None = None,
        retain_graph: _bool | None = None,
        create_graph: _bool = False,
        inputs: Tensor | Iterable[Tensor] | Mapping[str, Tensor] | None = None,
    ) -> None:
        """Adds its gradient to `.grad` of the leaves that it depends on, or of `inputs`."""

    # Python's protocols.
    def __len__(self) -> _int: ...
    def __getitem__(self, index: _Index, /) -> Tensor: ...
    def __setitem__(self, index: _Index, value: Tensor | _Number | NDArray[Any], /) -> None: ...
    def __iter__(self) -> Iterator[Tensor]: ...
    def __reversed__(self) -> Tensor: ...
    def __contains__(self, value: Tensor | _Number, /) -> _bool: ...
    def __bool__(self) -> _bool: ...
    def __int__(self) -> _int: ...
    def __float__(self) -> _float: ...
    def __index__(self) -> _int: ...
    def __hash__(self) -> _int: ...
    def __format__(self, spec: str, /) -> str: ...
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: dict[_int, Any], /) -> Self: ...
    def __reduce_ex__(self, protocol: SupportsIndex, /) -> tuple[Any, ...]: ...
    def __buffer__(self, flags: _int, /) -> memoryview: ...
    def __array__(
        self, dtype: DTypeLike | None = None, copy: _bool | None = None
    ) -> NDArray[Any]: ...
    def __array_wrap__(
        self, array: NDArray[Any], context: object = None, return_scalar: _bool = False
    ) -> Tensor: ...
    def __dlpack__(
        self,
        *,
        stream: _int | None = None,
        max_version: tuple[_int, _int] | None = None,
        dl_device: tuple[_int, _int] | None = None,
        copy: _bool | None = None,
    ) -> CapsuleType: ...
    def __dlpack_device__(self) -> tuple[_int, _int]: ...

bool: Final[dtype]
uint8: Final[dtype]
int8: Final[dtype]
int16: Final[dtype]
int32: Final[dtype]
int64: Final[dtype]
float16: Final[dtype]
bfloat16: Final[dtype]
float32: Final[dtype]
float64: Final[dtype]
strided: Final[layout]
contiguous_format: Final[memory_format]
preserve_format: Final[memory_format]
channels_last: Final[memory_format]
channels_last_3d: Final[memory_format]
default_generator: Final[Generator]
published: Final[dict[str, dict[str, object]]]

def get_default_dtype() -> dtype:
    """The dtype of floating-point tensors made without one."""

def set_default_dtype(d: dtype, /) -> None:
    """Sets the dtype of floating-point tensors made without one."""

def promote_types(type1: dtype, type2: dtype) -> dtype:
    """The smallest dtype that is not below either in size or kind."""

def _result_dtype(tensor1: Tensor | float, tensor2: Tensor | float) -> dtype:
    """The dtype of an arithmetic op on these two tensors or numbers."""

def manual_seed(seed: SupportsIndex) -> Generator:
    """Seeds the default generator of every device, and returns the CPU's."""

def _threads_were_chosen() -> _bool: ...
def get_num_threads() -> int:
    """The number of threads that large ops use."""

def set_num_threads(count: int, /) -> None:
    """Sets the number of threads that large ops use, for the whole process."""

def get_cpu_isa() -> str:
    """The instruction set that the kernels use: "baseline", "avx2" or "avx512"."""
