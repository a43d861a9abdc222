# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/extremes.h":
    int atg_argmax(Handle*, Handle, at_number, int)
    int atg_argmax_out(Handle*, Handle, Handle, at_number, int)
    int atg_max(Handle*, Handle)
    int atg_max_out(Handle*, Handle, Handle)
    int atg_max_other(Handle*, Handle, Handle)
    int atg_max_other_out(Handle*, Handle, Handle, Handle)
    int atg_max_dim(Handle*, Handle, int64_t, int)
    int atg_max_dim_out(Handle*, const Handle*, Handle, int64_t, int)
    int atg_argmin(Handle*, Handle, at_number, int)
    int atg_argmin_out(Handle*, Handle, Handle, at_number, int)
    int atg_min(Handle*, Handle)
    int atg_min_out(Handle*, Handle, Handle)
    int atg_min_other(Handle*, Handle, Handle)
    int atg_min_other_out(Handle*, Handle, Handle, Handle)
    int atg_min_dim(Handle*, Handle, int64_t, int)
    int atg_min_dim_out(Handle*, const Handle*, Handle, int64_t, int)
    int atg_aminmax(Handle*, Handle, at_number, int)
    int atg_aminmax_out(Handle*, const Handle*, Handle, at_number, int)

cdef object max_result = result_type("max", ('values', 'indices'))
cdef object min_result = result_type("min", ('values', 'indices'))
cdef object aminmax_result = result_type("aminmax", ('min', 'max'))

cdef call_argmax(py_self, py_dim, py_keepdim, out):
    cdef Handle c_self = to_tensor(py_self, "argmax(): argument 'input'")
    cdef at_number c_dim = at_none() if py_dim is None else at_int(to_int(py_dim, "argmax(): argument 'dim'"))
    cdef int c_keepdim = to_bool(py_keepdim, "argmax(): argument 'keepdim'")
    cdef Handle result = NULL
    if out is None:
        status = atg_argmax(&result, c_self, c_dim, c_keepdim)
    else:
        status = atg_argmax_out(&result, to_tensor(out, "argmax(): argument 'out'"), c_self, c_dim, c_keepdim)
    return adopt(status, result)

