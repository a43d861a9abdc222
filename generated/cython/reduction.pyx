# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/reduction.h":
    int atg_sum(Handle*, Handle, int)
    int atg_sum_dim_intlist(Handle*, Handle, const int64_t*, int64_t, int, int)
    int atg_sum_dim_intlist_out(Handle*, Handle, Handle, const int64_t*, int64_t, int, int)
    int atg_mean(Handle*, Handle, int)
    int atg_mean_dim(Handle*, Handle, const int64_t*, int64_t, int, int)
    int atg_mean_dim_out(Handle*, Handle, Handle, const int64_t*, int64_t, int, int)
    int atg_amax(Handle*, Handle, const int64_t*, int64_t, int)
    int atg_amax_out(Handle*, Handle, Handle, const int64_t*, int64_t, int)
    int atg_amin(Handle*, Handle, const int64_t*, int64_t, int)
    int atg_amin_out(Handle*, Handle, Handle, const int64_t*, int64_t, int)
    int atg_all_dims(Handle*, Handle, const int64_t*, int64_t, int)
    int atg_all_dims_out(Handle*, Handle, Handle, const int64_t*, int64_t, int)
    int atg_any_dims(Handle*, Handle, const int64_t*, int64_t, int)
    int atg_any_dims_out(Handle*, Handle, Handle, const int64_t*, int64_t, int)
    int atg_sum_to_size(Handle*, Handle, const int64_t*, int64_t)
    int atg_logsumexp(Handle*, Handle, const int64_t*, int64_t, int)
    int atg_logsumexp_out(Handle*, Handle, Handle, const int64_t*, int64_t, int)
    int atg_prod(Handle*, Handle, int)
    int atg_prod_dim_int(Handle*, Handle, int64_t, int, int)
    int atg_prod_dim_int_out(Handle*, Handle, Handle, int64_t, int, int)
    int atg_nansum(Handle*, Handle, const int64_t*, int64_t, int, int)
    int atg_nansum_out(Handle*, Handle, Handle, const int64_t*, int64_t, int, int)
    int atg_nanmean(Handle*, Handle, const int64_t*, int64_t, int, int)
    int atg_nanmean_out(Handle*, Handle, Handle, const int64_t*, int64_t, int, int)
    int atg_count_nonzero_dim_intlist(Handle*, Handle, const int64_t*, int64_t)
    int atg_count_nonzero(Handle*, Handle, at_number)


cdef call_sum(py_self, py_dtype):
    cdef Handle c_self = to_tensor(py_self, "sum(): argument 'input'")
    cdef int c_dtype = AT_NONE if py_dtype is None else to_dtype(py_dtype, "sum(): argument 'dtype'")
    cdef Handle result = NULL
    status = atg_sum(&result, c_self, c_dtype)
    return adopt(status, result)

