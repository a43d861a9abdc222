# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/triangle.h":
    int atg_tril(Handle*, Handle, int64_t)
    int atg_tril_(Handle*, Handle, int64_t)
    int atg_tril_out(Handle*, Handle, Handle, int64_t)
    int atg_triu(Handle*, Handle, int64_t)
    int atg_triu_(Handle*, Handle, int64_t)
    int atg_triu_out(Handle*, Handle, Handle, int64_t)


cdef call_tril(py_self, py_diagonal, out):
    cdef Handle c_self = to_tensor(py_self, "tril(): argument 'input'")
    cdef int64_t c_diagonal = to_int(py_diagonal, "tril(): argument 'diagonal'")
    cdef Handle result = NULL
    if out is None:
        status = atg_tril(&result, c_self, c_diagonal)
    elif out is IN_PLACE:
        status = atg_tril_(&result, c_self, c_diagonal)
    else:
        status = atg_tril_out(&result, to_tensor(out, "tril(): argument 'out'"), c_self, c_diagonal)
    return adopt(status, result)

cdef call_triu(py_self, py_diagonal, out):
    cdef Handle c_self = to_tensor(py_self, "triu(): argument 'input'")
    cdef int64_t c_diagonal = to_int(py_diagonal, "triu(): argument 'diagonal'")
    cdef Handle result = NULL
    if out is None:
        status = atg_triu(&result, c_self, c_diagonal)
    elif out is IN_PLACE:
        status = atg_triu_(&result, c_self, c_diagonal)
    else:
        status = atg_triu_out(&result, to_tensor(out, "triu(): argument 'out'"), c_self, c_diagonal)
    return adopt(status, result)

def function_tril(input, diagonal=0, *, out=None):
    return call_tril(input, diagonal, out)

def function_triu(input, diagonal=0, *, out=None):
    return call_triu(input, diagonal, out)

cdef class _Methods(Tensor):
    def method_tril(self, diagonal=0):
        return call_tril(self, diagonal, None)

    def method_tril_(self, diagonal=0):
        return call_tril(self, diagonal, IN_PLACE)

    def method_triu(self, diagonal=0):
        return call_triu(self, diagonal, None)

    def method_triu_(self, diagonal=0):
        return call_triu(self, diagonal, IN_PLACE)

publish("function", "tril", function_tril, b'tril(input, diagonal=0, *, out=None)\n--\n\nZeroes each matrix above the diagonal that lies `diagonal` above the main one.')
publish("method", "tril", _Methods.method_tril, b'tril($self, diagonal=0)\n--\n\nZeroes each matrix above the diagonal that lies `diagonal` above the main one.')
publish("method", "tril_", _Methods.method_tril_, b'tril_($self, diagonal=0)\n--\n\nZeroes each matrix above the diagonal that lies `diagonal` above the main one. Works in place.')
publish("function", "triu", function_triu, b'triu(input, diagonal=0, *, out=None)\n--\n\nZeroes each matrix below the diagonal that lies `diagonal` above the main one.')
publish("method", "triu", _Methods.method_triu, b'triu($self, diagonal=0)\n--\n\nZeroes each matrix below the diagonal that lies `diagonal` above the main one.')
publish("method", "triu_", _Methods.method_triu_, b'triu_($self, diagonal=0)\n--\n\nZeroes each matrix below the diagonal that lies `diagonal` above the main one. Works in place.')