cdef call_max(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "max(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_max(&result, c_self)
    else:
        status = atg_max_out(&result, to_tensor(out, "max(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_max_other(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "max(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "max(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_max_other(&result, c_self, c_other)
    else:
        status = atg_max_other_out(&result, to_tensor(out, "max(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_max_dim(py_self, py_dim, py_keepdim, out):
    cdef Handle c_self = to_tensor(py_self, "max(): argument 'input'")
    cdef int64_t c_dim = to_int(py_dim, "max(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "max(): argument 'keepdim'")
    cdef Handle[2] results
    cdef Items outs
    if out is None:
        status = atg_max_dim(results, c_self, c_dim, c_keepdim)
    else:
        out = to_outs(&outs, out, 2, "max(): argument 'out'")
        status = atg_max_dim_out(results, <Handle*>outs.data, c_self, c_dim, c_keepdim)
    return adopt_tuple(status, results, 2, max_result)

cdef call_argmin(py_self, py_dim, py_keepdim, out):
    cdef Handle c_self = to_tensor(py_self, "argmin(): argument 'input'")
    cdef at_number c_dim = at_none() if py_dim is None else at_int(to_int(py_dim, "argmin(): argument 'dim'"))
    cdef int c_keepdim = to_bool(py_keepdim, "argmin(): argument 'keepdim'")
    cdef Handle result = NULL
    if out is None:
        status = atg_argmin(&result, c_self, c_dim, c_keepdim)
    else:
        status = atg_argmin_out(&result, to_tensor(out, "argmin(): argument 'out'"), c_self, c_dim, c_keepdim)
    return adopt(status, result)

cdef call_min(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "min(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_min(&result, c_self)
    else:
        status = atg_min_out(&result, to_tensor(out, "min(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_min_other(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "min(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "min(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_min_other(&result, c_self, c_other)
    else:
        status = atg_min_other_out(&result, to_tensor(out, "min(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_min_dim(py_self, py_dim, py_keepdim, out):
    cdef Handle c_self = to_tensor(py_self, "min(): argument 'input'")
    cdef int64_t c_dim = to_int(py_dim, "min(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "min(): argument 'keepdim'")
    cdef Handle[2] results
    cdef Items outs
    if out is None:
        status = atg_min_dim(results, c_self, c_dim, c_keepdim)
    else:
        out = to_outs(&outs, out, 2, "min(): argument 'out'")
        status = atg_min_dim_out(results, <Handle*>outs.data, c_self, c_dim, c_keepdim)
    return adopt_tuple(status, results, 2, min_result)

cdef call_aminmax(py_self, py_dim, py_keepdim, out):
    cdef Handle c_self = to_tensor(py_self, "aminmax(): argument 'input'")
    cdef at_number c_dim = at_none() if py_dim is None else at_int(to_int(py_dim, "aminmax(): argument 'dim'"))
    cdef int c_keepdim = to_bool(py_keepdim, "aminmax(): argument 'keepdim'")
    cdef Handle[2] results
    cdef Items outs
    if out is None:
        status = atg_aminmax(results, c_self, c_dim, c_keepdim)
    else:
        out = to_outs(&outs, out, 2, "aminmax(): argument 'out'")
        status = atg_aminmax_out(results, <Handle*>outs.data, c_self, c_dim, c_keepdim)
    return adopt_tuple(status, results, 2, aminmax_result)

cdef class _function:
    @staticmethod
    def argmax(*args, **kwargs):
        cdef PyObject* bound[4]
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'out'), (..., None, False, None,), 3, False):
            return call_argmax(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3])
        raise no_overload('argmax(input, dim=None, keepdim=False, *, out=None)', args, kwargs)

    @staticmethod
    def max(*args, **kwargs):
        cdef PyObject* bound[4]
        if bind(bound, args, kwargs, ('input', 'out'), (..., None,), 1, False) and is_tensor(<object>bound[0]):
            return call_max(<object>bound[0], <object>bound[1])
        if bind(bound, args, kwargs, ('input', 'other', 'out'), (..., ..., None,), 2, False) and is_tensor(<object>bound[0]) and is_tensor(<object>bound[1]):
            return call_max_other(<object>bound[0], <object>bound[1], <object>bound[2])
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'out'), (..., ..., False, None,), 3, False) and is_tensor(<object>bound[0]) and is_int(<object>bound[1]) and is_bool(<object>bound[2]):
            return call_max_dim(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3])
        raise no_overload('max(input, *, out=None)\nmax(input, other, *, out=None)\nmax(input, dim, keepdim=False, *, out=None)', args, kwargs)

    @staticmethod
    def argmin(*args, **kwargs):
        cdef PyObject* bound[4]
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'out'), (..., None, False, None,), 3, False):
            return call_argmin(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3])
        raise no_overload('argmin(input, dim=None, keepdim=False, *, out=None)', args, kwargs)

    @staticmethod
    def min(*args, **kwargs):
        cdef PyObject* bound[4]
        if bind(bound, args, kwargs, ('input', 'out'), (..., None,), 1, False) and is_tensor(<object>bound[0]):
            return call_min(<object>bound[0], <object>bound[1])
        if bind(bound, args, kwargs, ('input', 'other', 'out'), (..., ..., None,), 2, False) and is_tensor(<object>bound[0]) and is_tensor(<object>bound[1]):
            return call_min_other(<object>bound[0], <object>bound[1], <object>bound[2])
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'out'), (..., ..., False, None,), 3, False) and is_tensor(<object>bound[0]) and is_int(<object>bound[1]) and is_bool(<object>bound[2]):
            return call_min_dim(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3])
        raise no_overload('min(input, *, out=None)\nmin(input, other, *, out=None)\nmin(input, dim, keepdim=False, *, out=None)', args, kwargs)

    @staticmethod
    def aminmax(*args, **kwargs):
        cdef PyObject* bound[4]
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'out'), (..., None, False, None,), 1, False):
            return call_aminmax(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3])
        raise no_overload('aminmax(input, *, dim=None, keepdim=False, out=None)', args, kwargs)

