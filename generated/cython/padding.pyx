# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/padding.h":
    int atg_constant_pad_nd(Handle*, Handle, const int64_t*, int64_t, at_number)


cdef call_constant_pad_nd(py_self, py_pad, py_value):
    cdef Handle c_self = to_tensor(py_self, "constant_pad_nd(): argument 'input'")
    cdef Items c_pad
    c_pad_owner = to_ints(&c_pad, py_pad, 0, False, "constant_pad_nd(): argument 'pad'")
    cdef at_number c_value = to_scalar(py_value, "constant_pad_nd(): argument 'value'")
    cdef Handle result = NULL
    status = atg_constant_pad_nd(&result, c_self, <int64_t*>c_pad.data, c_pad.length, c_value)
    return adopt(status, result)

def function_constant_pad_nd(input, pad, value=0):
    return call_constant_pad_nd(input, pad, value)

publish("function", "constant_pad_nd", function_constant_pad_nd, b'constant_pad_nd(input, pad, value=0)\n--\n\nSurrounds it with `value`. `pad` has the widths before and after each dimension, the last one first; a negative width crops.')
