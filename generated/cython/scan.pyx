# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/scan.h":
    int atg_cumsum(Handle*, Handle, int64_t, int)
    int atg_cumsum_(Handle*, Handle, int64_t, int)
    int atg_cumsum_out(Handle*, Handle, Handle, int64_t, int)
    int atg_cumprod(Handle*, Handle, int64_t, int)
    int atg_cumprod_(Handle*, Handle, int64_t, int)
    int atg_cumprod_out(Handle*, Handle, Handle, int64_t, int)
    int atg_logcumsumexp(Handle*, Handle, int64_t)
    int atg_logcumsumexp_out(Handle*, Handle, Handle, int64_t)


cdef call_cumsum(py_self, py_dim, py_dtype, out):
    cdef Handle c_self = to_tensor(py_self, "cumsum(): argument 'input'")
    cdef int64_t c_dim = to_int(py_dim, "cumsum(): argument 'dim'")
    cdef int c_dtype = AT_NONE if py_dtype is None else to_dtype(py_dtype, "cumsum(): argument 'dtype'")
    cdef Handle result = NULL
    if out is None:
        status = atg_cumsum(&result, c_self, c_dim, c_dtype)
    elif out is IN_PLACE:
        status = atg_cumsum_(&result, c_self, c_dim, c_dtype)
    else:
        status = atg_cumsum_out(&result, to_tensor(out, "cumsum(): argument 'out'"), c_self, c_dim, c_dtype)
    return adopt(status, result)

cdef call_cumprod(py_self, py_dim, py_dtype, out):
    cdef Handle c_self = to_tensor(py_self, "cumprod(): argument 'input'")
    cdef int64_t c_dim = to_int(py_dim, "cumprod(): argument 'dim'")
    cdef int c_dtype = AT_NONE if py_dtype is None else to_dtype(py_dtype, "cumprod(): argument 'dtype'")
    cdef Handle result = NULL
    if out is None:
        status = atg_cumprod(&result, c_self, c_dim, c_dtype)
    elif out is IN_PLACE:
        status = atg_cumprod_(&result, c_self, c_dim, c_dtype)
    else:
        status = atg_cumprod_out(&result, to_tensor(out, "cumprod(): argument 'out'"), c_self, c_dim, c_dtype)
    return adopt(status, result)

cdef call_logcumsumexp(py_self, py_dim, out):
    cdef Handle c_self = to_tensor(py_self, "logcumsumexp(): argument 'input'")
    cdef int64_t c_dim = to_int(py_dim, "logcumsumexp(): argument 'dim'")
    cdef Handle result = NULL
    if out is None:
        status = atg_logcumsumexp(&result, c_self, c_dim)
    else:
        status = atg_logcumsumexp_out(&result, to_tensor(out, "logcumsumexp(): argument 'out'"), c_self, c_dim)
    return adopt(status, result)

def function_cumsum(input, dim, *, dtype=None, out=None):
    return call_cumsum(input, dim, dtype, out)

def function_cumprod(input, dim, *, dtype=None, out=None):
    return call_cumprod(input, dim, dtype, out)

def function_logcumsumexp(input, dim, *, out=None):
    return call_logcumsumexp(input, dim, out)

cdef class _Methods(Tensor):
    def method_cumsum(self, dim, *, dtype=None):
        return call_cumsum(self, dim, dtype, None)

    def method_cumsum_(self, dim, *, dtype=None):
        return call_cumsum(self, dim, dtype, IN_PLACE)

    def method_cumprod(self, dim, *, dtype=None):
        return call_cumprod(self, dim, dtype, None)

    def method_cumprod_(self, dim, *, dtype=None):
        return call_cumprod(self, dim, dtype, IN_PLACE)

    def method_logcumsumexp(self, dim):
        return call_logcumsumexp(self, dim, None)

publish("function", "cumsum", function_cumsum, b'cumsum(input, dim, *, dtype=None, out=None)\n--\n\nThe running sum along `dim`. Integers give int64.')
publish("method", "cumsum", _Methods.method_cumsum, b'cumsum($self, dim, *, dtype=None)\n--\n\nThe running sum along `dim`. Integers give int64.')
publish("method", "cumsum_", _Methods.method_cumsum_, b'cumsum_($self, dim, *, dtype=None)\n--\n\nThe running sum along `dim`. Integers give int64. Works in place.')
publish("function", "cumprod", function_cumprod, b'cumprod(input, dim, *, dtype=None, out=None)\n--\n\nThe running product along `dim`. Integers give int64.')
publish("method", "cumprod", _Methods.method_cumprod, b'cumprod($self, dim, *, dtype=None)\n--\n\nThe running product along `dim`. Integers give int64.')
publish("method", "cumprod_", _Methods.method_cumprod_, b'cumprod_($self, dim, *, dtype=None)\n--\n\nThe running product along `dim`. Integers give int64. Works in place.')
publish("function", "logcumsumexp", function_logcumsumexp, b'logcumsumexp(input, dim, *, out=None)\n--\n\n`log(cumsum(exp(input), dim))`, without overflow.')
publish("method", "logcumsumexp", _Methods.method_logcumsumexp, b'logcumsumexp($self, dim)\n--\n\n`log(cumsum(exp(input), dim))`, without overflow.')
