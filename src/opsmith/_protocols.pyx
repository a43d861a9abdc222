# cython: embedsignature=True, embedsignature.format=clinic
"""Tensor's small queries and Python's protocols. What is rare goes on to modules loaded on first use."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize

from opsmith._core cimport *

cdef extern from "opsmith/lending.h":
    const void* at_const_data_ptr(Handle)

cdef extern from "opsmith/conversion.h":
    int atg__whole_storage(Handle*, Handle)

cdef extern from "opsmith/view.h":
    int atg_alias(Handle*, Handle)


cdef int kind_of(int code) noexcept:
    return 0 if code == AT_BOOL else 1 if code <= AT_INT64 else 2


def _is_tensor(obj, /):
    """Whether it is a Tensor."""
    return is_tensor(obj)


def numel(input):
    """The number of elements."""
    to_tensor(input, "numel(): argument 'input'")
    return input.numel()  # Which a trace can follow.


def is_floating_point(input):
    """Whether its dtype is a floating-point one."""
    return kind_of(at_scalar_type(to_tensor(input, "is_floating_point(): argument 'input'"))) == 2


def is_complex(input):
    """False, as there are no complex dtypes."""
    to_tensor(input, "is_complex(): argument 'input'")
    return False


def can_cast(from_, to):
    """Whether a result of one dtype may be written to a tensor of the other."""
    return kind_of(to_dtype(from_, "can_cast(): argument 'from_'")) <= kind_of(to_dtype(to, "can_cast(): argument 'to'"))


def whole_storage(Tensor tensor not None):
    cdef Handle result = NULL
    cdef int status = atg__whole_storage(&result, tensor.handle)
    return adopt(status, result)


def to_bytes(Tensor tensor not None):
    """The elements in row-major order. Unlike a buffer, it serves bfloat16 too."""
    cdef Tensor packed = tensor.detach().cpu().contiguous()
    return PyBytes_FromStringAndSize(<char*>at_const_data_ptr(packed.handle), packed.nbytes)


def from_bytes(bytes data not None, shape, dtype):
    cdef int code = to_dtype(dtype, "the dtype")
    cdef Items sizes
    owner = to_ints(&sizes, shape, 0, False, "the shape")
    wanted = dtype.itemsize
    for d in range(sizes.length):
        wanted *= (<int64_t*>sizes.data)[d]
    if len(data) != wanted:
        raise ValueError(f"a {dtype} tensor of shape {list(shape)} takes {wanted} bytes, got {len(data)}")
    cdef Handle result = at_tensor_of_data(PyBytes_AS_STRING(data), <int64_t*>sizes.data, sizes.length, dtype.itemsize, code)
    return adopt(result == NULL, result)


cdef object rare(str module):
    return getattr(__import__(f"opsmith.{module}"), module)


cdef class _Members(Tensor):
    @property
    def itemsize(self): return self.dtype.itemsize
    @property
    def nbytes(self): return self.dtype.itemsize * at_numel(self.handle)
    @property
    def is_cpu(self): return at_device(self.handle) == AT_CPU
    @property
    def is_cuda(self): return at_device(self.handle) >= 0
    @property
    def is_meta(self): return at_device(self.handle) == AT_META
    @property
    def is_sparse(self): return False

    def ndimension(self): return at_dim(self.handle)
    def nelement(self): return self.numel()
    def element_size(self): return self.dtype.itemsize
    def get_device(self): return max(at_device(self.handle), -1)
    def is_floating_point(self): return kind_of(at_scalar_type(self.handle)) == 2
    def is_complex(self): return False
    def is_signed(self): return self.dtype.is_signed

    def as_subclass(self, cls):
        """A view of class `cls`, through which gradients flow."""
        if not (isinstance(cls, type) and issubclass(cls, Tensor)):
            raise TypeError(f"as_subclass(): expected a subclass of Tensor, got {cls!r}")
        cdef Handle view = NULL
        check(atg_alias(&view, self.handle))
        return wrap_as(cls, view)

    def type(self, dtype=None, non_blocking=False):
        """The name of its old-style type or, given such a type, its name or a dtype, the tensor in that."""
        return rare("_legacy").type_name(self) if dtype is None else rare("_legacy").convert(self, dtype, non_blocking)

    def new(self, *args, device=None):
        """new(*size, device=None)\nnew(data, *, device=None)\n\nLike `Tensor(...)`, with this one's dtype and device."""
        return rare("_legacy").construct(self.dtype, *args, device=self.device if device is None else device)

    def fill_diagonal_(self, fill_value, wrap=False):
        """Fills the main diagonal. With `wrap`, a tall matrix's starts again after a row's gap."""
        shape = self.shape
        if len(shape) < 2 or (len(shape) > 2 and len(set(shape)) > 1):
            raise RuntimeError(f"fill_diagonal_: expected a matrix, or more dims of one size, got shape {list(shape)}")
        for first_row in range(0, shape[0] if wrap else 1, shape[1] + 1):
            line = self[first_row:]
            for _ in shape[1:]:
                line = line.diagonal()
            line.fill_(fill_value)
        return self

    def pin_memory(self):
        """The tensor in page-locked memory, from which copies to a GPU are faster."""
        return rare("_cuda").pin_memory(self)

    def is_pinned(self): return rare("_cuda").is_pinned(self)

    def __reversed__(self):
        return self.flip(0) if at_dim(self.handle) else self

    def __format__(self, spec, /):
        # A subclass may print in its own way, so without a spec it is left to do so.
        if at_dim(self.handle) == 0 and at_device(self.handle) != AT_META and (spec or type(self) is Tensor):
            return format(self.item(), spec)
        return object.__format__(self, spec)

    def __copy__(self): return rare("_copying").shallow_copy(self)
    def __deepcopy__(self, memo, /): return rare("_copying").deep_copy(self, memo)
    def __reduce_ex__(self, protocol, /): return rare("_copying").reduce(self)

    def __dlpack__(self, *, stream=None, max_version=None, dl_device=None, copy=None):
        return rare("_dlpack").export(self, stream, max_version, dl_device, copy)

    def __dlpack_device__(self):
        return rare("_dlpack").device_of(self)


add_to_tensor(_Members)
