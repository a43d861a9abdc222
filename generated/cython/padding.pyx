# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/padding.h":
    int atg_constant_pad_nd(Handle*, Handle, const int64_t*, int64_t, at_number)
    int atg_pad(Handle*, Handle, const int64_t*, int64_t, const char*, at_number)


cdef call_constant_pad_nd(py_self, py_pad, py_value):
    cdef Handle c_self = to_tensor(py_self, "constant_pad_nd(): argument 'input'")
    cdef Items c_pad
    c_pad_owner = to_ints(&c_pad, py_pad, 0, False, "constant_pad_nd(): argument 'pad'")
    cdef at_number c_value = to_scalar(py_value, "constant_pad_nd(): argument 'value'")
    cdef Handle result = NULL
    status = atg_constant_pad_nd(&result, c_self, <int64_t*>c_pad.data, c_pad.length, c_value)
    return adopt(status, result)

cdef call_pad(py_self, py_pad, py_mode, py_value):
    cdef Handle c_self = to_tensor(py_self, "pad(): argument 'input'")
    cdef Items c_pad
    c_pad_owner = to_ints(&c_pad, py_pad, 0, False, "pad(): argument 'pad'")
    cdef const char* c_mode = to_text(py_mode, "pad(): argument 'mode'")
    cdef at_number c_value = at_none() if py_value is None else at_float(to_float(py_value, "pad(): argument 'value'"))
    cdef Handle result = NULL
    status = atg_pad(&result, c_self, <int64_t*>c_pad.data, c_pad.length, c_mode, c_value)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def constant_pad_nd(input, pad, value=0):
        return call_constant_pad_nd(input, pad, value)

cdef class _functional:
    @staticmethod
    def pad(input, pad, mode='constant', value=None):
        return call_pad(input, pad, mode, value)

publish("function", "constant_pad_nd", (<object>_function).constant_pad_nd, b'constant_pad_nd(input, pad, value=0)\n--\n\nSurrounds it with `value`. `pad` has the widths before and after each dimension, the last one first; a negative width crops.')
publish("functional", "pad", (<object>_functional).pad, b'pad(input, pad, mode=\'constant\', value=None)\n--\n\nExtends the last dimensions. `pad` has the widths before and after each, the last one first; a negative width crops. `mode` is "constant" (with `value`), "reflect", "replicate" or "circular".')