cdef class _method(Tensor):
    def argmax(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('dim', 'keepdim'), (None, False,), 2, False):
            return call_argmax(self, <object>bound[0], <object>bound[1], None)
        raise no_overload('argmax(dim=None, keepdim=False)', args, kwargs)

    def max(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, (), (), 0, False):
            return call_max(self, None)
        if bind(bound, args, kwargs, ('other',), (...,), 1, False) and is_tensor(<object>bound[0]):
            return call_max_other(self, <object>bound[0], None)
        if bind(bound, args, kwargs, ('dim', 'keepdim'), (..., False,), 2, False) and is_int(<object>bound[0]) and is_bool(<object>bound[1]):
            return call_max_dim(self, <object>bound[0], <object>bound[1], None)
        raise no_overload('max()\nmax(other)\nmax(dim, keepdim=False)', args, kwargs)

    def argmin(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('dim', 'keepdim'), (None, False,), 2, False):
            return call_argmin(self, <object>bound[0], <object>bound[1], None)
        raise no_overload('argmin(dim=None, keepdim=False)', args, kwargs)

    def min(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, (), (), 0, False):
            return call_min(self, None)
        if bind(bound, args, kwargs, ('other',), (...,), 1, False) and is_tensor(<object>bound[0]):
            return call_min_other(self, <object>bound[0], None)
        if bind(bound, args, kwargs, ('dim', 'keepdim'), (..., False,), 2, False) and is_int(<object>bound[0]) and is_bool(<object>bound[1]):
            return call_min_dim(self, <object>bound[0], <object>bound[1], None)
        raise no_overload('min()\nmin(other)\nmin(dim, keepdim=False)', args, kwargs)

    def aminmax(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('dim', 'keepdim'), (None, False,), 0, False):
            return call_aminmax(self, <object>bound[0], <object>bound[1], None)
        raise no_overload('aminmax(*, dim=None, keepdim=False)', args, kwargs)

publish("function", "argmax", (<object>_function).argmax, b'argmax(input, dim=None, keepdim=False, *, out=None)\n--\n\nThe index of the first largest element, in the flattened tensor or along `dim`. A NaN wins.')
publish("method", "argmax", (<object>_method).argmax, b'argmax($self, dim=None, keepdim=False)\n--\n\nThe index of the first largest element, in the flattened tensor or along `dim`. A NaN wins.')
publish("function", "max", (<object>_function).max, b'max(*args, **kwargs)\n--\n\nmax(input, *, out=None)\nmax(input, other, *, out=None)\nmax(input, dim, keepdim=False, *, out=None)\n\nThe largest element; NaN if there is one. Ties share the gradient.\n\nThe larger of each pair of elements; NaN if either is.\n\nThe first largest element along `dim`, and its index. A NaN wins.')
publish("method", "max", (<object>_method).max, b'max($self, *args, **kwargs)\n--\n\nmax()\nmax(other)\nmax(dim, keepdim=False)\n\nThe largest element; NaN if there is one. Ties share the gradient.\n\nThe larger of each pair of elements; NaN if either is.\n\nThe first largest element along `dim`, and its index. A NaN wins.')
publish("function", "argmin", (<object>_function).argmin, b'argmin(input, dim=None, keepdim=False, *, out=None)\n--\n\nThe index of the first smallest element, in the flattened tensor or along `dim`. A NaN wins.')
publish("method", "argmin", (<object>_method).argmin, b'argmin($self, dim=None, keepdim=False)\n--\n\nThe index of the first smallest element, in the flattened tensor or along `dim`. A NaN wins.')
publish("function", "min", (<object>_function).min, b'min(*args, **kwargs)\n--\n\nmin(input, *, out=None)\nmin(input, other, *, out=None)\nmin(input, dim, keepdim=False, *, out=None)\n\nThe smallest element; NaN if there is one. Ties share the gradient.\n\nThe smaller of each pair of elements; NaN if either is.\n\nThe first smallest element along `dim`, and its index. A NaN wins.')
publish("method", "min", (<object>_method).min, b'min($self, *args, **kwargs)\n--\n\nmin()\nmin(other)\nmin(dim, keepdim=False)\n\nThe smallest element; NaN if there is one. Ties share the gradient.\n\nThe smaller of each pair of elements; NaN if either is.\n\nThe first smallest element along `dim`, and its index. A NaN wins.')
publish("function", "aminmax", (<object>_function).aminmax, b'aminmax(input, *, dim=None, keepdim=False, out=None)\n--\n\nThe smallest and the largest element, of the whole tensor or along `dim`.')
publish("method", "aminmax", (<object>_method).aminmax, b'aminmax($self, *, dim=None, keepdim=False)\n--\n\nThe smallest and the largest element, of the whole tensor or along `dim`.')
