# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/norms.h":
    int atg_linalg_vector_norm(Handle*, Handle, at_number, const int64_t*, int64_t, int, int)
    int atg_linalg_vector_norm_out(Handle*, Handle, Handle, at_number, const int64_t*, int64_t, int, int)


cdef call_linalg_vector_norm(py_self, py_ord, py_dim, py_keepdim, py_dtype, out):
    cdef Handle c_self = to_tensor(py_self, "vector_norm(): argument 'x'")
    cdef at_number c_ord = to_scalar(py_ord, "vector_norm(): argument 'ord'")
    cdef Items c_dim
    c_dim_owner = to_ints(&c_dim, py_dim, 1, True, "vector_norm(): argument 'dim'")
    cdef int c_keepdim = to_bool(py_keepdim, "vector_norm(): argument 'keepdim'")
    cdef int c_dtype = AT_NONE if py_dtype is None else to_dtype(py_dtype, "vector_norm(): argument 'dtype'")
    cdef Handle result = NULL
    if out is None:
        status = atg_linalg_vector_norm(&result, c_self, c_ord, <int64_t*>c_dim.data, c_dim.length, c_keepdim, c_dtype)
    else:
        status = atg_linalg_vector_norm_out(&result, to_tensor(out, "linalg_vector_norm(): argument 'out'"), c_self, c_ord, <int64_t*>c_dim.data, c_dim.length, c_keepdim, c_dtype)
    return adopt(status, result)

def linalg_vector_norm(*args, **kwargs):
    cdef PyObject* bound[6]
    if bind(bound, args, kwargs, ('x', 'ord', 'dim', 'keepdim', 'dtype', 'out'), (..., 2, None, False, None, None,), 4, False):
        return call_linalg_vector_norm(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3], <object>bound[4], <object>bound[5])
    raise no_overload('vector_norm(x, ord=2, dim=None, keepdim=False, *, dtype=None, out=None)', args, kwargs)

publish("linalg", "vector_norm", linalg_vector_norm, b'vector_norm(x, ord=2, dim=None, keepdim=False, *, dtype=None, out=None)\n--\n\nThe norm of order `ord`, of all elements or along `dim`. Order 0 counts those that are not zero.')
