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
    int atg_bitwise_left_shift_tensor(Handle*, Handle, Handle)
    int atg_bitwise_left_shift_tensor_(Handle*, Handle, Handle)
    int atg_bitwise_left_shift_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_bitwise_right_shift_tensor(Handle*, Handle, Handle)
    int atg_bitwise_right_shift_tensor_(Handle*, Handle, Handle)
    int atg_bitwise_right_shift_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_logical_and(Handle*, Handle, Handle)
    int atg_logical_and_(Handle*, Handle, Handle)
    int atg_logical_and_out(Handle*, Handle, Handle, Handle)
    int atg_logical_or(Handle*, Handle, Handle)
    int atg_logical_or_(Handle*, Handle, Handle)
    int atg_logical_or_out(Handle*, Handle, Handle, Handle)
    int atg_logical_xor(Handle*, Handle, Handle)
    int atg_logical_xor_(Handle*, Handle, Handle)
    int atg_logical_xor_out(Handle*, Handle, Handle, Handle)
    int atg_logical_not(Handle*, Handle)
    int atg_logical_not_(Handle*, Handle)
    int atg_logical_not_out(Handle*, Handle, Handle)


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

cdef call_bitwise_left_shift_tensor(py_self, py_other, out):
    cdef Tensor c_self = to_operand(py_self, "bitwise_left_shift(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "bitwise_left_shift(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_bitwise_left_shift_tensor(&result, c_self.handle, c_other.handle)
    elif out is IN_PLACE:
        status = atg_bitwise_left_shift_tensor_(&result, c_self.handle, c_other.handle)
    else:
        status = atg_bitwise_left_shift_tensor_out(&result, to_tensor(out, "bitwise_left_shift(): argument 'out'"), c_self.handle, c_other.handle)
    return adopt(status, result)

cdef operator_lshift(left, right, out):
    if not (is_operand(left) and is_operand(right)):
        return NotImplemented
    return call_bitwise_left_shift_tensor(left, right, out)

publish_operator("lshift", operator_lshift)

cdef call_bitwise_right_shift_tensor(py_self, py_other, out):
    cdef Tensor c_self = to_operand(py_self, "bitwise_right_shift(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "bitwise_right_shift(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_bitwise_right_shift_tensor(&result, c_self.handle, c_other.handle)
    elif out is IN_PLACE:
        status = atg_bitwise_right_shift_tensor_(&result, c_self.handle, c_other.handle)
    else:
        status = atg_bitwise_right_shift_tensor_out(&result, to_tensor(out, "bitwise_right_shift(): argument 'out'"), c_self.handle, c_other.handle)
    return adopt(status, result)

cdef operator_rshift(left, right, out):
    if not (is_operand(left) and is_operand(right)):
        return NotImplemented
    return call_bitwise_right_shift_tensor(left, right, out)

publish_operator("rshift", operator_rshift)

cdef call_logical_and(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "logical_and(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "logical_and(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_logical_and(&result, c_self, c_other)
    elif out is IN_PLACE:
        status = atg_logical_and_(&result, c_self, c_other)
    else:
        status = atg_logical_and_out(&result, to_tensor(out, "logical_and(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_logical_or(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "logical_or(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "logical_or(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_logical_or(&result, c_self, c_other)
    elif out is IN_PLACE:
        status = atg_logical_or_(&result, c_self, c_other)
    else:
        status = atg_logical_or_out(&result, to_tensor(out, "logical_or(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_logical_xor(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "logical_xor(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "logical_xor(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_logical_xor(&result, c_self, c_other)
    elif out is IN_PLACE:
        status = atg_logical_xor_(&result, c_self, c_other)
    else:
        status = atg_logical_xor_out(&result, to_tensor(out, "logical_xor(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_logical_not(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "logical_not(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_logical_not(&result, c_self)
    elif out is IN_PLACE:
        status = atg_logical_not_(&result, c_self)
    else:
        status = atg_logical_not_out(&result, to_tensor(out, "logical_not(): argument 'out'"), c_self)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def bitwise_and(input, other, *, out=None):
        return call_bitwise_and_tensor(input, other, out)

    @staticmethod
    def bitwise_or(input, other, *, out=None):
        return call_bitwise_or_tensor(input, other, out)

    @staticmethod
    def bitwise_xor(input, other, *, out=None):
        return call_bitwise_xor_tensor(input, other, out)

    @staticmethod
    def bitwise_not(input, *, out=None):
        return call_bitwise_not(input, out)

    @staticmethod
    def bitwise_left_shift(input, other, *, out=None):
        return call_bitwise_left_shift_tensor(input, other, out)

    @staticmethod
    def bitwise_right_shift(input, other, *, out=None):
        return call_bitwise_right_shift_tensor(input, other, out)

    @staticmethod
    def logical_and(input, other, *, out=None):
        return call_logical_and(input, other, out)

    @staticmethod
    def logical_or(input, other, *, out=None):
        return call_logical_or(input, other, out)

    @staticmethod
    def logical_xor(input, other, *, out=None):
        return call_logical_xor(input, other, out)

    @staticmethod
    def logical_not(input, *, out=None):
        return call_logical_not(input, out)

cdef class _method(Tensor):
    def bitwise_and(self, other):
        return call_bitwise_and_tensor(self, other, None)

    def bitwise_and_(self, other):
        return call_bitwise_and_tensor(self, other, IN_PLACE)

    def bitwise_or(self, other):
        return call_bitwise_or_tensor(self, other, None)

    def bitwise_or_(self, other):
        return call_bitwise_or_tensor(self, other, IN_PLACE)

    def bitwise_xor(self, other):
        return call_bitwise_xor_tensor(self, other, None)

    def bitwise_xor_(self, other):
        return call_bitwise_xor_tensor(self, other, IN_PLACE)

    def bitwise_not(self):
        return call_bitwise_not(self, None)

    def bitwise_not_(self):
        return call_bitwise_not(self, IN_PLACE)

    def bitwise_left_shift(self, other):
        return call_bitwise_left_shift_tensor(self, other, None)

    def bitwise_left_shift_(self, other):
        return call_bitwise_left_shift_tensor(self, other, IN_PLACE)

    def bitwise_right_shift(self, other):
        return call_bitwise_right_shift_tensor(self, other, None)

    def bitwise_right_shift_(self, other):
        return call_bitwise_right_shift_tensor(self, other, IN_PLACE)

    def logical_and(self, other):
        return call_logical_and(self, other, None)

    def logical_and_(self, other):
        return call_logical_and(self, other, IN_PLACE)

    def logical_or(self, other):
        return call_logical_or(self, other, None)

    def logical_or_(self, other):
        return call_logical_or(self, other, IN_PLACE)

    def logical_xor(self, other):
        return call_logical_xor(self, other, None)

    def logical_xor_(self, other):
        return call_logical_xor(self, other, IN_PLACE)

    def logical_not(self):
        return call_logical_not(self, None)

    def logical_not_(self):
        return call_logical_not(self, IN_PLACE)

publish("function", "bitwise_and", (<object>_function).bitwise_and, b'bitwise_and(input, other, *, out=None)\n--\n\nThe bitwise AND of integers or bools.')
publish("method", "bitwise_and", (<object>_method).bitwise_and, b'bitwise_and($self, other)\n--\n\nThe bitwise AND of integers or bools.')
publish("method", "bitwise_and_", (<object>_method).bitwise_and_, b'bitwise_and_($self, other)\n--\n\nThe bitwise AND of integers or bools. Works in place.')
publish("function", "bitwise_or", (<object>_function).bitwise_or, b'bitwise_or(input, other, *, out=None)\n--\n\nThe bitwise OR of integers or bools.')
publish("method", "bitwise_or", (<object>_method).bitwise_or, b'bitwise_or($self, other)\n--\n\nThe bitwise OR of integers or bools.')
publish("method", "bitwise_or_", (<object>_method).bitwise_or_, b'bitwise_or_($self, other)\n--\n\nThe bitwise OR of integers or bools. Works in place.')
publish("function", "bitwise_xor", (<object>_function).bitwise_xor, b'bitwise_xor(input, other, *, out=None)\n--\n\nThe bitwise XOR of integers or bools.')
publish("method", "bitwise_xor", (<object>_method).bitwise_xor, b'bitwise_xor($self, other)\n--\n\nThe bitwise XOR of integers or bools.')
publish("method", "bitwise_xor_", (<object>_method).bitwise_xor_, b'bitwise_xor_($self, other)\n--\n\nThe bitwise XOR of integers or bools. Works in place.')
publish("function", "bitwise_not", (<object>_function).bitwise_not, b'bitwise_not(input, *, out=None)\n--\n\nFlips every bit of integers or bools.')
publish("method", "bitwise_not", (<object>_method).bitwise_not, b'bitwise_not($self)\n--\n\nFlips every bit of integers or bools.')
publish("method", "bitwise_not_", (<object>_method).bitwise_not_, b'bitwise_not_($self)\n--\n\nFlips every bit of integers or bools. Works in place.')
publish("function", "bitwise_left_shift", (<object>_function).bitwise_left_shift, b'bitwise_left_shift(input, other, *, out=None)\n--\n\nShifts integers left. A count that is negative or too large shifts every bit out.')
publish("method", "bitwise_left_shift", (<object>_method).bitwise_left_shift, b'bitwise_left_shift($self, other)\n--\n\nShifts integers left. A count that is negative or too large shifts every bit out.')
publish("method", "bitwise_left_shift_", (<object>_method).bitwise_left_shift_, b'bitwise_left_shift_($self, other)\n--\n\nShifts integers left. A count that is negative or too large shifts every bit out. Works in place.')
publish("function", "bitwise_right_shift", (<object>_function).bitwise_right_shift, b'bitwise_right_shift(input, other, *, out=None)\n--\n\nShifts integers right, keeping their sign. A count that is negative or too large shifts every bit out.')
publish("method", "bitwise_right_shift", (<object>_method).bitwise_right_shift, b'bitwise_right_shift($self, other)\n--\n\nShifts integers right, keeping their sign. A count that is negative or too large shifts every bit out.')
publish("method", "bitwise_right_shift_", (<object>_method).bitwise_right_shift_, b'bitwise_right_shift_($self, other)\n--\n\nShifts integers right, keeping their sign. A count that is negative or too large shifts every bit out. Works in place.')
publish("function", "logical_and", (<object>_function).logical_and, b'logical_and(input, other, *, out=None)\n--\n\nWhether both elements of each pair are nonzero.')
publish("method", "logical_and", (<object>_method).logical_and, b'logical_and($self, other)\n--\n\nWhether both elements of each pair are nonzero.')
publish("method", "logical_and_", (<object>_method).logical_and_, b'logical_and_($self, other)\n--\n\nWhether both elements of each pair are nonzero. Works in place.')
publish("function", "logical_or", (<object>_function).logical_or, b'logical_or(input, other, *, out=None)\n--\n\nWhether either element of each pair is nonzero.')
publish("method", "logical_or", (<object>_method).logical_or, b'logical_or($self, other)\n--\n\nWhether either element of each pair is nonzero.')
publish("method", "logical_or_", (<object>_method).logical_or_, b'logical_or_($self, other)\n--\n\nWhether either element of each pair is nonzero. Works in place.')
publish("function", "logical_xor", (<object>_function).logical_xor, b'logical_xor(input, other, *, out=None)\n--\n\nWhether exactly one element of each pair is nonzero.')
publish("method", "logical_xor", (<object>_method).logical_xor, b'logical_xor($self, other)\n--\n\nWhether exactly one element of each pair is nonzero.')
publish("method", "logical_xor_", (<object>_method).logical_xor_, b'logical_xor_($self, other)\n--\n\nWhether exactly one element of each pair is nonzero. Works in place.')
publish("function", "logical_not", (<object>_function).logical_not, b'logical_not(input, *, out=None)\n--\n\nWhether each element is zero.')
publish("method", "logical_not", (<object>_method).logical_not, b'logical_not($self)\n--\n\nWhether each element is zero.')
publish("method", "logical_not_", (<object>_method).logical_not_, b'logical_not_($self)\n--\n\nWhether each element is zero. Works in place.')