cdef call_sum_dim_intlist(py_self, py_dim, py_keepdim, py_dtype, out):
    cdef Handle c_self = to_tensor(py_self, "sum(): argument 'input'")
    cdef Items c_dim
    c_dim_owner = to_ints(&c_dim, py_dim, 1, True, "sum(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "sum(): argument 'keepdim'")
    cdef int c_dtype = AT_NONE if py_dtype is None else to_dtype(py_dtype, "sum(): argument 'dtype'")
    cdef Handle result = NULL
    if out is None:
        status = atg_sum_dim_intlist(&result, c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim, c_dtype)
    else:
        status = atg_sum_dim_intlist_out(&result, to_tensor(out, "sum(): argument 'out'"), c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim, c_dtype)
    return adopt(status, result)

cdef call_mean(py_self, py_dtype):
    cdef Handle c_self = to_tensor(py_self, "mean(): argument 'input'")
    cdef int c_dtype = AT_NONE if py_dtype is None else to_dtype(py_dtype, "mean(): argument 'dtype'")
    cdef Handle result = NULL
    status = atg_mean(&result, c_self, c_dtype)
    return adopt(status, result)

cdef call_mean_dim(py_self, py_dim, py_keepdim, py_dtype, out):
    cdef Handle c_self = to_tensor(py_self, "mean(): argument 'input'")
    cdef Items c_dim
    c_dim_owner = to_ints(&c_dim, py_dim, 1, True, "mean(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "mean(): argument 'keepdim'")
    cdef int c_dtype = AT_NONE if py_dtype is None else to_dtype(py_dtype, "mean(): argument 'dtype'")
    cdef Handle result = NULL
    if out is None:
        status = atg_mean_dim(&result, c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim, c_dtype)
    else:
        status = atg_mean_dim_out(&result, to_tensor(out, "mean(): argument 'out'"), c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim, c_dtype)
    return adopt(status, result)

cdef call_amax(py_self, py_dim, py_keepdim, out):
    cdef Handle c_self = to_tensor(py_self, "amax(): argument 'input'")
    cdef Items c_dim
    c_dim_owner = to_ints(&c_dim, () if py_dim is None else py_dim, 1, False, "amax(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "amax(): argument 'keepdim'")
    cdef Handle result = NULL
    if out is None:
        status = atg_amax(&result, c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim)
    else:
        status = atg_amax_out(&result, to_tensor(out, "amax(): argument 'out'"), c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim)
    return adopt(status, result)

cdef call_amin(py_self, py_dim, py_keepdim, out):
    cdef Handle c_self = to_tensor(py_self, "amin(): argument 'input'")
    cdef Items c_dim
    c_dim_owner = to_ints(&c_dim, () if py_dim is None else py_dim, 1, False, "amin(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "amin(): argument 'keepdim'")
    cdef Handle result = NULL
    if out is None:
        status = atg_amin(&result, c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim)
    else:
        status = atg_amin_out(&result, to_tensor(out, "amin(): argument 'out'"), c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim)
    return adopt(status, result)

cdef call_all_dims(py_self, py_dim, py_keepdim, out):
    cdef Handle c_self = to_tensor(py_self, "all(): argument 'input'")
    cdef Items c_dim
    c_dim_owner = to_ints(&c_dim, py_dim, 1, True, "all(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "all(): argument 'keepdim'")
    cdef Handle result = NULL
    if out is None:
        status = atg_all_dims(&result, c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim)
    else:
        status = atg_all_dims_out(&result, to_tensor(out, "all(): argument 'out'"), c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim)
    return adopt(status, result)

cdef call_any_dims(py_self, py_dim, py_keepdim, out):
    cdef Handle c_self = to_tensor(py_self, "any(): argument 'input'")
    cdef Items c_dim
    c_dim_owner = to_ints(&c_dim, py_dim, 1, True, "any(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "any(): argument 'keepdim'")
    cdef Handle result = NULL
    if out is None:
        status = atg_any_dims(&result, c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim)
    else:
        status = atg_any_dims_out(&result, to_tensor(out, "any(): argument 'out'"), c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim)
    return adopt(status, result)

cdef call_sum_to_size(py_self, py_size):
    cdef Handle c_self = to_tensor(py_self, "sum_to_size(): argument 'self'")
    cdef Items c_size
    c_size_owner = to_ints(&c_size, py_size, 0, False, "sum_to_size(): argument 'size'")
    cdef Handle result = NULL
    status = atg_sum_to_size(&result, c_self, <int64_t*>c_size.data, c_size.length)
    return adopt(status, result)

cdef call_logsumexp(py_self, py_dim, py_keepdim, out):
    cdef Handle c_self = to_tensor(py_self, "logsumexp(): argument 'input'")
    cdef Items c_dim
    c_dim_owner = to_ints(&c_dim, py_dim, 1, False, "logsumexp(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "logsumexp(): argument 'keepdim'")
    cdef Handle result = NULL
    if out is None:
        status = atg_logsumexp(&result, c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim)
    else:
        status = atg_logsumexp_out(&result, to_tensor(out, "logsumexp(): argument 'out'"), c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim)
    return adopt(status, result)

cdef call_prod(py_self, py_dtype):
    cdef Handle c_self = to_tensor(py_self, "prod(): argument 'input'")
    cdef int c_dtype = AT_NONE if py_dtype is None else to_dtype(py_dtype, "prod(): argument 'dtype'")
    cdef Handle result = NULL
    status = atg_prod(&result, c_self, c_dtype)
    return adopt(status, result)

cdef call_prod_dim_int(py_self, py_dim, py_keepdim, py_dtype, out):
    cdef Handle c_self = to_tensor(py_self, "prod(): argument 'input'")
    cdef int64_t c_dim = to_int(py_dim, "prod(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "prod(): argument 'keepdim'")
    cdef int c_dtype = AT_NONE if py_dtype is None else to_dtype(py_dtype, "prod(): argument 'dtype'")
    cdef Handle result = NULL
    if out is None:
        status = atg_prod_dim_int(&result, c_self, c_dim, c_keepdim, c_dtype)
    else:
        status = atg_prod_dim_int_out(&result, to_tensor(out, "prod(): argument 'out'"), c_self, c_dim, c_keepdim, c_dtype)
    return adopt(status, result)

cdef call_nansum(py_self, py_dim, py_keepdim, py_dtype, out):
    cdef Handle c_self = to_tensor(py_self, "nansum(): argument 'input'")
    cdef Items c_dim
    c_dim_owner = to_ints(&c_dim, py_dim, 1, True, "nansum(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "nansum(): argument 'keepdim'")
    cdef int c_dtype = AT_NONE if py_dtype is None else to_dtype(py_dtype, "nansum(): argument 'dtype'")
    cdef Handle result = NULL
    if out is None:
        status = atg_nansum(&result, c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim, c_dtype)
    else:
        status = atg_nansum_out(&result, to_tensor(out, "nansum(): argument 'out'"), c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim, c_dtype)
    return adopt(status, result)

cdef call_nanmean(py_self, py_dim, py_keepdim, py_dtype, out):
    cdef Handle c_self = to_tensor(py_self, "nanmean(): argument 'input'")
    cdef Items c_dim
    c_dim_owner = to_ints(&c_dim, py_dim, 1, True, "nanmean(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "nanmean(): argument 'keepdim'")
    cdef int c_dtype = AT_NONE if py_dtype is None else to_dtype(py_dtype, "nanmean(): argument 'dtype'")
    cdef Handle result = NULL
    if out is None:
        status = atg_nanmean(&result, c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim, c_dtype)
    else:
        status = atg_nanmean_out(&result, to_tensor(out, "nanmean(): argument 'out'"), c_self, <int64_t*>c_dim.data, c_dim.length, c_keepdim, c_dtype)
    return adopt(status, result)

cdef call_count_nonzero_dim_intlist(py_self, py_dim):
    cdef Handle c_self = to_tensor(py_self, "count_nonzero(): argument 'input'")
    cdef Items c_dim
    c_dim_owner = to_ints(&c_dim, py_dim, 0, False, "count_nonzero(): argument 'dim'")
    cdef Handle result = NULL
    status = atg_count_nonzero_dim_intlist(&result, c_self, <int64_t*>c_dim.data, c_dim.length)
    return adopt(status, result)

cdef call_count_nonzero(py_self, py_dim):
    cdef Handle c_self = to_tensor(py_self, "count_nonzero(): argument 'input'")
    cdef at_number c_dim = at_none() if py_dim is None else at_int(to_int(py_dim, "count_nonzero(): argument 'dim'"))
    cdef Handle result = NULL
    status = atg_count_nonzero(&result, c_self, c_dim)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def sum(*args, **kwargs):
        cdef PyObject* bound[5]
        if bind(bound, args, kwargs, ('input', 'dtype'), (..., None,), 1, False) and is_tensor(<object>bound[0]) and (<object>bound[1] is None or is_dtype(<object>bound[1])):
            return call_sum(<object>bound[0], <object>bound[1])
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'dtype', 'out'), (..., None, False, None, None,), 3, False) and is_tensor(<object>bound[0]) and (<object>bound[1] is None or is_ints(<object>bound[1], True)) and is_bool(<object>bound[2]) and (<object>bound[3] is None or is_dtype(<object>bound[3])):
            return call_sum_dim_intlist(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3], <object>bound[4])
        raise no_overload('sum(input, *, dtype=None)\nsum(input, dim=None, keepdim=False, *, dtype=None, out=None)', args, kwargs)

    @staticmethod
    def mean(*args, **kwargs):
        cdef PyObject* bound[5]
        if bind(bound, args, kwargs, ('input', 'dtype'), (..., None,), 1, False) and is_tensor(<object>bound[0]) and (<object>bound[1] is None or is_dtype(<object>bound[1])):
            return call_mean(<object>bound[0], <object>bound[1])
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'dtype', 'out'), (..., None, False, None, None,), 3, False) and is_tensor(<object>bound[0]) and (<object>bound[1] is None or is_ints(<object>bound[1], True)) and is_bool(<object>bound[2]) and (<object>bound[3] is None or is_dtype(<object>bound[3])):
            return call_mean_dim(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3], <object>bound[4])
        raise no_overload('mean(input, *, dtype=None)\nmean(input, dim=None, keepdim=False, *, dtype=None, out=None)', args, kwargs)

    @staticmethod
    def amax(*args, **kwargs):
        cdef PyObject* bound[4]
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'out'), (..., (), False, None,), 3, False):
            return call_amax(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3])
        raise no_overload('amax(input, dim=(), keepdim=False, *, out=None)', args, kwargs)

    @staticmethod
    def amin(*args, **kwargs):
        cdef PyObject* bound[4]
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'out'), (..., (), False, None,), 3, False):
            return call_amin(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3])
        raise no_overload('amin(input, dim=(), keepdim=False, *, out=None)', args, kwargs)

    @staticmethod
    def all(*args, **kwargs):
        cdef PyObject* bound[4]
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'out'), (..., None, False, None,), 3, False):
            return call_all_dims(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3])
        raise no_overload('all(input, dim=None, keepdim=False, *, out=None)', args, kwargs)

    @staticmethod
    def any(*args, **kwargs):
        cdef PyObject* bound[4]
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'out'), (..., None, False, None,), 3, False):
            return call_any_dims(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3])
        raise no_overload('any(input, dim=None, keepdim=False, *, out=None)', args, kwargs)

    @staticmethod
    def logsumexp(input, dim, keepdim=False, *, out=None):
        return call_logsumexp(input, dim, keepdim, out)

    @staticmethod
    def prod(*args, **kwargs):
        cdef PyObject* bound[5]
        if bind(bound, args, kwargs, ('input', 'dtype'), (..., None,), 1, False) and is_tensor(<object>bound[0]) and (<object>bound[1] is None or is_dtype(<object>bound[1])):
            return call_prod(<object>bound[0], <object>bound[1])
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'dtype', 'out'), (..., ..., False, None, None,), 3, False) and is_tensor(<object>bound[0]) and is_int(<object>bound[1]) and is_bool(<object>bound[2]) and (<object>bound[3] is None or is_dtype(<object>bound[3])):
            return call_prod_dim_int(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3], <object>bound[4])
        raise no_overload('prod(input, *, dtype=None)\nprod(input, dim, keepdim=False, *, dtype=None, out=None)', args, kwargs)

    @staticmethod
    def nansum(*args, **kwargs):
        cdef PyObject* bound[5]
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'dtype', 'out'), (..., None, False, None, None,), 3, False):
            return call_nansum(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3], <object>bound[4])
        raise no_overload('nansum(input, dim=None, keepdim=False, *, dtype=None, out=None)', args, kwargs)

    @staticmethod
    def nanmean(*args, **kwargs):
        cdef PyObject* bound[5]
        if bind(bound, args, kwargs, ('input', 'dim', 'keepdim', 'dtype', 'out'), (..., None, False, None, None,), 3, False):
            return call_nanmean(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3], <object>bound[4])
        raise no_overload('nanmean(input, dim=None, keepdim=False, *, dtype=None, out=None)', args, kwargs)

    @staticmethod
    def count_nonzero(*args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('input', 'dim'), (..., ...,), 2, False) and is_tensor(<object>bound[0]) and is_ints(<object>bound[1], False):
            return call_count_nonzero_dim_intlist(<object>bound[0], <object>bound[1])
        if bind(bound, args, kwargs, ('input', 'dim'), (..., None,), 2, False) and is_tensor(<object>bound[0]) and (<object>bound[1] is None or is_int(<object>bound[1])):
            return call_count_nonzero(<object>bound[0], <object>bound[1])
        raise no_overload('count_nonzero(input, dim)\ncount_nonzero(input, dim=None)', args, kwargs)

