# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/division.h":
    int atg_floor_divide(Handle*, Handle, Handle)
    int atg_floor_divide_(Handle*, Handle, Handle)
    int atg_floor_divide_out(Handle*, Handle, Handle, Handle)
    int atg_remainder_tensor(Handle*, Handle, Handle)
    int atg_remainder_tensor_(Handle*, Handle, Handle)
    int atg_remainder_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_fmod_tensor(Handle*, Handle, Handle)
    int atg_fmod_tensor_(Handle*, Handle, Handle)
    int atg_fmod_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_gcd(Handle*, Handle, Handle)
    int atg_gcd_(Handle*, Handle, Handle)
    int atg_gcd_out(Handle*, Handle, Handle, Handle)
    int atg_lcm(Handle*, Handle, Handle)
    int atg_lcm_(Handle*, Handle, Handle)
    int atg_lcm_out(Handle*, Handle, Handle, Handle)


cdef call_floor_divide(py_self, py_other, out):
    cdef Tensor c_self = to_operand(py_self, "floor_divide(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "floor_divide(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_floor_divide(&result, c_self.handle, c_other.handle)
    elif out is IN_PLACE:
        status = atg_floor_divide_(&result, c_self.handle, c_other.handle)
    else:
        status = atg_floor_divide_out(&result, to_tensor(out, "floor_divide(): argument 'out'"), c_self.handle, c_other.handle)
    return adopt(status, result)

cdef operator_floordiv(left, right, out):
    if not (is_operand(left) and is_operand(right)):
        return NotImplemented
    return call_floor_divide(left, right, out)

publish_operator("floordiv", operator_floordiv)

cdef call_remainder_tensor(py_self, py_other, out):
    cdef Tensor c_self = to_operand(py_self, "remainder(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "remainder(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_remainder_tensor(&result, c_self.handle, c_other.handle)
    elif out is IN_PLACE:
        status = atg_remainder_tensor_(&result, c_self.handle, c_other.handle)
    else:
        status = atg_remainder_tensor_out(&result, to_tensor(out, "remainder(): argument 'out'"), c_self.handle, c_other.handle)
    return adopt(status, result)

cdef operator_mod(left, right, out):
    if not (is_operand(left) and is_operand(right)):
        return NotImplemented
    return call_remainder_tensor(left, right, out)

publish_operator("mod", operator_mod)

cdef call_fmod_tensor(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "fmod(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "fmod(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_fmod_tensor(&result, c_self, c_other.handle)
    elif out is IN_PLACE:
        status = atg_fmod_tensor_(&result, c_self, c_other.handle)
    else:
        status = atg_fmod_tensor_out(&result, to_tensor(out, "fmod(): argument 'out'"), c_self, c_other.handle)
    return adopt(status, result)

cdef call_gcd(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "gcd(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "gcd(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_gcd(&result, c_self, c_other)
    elif out is IN_PLACE:
        status = atg_gcd_(&result, c_self, c_other)
    else:
        status = atg_gcd_out(&result, to_tensor(out, "gcd(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_lcm(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "lcm(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "lcm(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_lcm(&result, c_self, c_other)
    elif out is IN_PLACE:
        status = atg_lcm_(&result, c_self, c_other)
    else:
        status = atg_lcm_out(&result, to_tensor(out, "lcm(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def floor_divide(input, other, *, out=None):
        return call_floor_divide(input, other, out)

    @staticmethod
    def remainder(input, other, *, out=None):
        return call_remainder_tensor(input, other, out)

    @staticmethod
    def fmod(input, other, *, out=None):
        return call_fmod_tensor(input, other, out)

    @staticmethod
    def gcd(input, other, *, out=None):
        return call_gcd(input, other, out)

    @staticmethod
    def lcm(input, other, *, out=None):
        return call_lcm(input, other, out)

cdef class _method(Tensor):
    def floor_divide(self, other):
        return call_floor_divide(self, other, None)

    def floor_divide_(self, other):
        return call_floor_divide(self, other, IN_PLACE)

    def remainder(self, other):
        return call_remainder_tensor(self, other, None)

    def remainder_(self, other):
        return call_remainder_tensor(self, other, IN_PLACE)

    def fmod(self, other):
        return call_fmod_tensor(self, other, None)

    def fmod_(self, other):
        return call_fmod_tensor(self, other, IN_PLACE)

    def gcd(self, other):
        return call_gcd(self, other, None)

    def gcd_(self, other):
        return call_gcd(self, other, IN_PLACE)

    def lcm(self, other):
        return call_lcm(self, other, None)

    def lcm_(self, other):
        return call_lcm(self, other, IN_PLACE)

publish("function", "floor_divide", (<object>_function).floor_divide, b"floor_divide(input, other, *, out=None)\n--\n\nDivides and rounds down, as Python's `//` does. Dividing integers by zero is an error.")
publish("method", "floor_divide", (<object>_method).floor_divide, b"floor_divide($self, other)\n--\n\nDivides and rounds down, as Python's `//` does. Dividing integers by zero is an error.")
publish("method", "floor_divide_", (<object>_method).floor_divide_, b"floor_divide_($self, other)\n--\n\nDivides and rounds down, as Python's `//` does. Dividing integers by zero is an error. Works in place.")
publish("function", "remainder", (<object>_function).remainder, b"remainder(input, other, *, out=None)\n--\n\nWhat `floor_divide` leaves over, as Python's `%` gives. It has the sign of `other`.")
publish("method", "remainder", (<object>_method).remainder, b"remainder($self, other)\n--\n\nWhat `floor_divide` leaves over, as Python's `%` gives. It has the sign of `other`.")
publish("method", "remainder_", (<object>_method).remainder_, b"remainder_($self, other)\n--\n\nWhat `floor_divide` leaves over, as Python's `%` gives. It has the sign of `other`. Works in place.")
publish("function", "fmod", (<object>_function).fmod, b'fmod(input, other, *, out=None)\n--\n\nWhat division rounded toward zero leaves over. It has the sign of `input`.')
publish("method", "fmod", (<object>_method).fmod, b'fmod($self, other)\n--\n\nWhat division rounded toward zero leaves over. It has the sign of `input`.')
publish("method", "fmod_", (<object>_method).fmod_, b'fmod_($self, other)\n--\n\nWhat division rounded toward zero leaves over. It has the sign of `input`. Works in place.')
publish("function", "gcd", (<object>_function).gcd, b'gcd(input, other, *, out=None)\n--\n\nThe greatest common divisor of integers.')
publish("method", "gcd", (<object>_method).gcd, b'gcd($self, other)\n--\n\nThe greatest common divisor of integers.')
publish("method", "gcd_", (<object>_method).gcd_, b'gcd_($self, other)\n--\n\nThe greatest common divisor of integers. Works in place.')
publish("function", "lcm", (<object>_function).lcm, b'lcm(input, other, *, out=None)\n--\n\nThe least common multiple of integers.')
publish("method", "lcm", (<object>_method).lcm, b'lcm($self, other)\n--\n\nThe least common multiple of integers.')
publish("method", "lcm_", (<object>_method).lcm_, b'lcm_($self, other)\n--\n\nThe least common multiple of integers. Works in place.')
