# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/logic.h":
    int atg_bitwise_and_tensor(Handle*, Handle, Handle)
    int atg_bitwise_and_tensor_(Handle*, Handle, Handle)
    int atg_bitwise_and_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_bitwise_or_tensor(Handle*, Handle, Handle)
    int atg_bitwise_or_tensor_(Handle*, Handle, Handle)
    int atg_bitwise_or_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_bitwise_xor_tensor(Handle*, Handle, Handle)
    int atg_bitwise_xor_tensor_(Handle*, Handle, Handle)
    int atg_bitwise_xor_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_bitwise_not(Handle*, Handle)
    int atg_bitwise_not_(Handle*, Handle)
    int atg_bitwise_not_out(Handle*, Handle, Handle)


cdef call_bitwise_and_tensor(py_self, py_other, out):
    cdef Tensor c_self = to_operand(py_self, "bitwise_and(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "bitwise_and(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_bitwise_and_tensor(&result, c_self.handle, c_other.handle)
    elif out is IN_PLACE:
        status = atg_bitwise_and_tensor_(&result, c_self.handle, c_other.handle)
    else:
        status = atg_bitwise_and_tensor_out(&result, to_tensor(out, "bitwise_and(): argument 'out'"), c_self.handle, c_other.handle)
    return adopt(status, result)

cdef operator_and(left, right, out):
    if not (is_operand(left) and is_operand(right)):
        return NotImplemented
    return call_bitwise_and_tensor(left, right, out)

publish_operator("and", operator_and)

cdef call_bitwise_or_tensor(py_self, py_other, out):
    cdef Tensor c_self = to_operand(py_self, "bitwise_or(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "bitwise_or(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_bitwise_or_tensor(&result, c_self.handle, c_other.handle)
    elif out is IN_PLACE:
        status = atg_bitwise_or_tensor_(&result, c_self.handle, c_other.handle)
    else:
        status = atg_bitwise_or_tensor_out(&result, to_tensor(out, "bitwise_or(): argument 'out'"), c_self.handle, c_other.handle)
    return adopt(status, result)

cdef operator_or(left, right, out):
    if not (is_operand(left) and is_operand(right)):
        return NotImplemented
    return call_bitwise_or_tensor(left, right, out)

publish_operator("or", operator_or)

cdef call_bitwise_xor_tensor(py_self, py_other, out):
    cdef Tensor c_self = to_operand(py_self, "bitwise_xor(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "bitwise_xor(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_bitwise_xor_tensor(&result, c_self.handle, c_other.handle)
    elif out is IN_PLACE:
        status = atg_bitwise_xor_tensor_(&result, c_self.handle, c_other.handle)
    else:
        status = atg_bitwise_xor_tensor_out(&result, to_tensor(out, "bitwise_xor(): argument 'out'"), c_self.handle, c_other.handle)
    return adopt(status, result)

cdef operator_xor(left, right, out):
    if not (is_operand(left) and is_operand(right)):
        return NotImplemented
    return call_bitwise_xor_tensor(left, right, out)

publish_operator("xor", operator_xor)

cdef call_bitwise_not(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "bitwise_not(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_bitwise_not(&result, c_self)
    elif out is IN_PLACE:
        status = atg_bitwise_not_(&result, c_self)
    else:
        status = atg_bitwise_not_out(&result, to_tensor(out, "bitwise_not(): argument 'out'"), c_self)
    return adopt(status, result)

cdef operator_invert(left, right, out):
    return call_bitwise_not(left, out)

publish_operator("invert", operator_invert)

def function_bitwise_and(input, other, *, out=None):
    return call_bitwise_and_tensor(input, other, out)

def function_bitwise_or(input, other, *, out=None):
    return call_bitwise_or_tensor(input, other, out)

def function_bitwise_xor(input, other, *, out=None):
    return call_bitwise_xor_tensor(input, other, out)

def function_bitwise_not(input, *, out=None):
    return call_bitwise_not(input, out)

cdef class _Methods(Tensor):
    def method_bitwise_and(self, other):
        return call_bitwise_and_tensor(self, other, None)

    def method_bitwise_and_(self, other):
        return call_bitwise_and_tensor(self, other, IN_PLACE)

    def method_bitwise_or(self, other):
        return call_bitwise_or_tensor(self, other, None)

    def method_bitwise_or_(self, other):
        return call_bitwise_or_tensor(self, other, IN_PLACE)

    def method_bitwise_xor(self, other):
        return call_bitwise_xor_tensor(self, other, None)

    def method_bitwise_xor_(self, other):
        return call_bitwise_xor_tensor(self, other, IN_PLACE)

    def method_bitwise_not(self):
        return call_bitwise_not(self, None)

    def method_bitwise_not_(self):
        return call_bitwise_not(self, IN_PLACE)

publish("function", "bitwise_and", function_bitwise_and, b'bitwise_and(input, other, *, out=None)\n--\n\nThe bitwise AND of integers or bools.')
publish("method", "bitwise_and", _Methods.method_bitwise_and, b'bitwise_and($self, other)\n--\n\nThe bitwise AND of integers or bools.')
publish("method", "bitwise_and_", _Methods.method_bitwise_and_, b'bitwise_and_($self, other)\n--\n\nThe bitwise AND of integers or bools. Works in place.')
publish("function", "bitwise_or", function_bitwise_or, b'bitwise_or(input, other, *, out=None)\n--\n\nThe bitwise OR of integers or bools.')
publish("method", "bitwise_or", _Methods.method_bitwise_or, b'bitwise_or($self, other)\n--\n\nThe bitwise OR of integers or bools.')
publish("method", "bitwise_or_", _Methods.method_bitwise_or_, b'bitwise_or_($self, other)\n--\n\nThe bitwise OR of integers or bools. Works in place.')
publish("function", "bitwise_xor", function_bitwise_xor, b'bitwise_xor(input, other, *, out=None)\n--\n\nThe bitwise XOR of integers or bools.')
publish("method", "bitwise_xor", _Methods.method_bitwise_xor, b'bitwise_xor($self, other)\n--\n\nThe bitwise XOR of integers or bools.')
publish("method", "bitwise_xor_", _Methods.method_bitwise_xor_, b'bitwise_xor_($self, other)\n--\n\nThe bitwise XOR of integers or bools. Works in place.')
publish("function", "bitwise_not", function_bitwise_not, b'bitwise_not(input, *, out=None)\n--\n\nFlips every bit of integers or bools.')
publish("method", "bitwise_not", _Methods.method_bitwise_not, b'bitwise_not($self)\n--\n\nFlips every bit of integers or bools.')
publish("method", "bitwise_not_", _Methods.method_bitwise_not_, b'bitwise_not_($self)\n--\n\nFlips every bit of integers or bools. Works in place.')