cdef class _method(Tensor):
    def sum(self, *args, **kwargs):
        cdef PyObject* bound[3]
        if bind(bound, args, kwargs, ('dtype',), (None,), 0, False) and (<object>bound[0] is None or is_dtype(<object>bound[0])):
            return call_sum(self, <object>bound[0])
        if bind(bound, args, kwargs, ('dim', 'keepdim', 'dtype'), (None, False, None,), 2, False) and (<object>bound[0] is None or is_ints(<object>bound[0], True)) and is_bool(<object>bound[1]) and (<object>bound[2] is None or is_dtype(<object>bound[2])):
            return call_sum_dim_intlist(self, <object>bound[0], <object>bound[1], <object>bound[2], None)
        raise no_overload('sum(*, dtype=None)\nsum(dim=None, keepdim=False, *, dtype=None)', args, kwargs)

    def mean(self, *args, **kwargs):
        cdef PyObject* bound[3]
        if bind(bound, args, kwargs, ('dtype',), (None,), 0, False) and (<object>bound[0] is None or is_dtype(<object>bound[0])):
            return call_mean(self, <object>bound[0])
        if bind(bound, args, kwargs, ('dim', 'keepdim', 'dtype'), (None, False, None,), 2, False) and (<object>bound[0] is None or is_ints(<object>bound[0], True)) and is_bool(<object>bound[1]) and (<object>bound[2] is None or is_dtype(<object>bound[2])):
            return call_mean_dim(self, <object>bound[0], <object>bound[1], <object>bound[2], None)
        raise no_overload('mean(*, dtype=None)\nmean(dim=None, keepdim=False, *, dtype=None)', args, kwargs)

    def amax(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('dim', 'keepdim'), ((), False,), 2, False):
            return call_amax(self, <object>bound[0], <object>bound[1], None)
        raise no_overload('amax(dim=(), keepdim=False)', args, kwargs)

    def amin(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('dim', 'keepdim'), ((), False,), 2, False):
            return call_amin(self, <object>bound[0], <object>bound[1], None)
        raise no_overload('amin(dim=(), keepdim=False)', args, kwargs)

    def all(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('dim', 'keepdim'), (None, False,), 2, False):
            return call_all_dims(self, <object>bound[0], <object>bound[1], None)
        raise no_overload('all(dim=None, keepdim=False)', args, kwargs)

    def any(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('dim', 'keepdim'), (None, False,), 2, False):
            return call_any_dims(self, <object>bound[0], <object>bound[1], None)
        raise no_overload('any(dim=None, keepdim=False)', args, kwargs)

    def sum_to_size(self, *args, **kwargs):
        cdef PyObject* bound[1]
        if bind(bound, args, kwargs, ('size',), (...,), 1, True):
            return call_sum_to_size(self, <object>bound[0])
        raise no_overload('sum_to_size(size)', args, kwargs)

    def logsumexp(self, dim, keepdim=False):
        return call_logsumexp(self, dim, keepdim, None)

    def prod(self, *args, **kwargs):
        cdef PyObject* bound[3]
        if bind(bound, args, kwargs, ('dtype',), (None,), 0, False) and (<object>bound[0] is None or is_dtype(<object>bound[0])):
            return call_prod(self, <object>bound[0])
        if bind(bound, args, kwargs, ('dim', 'keepdim', 'dtype'), (..., False, None,), 2, False) and is_int(<object>bound[0]) and is_bool(<object>bound[1]) and (<object>bound[2] is None or is_dtype(<object>bound[2])):
            return call_prod_dim_int(self, <object>bound[0], <object>bound[1], <object>bound[2], None)
        raise no_overload('prod(*, dtype=None)\nprod(dim, keepdim=False, *, dtype=None)', args, kwargs)

    def nansum(self, *args, **kwargs):
        cdef PyObject* bound[3]
        if bind(bound, args, kwargs, ('dim', 'keepdim', 'dtype'), (None, False, None,), 2, False):
            return call_nansum(self, <object>bound[0], <object>bound[1], <object>bound[2], None)
        raise no_overload('nansum(dim=None, keepdim=False, *, dtype=None)', args, kwargs)

    def nanmean(self, *args, **kwargs):
        cdef PyObject* bound[3]
        if bind(bound, args, kwargs, ('dim', 'keepdim', 'dtype'), (None, False, None,), 2, False):
            return call_nanmean(self, <object>bound[0], <object>bound[1], <object>bound[2], None)
        raise no_overload('nanmean(dim=None, keepdim=False, *, dtype=None)', args, kwargs)

    def count_nonzero(self, *args, **kwargs):
        cdef PyObject* bound[1]
        if bind(bound, args, kwargs, ('dim',), (...,), 1, True) and is_ints(<object>bound[0], False):
            return call_count_nonzero_dim_intlist(self, <object>bound[0])
        if bind(bound, args, kwargs, ('dim',), (None,), 1, False) and (<object>bound[0] is None or is_int(<object>bound[0])):
            return call_count_nonzero(self, <object>bound[0])
        raise no_overload('count_nonzero(dim)\ncount_nonzero(dim=None)', args, kwargs)

