# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/indexing.h":
    int atg_index_put(Handle*, Handle, const Handle*, int64_t, Handle, int)
    int atg_index_put_(Handle*, Handle, const Handle*, int64_t, Handle, int)
    int atg_nonzero(Handle*, Handle)
    int atg_nonzero_out(Handle*, Handle, Handle)


cdef call_index_put(py_self, py_indices, py_values, py_accumulate):
    cdef Handle c_self = to_tensor(py_self, "index_put(): argument 'input'")
    cdef Items c_indices
    c_indices_owner = to_tensors(&c_indices, py_indices, True, "index_put(): argument 'indices'")
    cdef Handle c_values = to_tensor(py_values, "index_put(): argument 'values'")
    cdef int c_accumulate = to_bool(py_accumulate, "index_put(): argument 'accumulate'")
    cdef Handle result = NULL
    status = atg_index_put(&result, c_self, <Handle*>c_indices.data, c_indices.length, c_values, c_accumulate)
    return adopt(status, result)

cdef call_index_put_(py_self, py_indices, py_values, py_accumulate):
    cdef Handle c_self = to_tensor(py_self, "index_put_(): argument 'input'")
    cdef Items c_indices
    c_indices_owner = to_tensors(&c_indices, py_indices, True, "index_put_(): argument 'indices'")
    cdef Handle c_values = to_tensor(py_values, "index_put_(): argument 'values'")
    cdef int c_accumulate = to_bool(py_accumulate, "index_put_(): argument 'accumulate'")
    cdef Handle result = NULL
    status = atg_index_put_(&result, c_self, <Handle*>c_indices.data, c_indices.length, c_values, c_accumulate)
    return adopt(status, result)

cdef call_nonzero(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "nonzero(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_nonzero(&result, c_self)
    else:
        status = atg_nonzero_out(&result, to_tensor(out, "nonzero(): argument 'out'"), c_self)
    return adopt(status, result)

def function_index_put(input, indices, values, accumulate=False):
    return call_index_put(input, indices, values, accumulate)

def function_index_put_(input, indices, values, accumulate=False):
    return call_index_put_(input, indices, values, accumulate)

def function_nonzero(input, *, out=None):
    return call_nonzero(input, out)

cdef class _Methods(Tensor):
    def method_index_put(self, indices, values, accumulate=False):
        return call_index_put(self, indices, values, accumulate)

    def method_index_put_(self, indices, values, accumulate=False):
        return call_index_put_(self, indices, values, accumulate)

    def method_nonzero(self):
        return call_nonzero(self, None)

publish("function", "index_put", function_index_put, b'index_put(input, indices, values, accumulate=False)\n--\n\nWrites `values` at the places that `indices` pick, or with `accumulate` adds them there.')
publish("method", "index_put", _Methods.method_index_put, b'index_put($self, indices, values, accumulate=False)\n--\n\nWrites `values` at the places that `indices` pick, or with `accumulate` adds them there.')
publish("function", "index_put_", function_index_put_, b'index_put_(input, indices, values, accumulate=False)\n--\n\nWrites `values` at the places that `indices` pick, or with `accumulate` adds them there. Works in place.')
publish("method", "index_put_", _Methods.method_index_put_, b'index_put_($self, indices, values, accumulate=False)\n--\n\nWrites `values` at the places that `indices` pick, or with `accumulate` adds them there. Works in place.')
publish("function", "nonzero", function_nonzero, b'nonzero(input, *, out=None)\n--\n\nThe indices of the elements that are not zero, a row for each.')
publish("method", "nonzero", _Methods.method_nonzero, b'nonzero($self)\n--\n\nThe indices of the elements that are not zero, a row for each.')
