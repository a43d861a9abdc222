# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/rearrange.h":
    int atg_flip(Handle*, Handle, const int64_t*, int64_t)
    int atg_repeat(Handle*, Handle, const int64_t*, int64_t)


cdef call_flip(py_self, py_dims):
    cdef Handle c_self = to_tensor(py_self, "flip(): argument 'input'")
    cdef Items c_dims
    c_dims_owner = to_ints(&c_dims, py_dims, 0, False, "flip(): argument 'dims'")
    cdef Handle result = NULL
    status = atg_flip(&result, c_self, <int64_t*>c_dims.data, c_dims.length)
    return adopt(status, result)

cdef call_repeat(py_self, py_repeats):
    cdef Handle c_self = to_tensor(py_self, "repeat(): argument 'self'")
    cdef Items c_repeats
    c_repeats_owner = to_ints(&c_repeats, py_repeats, 0, False, "repeat(): argument 'repeats'")
    cdef Handle result = NULL
    status = atg_repeat(&result, c_self, <int64_t*>c_repeats.data, c_repeats.length)
    return adopt(status, result)

def function_flip(input, dims):
    return call_flip(input, dims)

cdef class _Methods(Tensor):
    def method_flip(self, *args, **kwargs):
        cdef PyObject* bound[1]
        if bind(bound, args, kwargs, ('dims',), (...,), 1, True):
            return call_flip(self, <object>bound[0])
        raise no_overload('flip(dims)', args, kwargs)

    def method_repeat(self, *args, **kwargs):
        cdef PyObject* bound[1]
        if bind(bound, args, kwargs, ('repeats',), (...,), 1, True):
            return call_repeat(self, <object>bound[0])
        raise no_overload('repeat(repeats)', args, kwargs)

publish("function", "flip", function_flip, b'flip(input, dims)\n--\n\nA copy with the order along each of `dims` reversed.')
publish("method", "flip", _Methods.method_flip, b'flip($self, *args, **kwargs)\n--\n\nflip(dims)\n\nA copy with the order along each of `dims` reversed.')
publish("method", "repeat", _Methods.method_repeat, b'repeat($self, *args, **kwargs)\n--\n\nrepeat(repeats)\n\nLays copies side by side, `repeats` of them along each dimension. Extra counts add leading dimensions.')