publish("function", "sum", (<object>_function).sum, b'sum(*args, **kwargs)\n--\n\nsum(input, *, dtype=None)\nsum(input, dim=None, keepdim=False, *, dtype=None, out=None)\n\nAdds up the elements, of the whole tensor or along `dim`. Integers give int64.')
publish("method", "sum", (<object>_method).sum, b'sum($self, *args, **kwargs)\n--\n\nsum(*, dtype=None)\nsum(dim=None, keepdim=False, *, dtype=None)\n\nAdds up the elements, of the whole tensor or along `dim`. Integers give int64.')
publish("function", "mean", (<object>_function).mean, b'mean(*args, **kwargs)\n--\n\nmean(input, *, dtype=None)\nmean(input, dim=None, keepdim=False, *, dtype=None, out=None)\n\nThe average of the elements, of the whole tensor or along `dim`.')
publish("method", "mean", (<object>_method).mean, b'mean($self, *args, **kwargs)\n--\n\nmean(*, dtype=None)\nmean(dim=None, keepdim=False, *, dtype=None)\n\nThe average of the elements, of the whole tensor or along `dim`.')
publish("function", "amax", (<object>_function).amax, b'amax(input, dim=(), keepdim=False, *, out=None)\n--\n\nThe largest element along `dim`. Ties share the gradient.')
publish("method", "amax", (<object>_method).amax, b'amax($self, dim=(), keepdim=False)\n--\n\nThe largest element along `dim`. Ties share the gradient.')
publish("function", "amin", (<object>_function).amin, b'amin(input, dim=(), keepdim=False, *, out=None)\n--\n\nThe smallest element along `dim`. Ties share the gradient.')
publish("method", "amin", (<object>_method).amin, b'amin($self, dim=(), keepdim=False)\n--\n\nThe smallest element along `dim`. Ties share the gradient.')
publish("function", "all", (<object>_function).all, b'all(input, dim=None, keepdim=False, *, out=None)\n--\n\nWhether every element, of the whole tensor or along `dim`, is true.')
publish("method", "all", (<object>_method).all, b'all($self, dim=None, keepdim=False)\n--\n\nWhether every element, of the whole tensor or along `dim`, is true.')
publish("function", "any", (<object>_function).any, b'any(input, dim=None, keepdim=False, *, out=None)\n--\n\nWhether some element, of the whole tensor or along `dim`, is true.')
publish("method", "any", (<object>_method).any, b'any($self, dim=None, keepdim=False)\n--\n\nWhether some element, of the whole tensor or along `dim`, is true.')
publish("method", "sum_to_size", (<object>_method).sum_to_size, b"sum_to_size($self, *args, **kwargs)\n--\n\nsum_to_size(size)\n\nSums over the dimensions along which `size` would broadcast to the tensor's shape.")
publish("function", "logsumexp", (<object>_function).logsumexp, b'logsumexp(input, dim, keepdim=False, *, out=None)\n--\n\n`log(sum(exp(input), dim))`, without overflow.')
publish("special", "logsumexp", (<object>_function).logsumexp, b'logsumexp(input, dim, keepdim=False, *, out=None)\n--\n\n`log(sum(exp(input), dim))`, without overflow.')
publish("method", "logsumexp", (<object>_method).logsumexp, b'logsumexp($self, dim, keepdim=False)\n--\n\n`log(sum(exp(input), dim))`, without overflow.')
publish("function", "prod", (<object>_function).prod, b'prod(*args, **kwargs)\n--\n\nprod(input, *, dtype=None)\nprod(input, dim, keepdim=False, *, dtype=None, out=None)\n\nMultiplies the elements, of the whole tensor or along `dim`. Integers give int64.')
publish("method", "prod", (<object>_method).prod, b'prod($self, *args, **kwargs)\n--\n\nprod(*, dtype=None)\nprod(dim, keepdim=False, *, dtype=None)\n\nMultiplies the elements, of the whole tensor or along `dim`. Integers give int64.')
publish("function", "nansum", (<object>_function).nansum, b'nansum(input, dim=None, keepdim=False, *, dtype=None, out=None)\n--\n\nAdds up the elements that are not NaN, of the whole tensor or along `dim`.')
publish("method", "nansum", (<object>_method).nansum, b'nansum($self, dim=None, keepdim=False, *, dtype=None)\n--\n\nAdds up the elements that are not NaN, of the whole tensor or along `dim`.')
publish("function", "nanmean", (<object>_function).nanmean, b'nanmean(input, dim=None, keepdim=False, *, dtype=None, out=None)\n--\n\nThe average of the elements that are not NaN, of the whole tensor or along `dim`.')
publish("method", "nanmean", (<object>_method).nanmean, b'nanmean($self, dim=None, keepdim=False, *, dtype=None)\n--\n\nThe average of the elements that are not NaN, of the whole tensor or along `dim`.')
publish("function", "count_nonzero", (<object>_function).count_nonzero, b'count_nonzero(*args, **kwargs)\n--\n\ncount_nonzero(input, dim)\ncount_nonzero(input, dim=None)\n\nHow many elements are not zero, in the whole tensor or along `dim`.')
publish("method", "count_nonzero", (<object>_method).count_nonzero, b'count_nonzero($self, *args, **kwargs)\n--\n\ncount_nonzero(dim)\ncount_nonzero(dim=None)\n\nHow many elements are not zero, in the whole tensor or along `dim`.')
