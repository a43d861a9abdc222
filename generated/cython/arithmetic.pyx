# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/arithmetic.h":
    int atg_add_tensor(Handle*, Handle, Handle, at_number)
    int atg_add_tensor_(Handle*, Handle, Handle, at_number)
    int atg_add_tensor_out(Handle*, Handle, Handle, Handle, at_number)
    int atg_sub_tensor(Handle*, Handle, Handle, at_number)
    int atg_sub_tensor_(Handle*, Handle, Handle, at_number)
    int atg_sub_tensor_out(Handle*, Handle, Handle, Handle, at_number)
    int atg_rsub_tensor(Handle*, Handle, Handle, at_number)
    int atg_mul_tensor(Handle*, Handle, Handle)
    int atg_mul_tensor_(Handle*, Handle, Handle)
    int atg_mul_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_div_tensor(Handle*, Handle, Handle)
    int atg_div_tensor_(Handle*, Handle, Handle)
    int atg_div_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_div_tensor_mode(Handle*, Handle, Handle, const char*)
    int atg_div_tensor_mode_(Handle*, Handle, Handle, const char*)
    int atg_div_tensor_mode_out(Handle*, Handle, Handle, Handle, const char*)
    int atg_addcmul(Handle*, Handle, Handle, Handle, at_number)
    int atg_addcmul_(Handle*, Handle, Handle, Handle, at_number)
    int atg_addcmul_out(Handle*, Handle, Handle, Handle, Handle, at_number)
    int atg_addcdiv(Handle*, Handle, Handle, Handle, at_number)
    int atg_addcdiv_(Handle*, Handle, Handle, Handle, at_number)
    int atg_addcdiv_out(Handle*, Handle, Handle, Handle, Handle, at_number)
    int atg_lerp_tensor(Handle*, Handle, Handle, Handle)
    int atg_lerp_tensor_(Handle*, Handle, Handle, Handle)
    int atg_lerp_tensor_out(Handle*, Handle, Handle, Handle, Handle)
    int atg_positive(Handle*, Handle)
    int atg_neg(Handle*, Handle)
    int atg_neg_(Handle*, Handle)
    int atg_neg_out(Handle*, Handle, Handle)
    int atg_abs(Handle*, Handle)
    int atg_abs_(Handle*, Handle)
    int atg_abs_out(Handle*, Handle, Handle)
    int atg_sign(Handle*, Handle)
    int atg_sign_(Handle*, Handle)
    int atg_sign_out(Handle*, Handle, Handle)
    int atg_reciprocal(Handle*, Handle)
    int atg_reciprocal_(Handle*, Handle)
    int atg_reciprocal_out(Handle*, Handle, Handle)
    int atg_pow_tensor_tensor(Handle*, Handle, Handle)
    int atg_pow_tensor_tensor_(Handle*, Handle, Handle)
    int atg_pow_tensor_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_float_power_tensor_tensor(Handle*, Handle, Handle)
    int atg_float_power_tensor_tensor_(Handle*, Handle, Handle)
    int atg_float_power_tensor_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_square(Handle*, Handle)
    int atg_square_(Handle*, Handle)
    int atg_square_out(Handle*, Handle, Handle)
    int atg_maximum(Handle*, Handle, Handle)
    int atg_maximum_out(Handle*, Handle, Handle, Handle)
    int atg_minimum(Handle*, Handle, Handle)
    int atg_minimum_out(Handle*, Handle, Handle, Handle)


cdef call_add_tensor(py_self, py_other, py_alpha, out):
    cdef Tensor c_self = to_operand(py_self, "add(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "add(): argument 'other'")
    cdef at_number c_alpha = to_scalar(py_alpha, "add(): argument 'alpha'")
    cdef Handle result = NULL
    if out is None:
        status = atg_add_tensor(&result, c_self.handle, c_other.handle, c_alpha)
    elif out is IN_PLACE:
        status = atg_add_tensor_(&result, c_self.handle, c_other.handle, c_alpha)
    else:
        status = atg_add_tensor_out(&result, to_tensor(out, "add(): argument 'out'"), c_self.handle, c_other.handle, c_alpha)
    return adopt(status, result)

cdef operator_add(left, right, out):
    if not (is_operand(left) and is_operand(right)):
        return NotImplemented
    return call_add_tensor(left, right, 1, out)

publish_operator("add", operator_add)

cdef call_sub_tensor(py_self, py_other, py_alpha, out):
    cdef Tensor c_self = to_operand(py_self, "sub(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "sub(): argument 'other'")
    cdef at_number c_alpha = to_scalar(py_alpha, "sub(): argument 'alpha'")
    cdef Handle result = NULL
    if out is None:
        status = atg_sub_tensor(&result, c_self.handle, c_other.handle, c_alpha)
    elif out is IN_PLACE:
        status = atg_sub_tensor_(&result, c_self.handle, c_other.handle, c_alpha)
    else:
        status = atg_sub_tensor_out(&result, to_tensor(out, "sub(): argument 'out'"), c_self.handle, c_other.handle, c_alpha)
    return adopt(status, result)

cdef operator_sub(left, right, out):
    if not (is_operand(left) and is_operand(right)):
        return NotImplemented
    return call_sub_tensor(left, right, 1, out)

publish_operator("sub", operator_sub)

cdef call_rsub_tensor(py_self, py_other, py_alpha):
    cdef Handle c_self = to_tensor(py_self, "rsub(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "rsub(): argument 'other'")
    cdef at_number c_alpha = to_scalar(py_alpha, "rsub(): argument 'alpha'")
    cdef Handle result = NULL
    status = atg_rsub_tensor(&result, c_self, c_other.handle, c_alpha)
    return adopt(status, result)

cdef call_mul_tensor(py_self, py_other, out):
    cdef Tensor c_self = to_operand(py_self, "mul(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "mul(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_mul_tensor(&result, c_self.handle, c_other.handle)
    elif out is IN_PLACE:
        status = atg_mul_tensor_(&result, c_self.handle, c_other.handle)
    else:
        status = atg_mul_tensor_out(&result, to_tensor(out, "mul(): argument 'out'"), c_self.handle, c_other.handle)
    return adopt(status, result)

cdef operator_mul(left, right, out):
    if not (is_operand(left) and is_operand(right)):
        return NotImplemented
    return call_mul_tensor(left, right, out)

publish_operator("mul", operator_mul)

cdef call_div_tensor(py_self, py_other, out):
    cdef Tensor c_self = to_operand(py_self, "div(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "div(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_div_tensor(&result, c_self.handle, c_other.handle)
    elif out is IN_PLACE:
        status = atg_div_tensor_(&result, c_self.handle, c_other.handle)
    else:
        status = atg_div_tensor_out(&result, to_tensor(out, "div(): argument 'out'"), c_self.handle, c_other.handle)
    return adopt(status, result)

cdef operator_truediv(left, right, out):
    if not (is_operand(left) and is_operand(right)):
        return NotImplemented
    return call_div_tensor(left, right, out)

publish_operator("truediv", operator_truediv)

cdef call_div_tensor_mode(py_self, py_other, py_rounding_mode, out):
    cdef Tensor c_self = to_operand(py_self, "div(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "div(): argument 'other'")
    cdef const char* c_rounding_mode = <const char*>NULL if py_rounding_mode is None else to_text(py_rounding_mode, "div(): argument 'rounding_mode'")
    cdef Handle result = NULL
    if out is None:
        status = atg_div_tensor_mode(&result, c_self.handle, c_other.handle, c_rounding_mode)
    elif out is IN_PLACE:
        status = atg_div_tensor_mode_(&result, c_self.handle, c_other.handle, c_rounding_mode)
    else:
        status = atg_div_tensor_mode_out(&result, to_tensor(out, "div(): argument 'out'"), c_self.handle, c_other.handle, c_rounding_mode)
    return adopt(status, result)

cdef call_addcmul(py_self, py_tensor1, py_tensor2, py_value, out):
    cdef Handle c_self = to_tensor(py_self, "addcmul(): argument 'input'")
    cdef Handle c_tensor1 = to_tensor(py_tensor1, "addcmul(): argument 'tensor1'")
    cdef Handle c_tensor2 = to_tensor(py_tensor2, "addcmul(): argument 'tensor2'")
    cdef at_number c_value = to_scalar(py_value, "addcmul(): argument 'value'")
    cdef Handle result = NULL
    if out is None:
        status = atg_addcmul(&result, c_self, c_tensor1, c_tensor2, c_value)
    elif out is IN_PLACE:
        status = atg_addcmul_(&result, c_self, c_tensor1, c_tensor2, c_value)
    else:
        status = atg_addcmul_out(&result, to_tensor(out, "addcmul(): argument 'out'"), c_self, c_tensor1, c_tensor2, c_value)
    return adopt(status, result)

cdef call_addcdiv(py_self, py_tensor1, py_tensor2, py_value, out):
    cdef Handle c_self = to_tensor(py_self, "addcdiv(): argument 'input'")
    cdef Handle c_tensor1 = to_tensor(py_tensor1, "addcdiv(): argument 'tensor1'")
    cdef Handle c_tensor2 = to_tensor(py_tensor2, "addcdiv(): argument 'tensor2'")
    cdef at_number c_value = to_scalar(py_value, "addcdiv(): argument 'value'")
    cdef Handle result = NULL
    if out is None:
        status = atg_addcdiv(&result, c_self, c_tensor1, c_tensor2, c_value)
    elif out is IN_PLACE:
        status = atg_addcdiv_(&result, c_self, c_tensor1, c_tensor2, c_value)
    else:
        status = atg_addcdiv_out(&result, to_tensor(out, "addcdiv(): argument 'out'"), c_self, c_tensor1, c_tensor2, c_value)
    return adopt(status, result)

cdef call_lerp_tensor(py_self, py_end, py_weight, out):
    cdef Handle c_self = to_tensor(py_self, "lerp(): argument 'input'")
    cdef Handle c_end = to_tensor(py_end, "lerp(): argument 'end'")
    cdef Tensor c_weight = to_operand(py_weight, "lerp(): argument 'weight'")
    cdef Handle result = NULL
    if out is None:
        status = atg_lerp_tensor(&result, c_self, c_end, c_weight.handle)
    elif out is IN_PLACE:
        status = atg_lerp_tensor_(&result, c_self, c_end, c_weight.handle)
    else:
        status = atg_lerp_tensor_out(&result, to_tensor(out, "lerp(): argument 'out'"), c_self, c_end, c_weight.handle)
    return adopt(status, result)

cdef call_positive(py_self):
    cdef Handle c_self = to_tensor(py_self, "positive(): argument 'input'")
    cdef Handle result = NULL
    status = atg_positive(&result, c_self)
    return adopt(status, result)

cdef operator_pos(left, right, out):
    if out is not None:
        return NotImplemented
    return call_positive(left)

publish_operator("pos", operator_pos)

cdef call_neg(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "neg(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_neg(&result, c_self)
    elif out is IN_PLACE:
        status = atg_neg_(&result, c_self)
    else:
        status = atg_neg_out(&result, to_tensor(out, "neg(): argument 'out'"), c_self)
    return adopt(status, result)

cdef operator_neg(left, right, out):
    return call_neg(left, out)

publish_operator("neg", operator_neg)

cdef call_abs(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "abs(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_abs(&result, c_self)
    elif out is IN_PLACE:
        status = atg_abs_(&result, c_self)
    else:
        status = atg_abs_out(&result, to_tensor(out, "abs(): argument 'out'"), c_self)
    return adopt(status, result)

cdef operator_abs(left, right, out):
    return call_abs(left, out)

publish_operator("abs", operator_abs)

cdef call_sign(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "sign(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_sign(&result, c_self)
    elif out is IN_PLACE:
        status = atg_sign_(&result, c_self)
    else:
        status = atg_sign_out(&result, to_tensor(out, "sign(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_reciprocal(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "reciprocal(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_reciprocal(&result, c_self)
    elif out is IN_PLACE:
        status = atg_reciprocal_(&result, c_self)
    else:
        status = atg_reciprocal_out(&result, to_tensor(out, "reciprocal(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_pow_tensor_tensor(py_self, py_exponent, out):
    cdef Tensor c_self = to_operand(py_self, "pow(): argument 'input'")
    cdef Tensor c_exponent = to_operand(py_exponent, "pow(): argument 'exponent'")
    cdef Handle result = NULL
    if out is None:
        status = atg_pow_tensor_tensor(&result, c_self.handle, c_exponent.handle)
    elif out is IN_PLACE:
        status = atg_pow_tensor_tensor_(&result, c_self.handle, c_exponent.handle)
    else:
        status = atg_pow_tensor_tensor_out(&result, to_tensor(out, "pow(): argument 'out'"), c_self.handle, c_exponent.handle)
    return adopt(status, result)

cdef operator_pow(left, right, out):
    if not (is_operand(left) and is_operand(right)):
        return NotImplemented
    return call_pow_tensor_tensor(left, right, out)

publish_operator("pow", operator_pow)

cdef call_float_power_tensor_tensor(py_self, py_exponent, out):
    cdef Tensor c_self = to_operand(py_self, "float_power(): argument 'input'")
    cdef Tensor c_exponent = to_operand(py_exponent, "float_power(): argument 'exponent'")
    cdef Handle result = NULL
    if out is None:
        status = atg_float_power_tensor_tensor(&result, c_self.handle, c_exponent.handle)
    elif out is IN_PLACE:
        status = atg_float_power_tensor_tensor_(&result, c_self.handle, c_exponent.handle)
    else:
        status = atg_float_power_tensor_tensor_out(&result, to_tensor(out, "float_power(): argument 'out'"), c_self.handle, c_exponent.handle)
    return adopt(status, result)

cdef call_square(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "square(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_square(&result, c_self)
    elif out is IN_PLACE:
        status = atg_square_(&result, c_self)
    else:
        status = atg_square_out(&result, to_tensor(out, "square(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_maximum(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "maximum(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "maximum(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_maximum(&result, c_self, c_other)
    else:
        status = atg_maximum_out(&result, to_tensor(out, "maximum(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_minimum(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "minimum(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "minimum(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_minimum(&result, c_self, c_other)
    else:
        status = atg_minimum_out(&result, to_tensor(out, "minimum(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

def function_add(input, other, *, alpha=1, out=None):
    return call_add_tensor(input, other, alpha, out)

def function_sub(input, other, *, alpha=1, out=None):
    return call_sub_tensor(input, other, alpha, out)

def function_rsub(input, other, alpha=1):
    return call_rsub_tensor(input, other, alpha)

def function_mul(input, other, *, out=None):
    return call_mul_tensor(input, other, out)

def function_div(*args, **kwargs):
    cdef PyObject* bound[4]
    if bind(bound, args, kwargs, ('input', 'other', 'out'), (..., ..., None,), 2, False) and is_operand(<object>bound[0]) and is_operand(<object>bound[1]):
        return call_div_tensor(<object>bound[0], <object>bound[1], <object>bound[2])
    if bind(bound, args, kwargs, ('input', 'other', 'rounding_mode', 'out'), (..., ..., ..., None,), 2, False) and is_operand(<object>bound[0]) and is_operand(<object>bound[1]) and (<object>bound[2] is None or is_text(<object>bound[2])):
        return call_div_tensor_mode(<object>bound[0], <object>bound[1], <object>bound[2], <object>bound[3])
    raise no_overload('div(input, other, *, out=None)\ndiv(input, other, *, rounding_mode, out=None)', args, kwargs)

def function_true_divide(input, other, *, out=None):
    return call_div_tensor(input, other, out)

def function_addcmul(input, tensor1, tensor2, *, value=1, out=None):
    return call_addcmul(input, tensor1, tensor2, value, out)

def function_addcdiv(input, tensor1, tensor2, *, value=1, out=None):
    return call_addcdiv(input, tensor1, tensor2, value, out)

def function_lerp(input, end, weight, *, out=None):
    return call_lerp_tensor(input, end, weight, out)

def function_positive(input):
    return call_positive(input)

def function_neg(input, *, out=None):
    return call_neg(input, out)

def function_abs(input, *, out=None):
    return call_abs(input, out)

def function_sign(input, *, out=None):
    return call_sign(input, out)

def function_reciprocal(input, *, out=None):
    return call_reciprocal(input, out)

def function_pow(input, exponent, *, out=None):
    return call_pow_tensor_tensor(input, exponent, out)

def function_float_power(input, exponent, *, out=None):
    return call_float_power_tensor_tensor(input, exponent, out)

def function_square(input, *, out=None):
    return call_square(input, out)

def function_maximum(input, other, *, out=None):
    return call_maximum(input, other, out)

def function_minimum(input, other, *, out=None):
    return call_minimum(input, other, out)

cdef class _Methods(Tensor):
    def method_add(self, other, *, alpha=1):
        return call_add_tensor(self, other, alpha, None)

    def method_add_(self, other, *, alpha=1):
        return call_add_tensor(self, other, alpha, IN_PLACE)

    def method_sub(self, other, *, alpha=1):
        return call_sub_tensor(self, other, alpha, None)

    def method_sub_(self, other, *, alpha=1):
        return call_sub_tensor(self, other, alpha, IN_PLACE)

    def method_mul(self, other):
        return call_mul_tensor(self, other, None)

    def method_mul_(self, other):
        return call_mul_tensor(self, other, IN_PLACE)

    def method_div(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('other',), (...,), 1, False) and is_operand(<object>bound[0]):
            return call_div_tensor(self, <object>bound[0], None)
        if bind(bound, args, kwargs, ('other', 'rounding_mode'), (..., ...,), 1, False) and is_operand(<object>bound[0]) and (<object>bound[1] is None or is_text(<object>bound[1])):
            return call_div_tensor_mode(self, <object>bound[0], <object>bound[1], None)
        raise no_overload('div(other)\ndiv(other, *, rounding_mode)', args, kwargs)

    def method_div_(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('other',), (...,), 1, False) and is_operand(<object>bound[0]):
            return call_div_tensor(self, <object>bound[0], IN_PLACE)
        if bind(bound, args, kwargs, ('other', 'rounding_mode'), (..., ...,), 1, False) and is_operand(<object>bound[0]) and (<object>bound[1] is None or is_text(<object>bound[1])):
            return call_div_tensor_mode(self, <object>bound[0], <object>bound[1], IN_PLACE)
        raise no_overload('div_(other)\ndiv_(other, *, rounding_mode)', args, kwargs)

    def method_true_divide(self, other):
        return call_div_tensor(self, other, None)

    def method_true_divide_(self, other):
        return call_div_tensor(self, other, IN_PLACE)

    def method_addcmul(self, tensor1, tensor2, *, value=1):
        return call_addcmul(self, tensor1, tensor2, value, None)

    def method_addcmul_(self, tensor1, tensor2, *, value=1):
        return call_addcmul(self, tensor1, tensor2, value, IN_PLACE)

    def method_addcdiv(self, tensor1, tensor2, *, value=1):
        return call_addcdiv(self, tensor1, tensor2, value, None)

    def method_addcdiv_(self, tensor1, tensor2, *, value=1):
        return call_addcdiv(self, tensor1, tensor2, value, IN_PLACE)

    def method_lerp(self, end, weight):
        return call_lerp_tensor(self, end, weight, None)

    def method_lerp_(self, end, weight):
        return call_lerp_tensor(self, end, weight, IN_PLACE)

    def method_positive(self):
        return call_positive(self)

    def method_neg(self):
        return call_neg(self, None)

    def method_neg_(self):
        return call_neg(self, IN_PLACE)

    def method_abs(self):
        return call_abs(self, None)

    def method_abs_(self):
        return call_abs(self, IN_PLACE)

    def method_sign(self):
        return call_sign(self, None)

    def method_sign_(self):
        return call_sign(self, IN_PLACE)

    def method_reciprocal(self):
        return call_reciprocal(self, None)

    def method_reciprocal_(self):
        return call_reciprocal(self, IN_PLACE)

    def method_pow(self, exponent):
        return call_pow_tensor_tensor(self, exponent, None)

    def method_pow_(self, exponent):
        return call_pow_tensor_tensor(self, exponent, IN_PLACE)

    def method_float_power(self, exponent):
        return call_float_power_tensor_tensor(self, exponent, None)

    def method_float_power_(self, exponent):
        return call_float_power_tensor_tensor(self, exponent, IN_PLACE)

    def method_square(self):
        return call_square(self, None)

    def method_square_(self):
        return call_square(self, IN_PLACE)

    def method_maximum(self, other):
        return call_maximum(self, other, None)

    def method_minimum(self, other):
        return call_minimum(self, other, None)

publish("function", "add", function_add, b'add(input, other, *, alpha=1, out=None)\n--\n\nAdds `other`, scaled by `alpha`.')
publish("method", "add", _Methods.method_add, b'add($self, other, *, alpha=1)\n--\n\nAdds `other`, scaled by `alpha`.')
publish("method", "add_", _Methods.method_add_, b'add_($self, other, *, alpha=1)\n--\n\nAdds `other`, scaled by `alpha`. Works in place.')
publish("function", "sub", function_sub, b'sub(input, other, *, alpha=1, out=None)\n--\n\nSubtracts `other`, scaled by `alpha`.')
publish("function", "subtract", function_sub, b'subtract(input, other, *, alpha=1, out=None)\n--\n\nSubtracts `other`, scaled by `alpha`.')
publish("method", "sub", _Methods.method_sub, b'sub($self, other, *, alpha=1)\n--\n\nSubtracts `other`, scaled by `alpha`.')
publish("method", "subtract", _Methods.method_sub, b'subtract($self, other, *, alpha=1)\n--\n\nSubtracts `other`, scaled by `alpha`.')
publish("method", "sub_", _Methods.method_sub_, b'sub_($self, other, *, alpha=1)\n--\n\nSubtracts `other`, scaled by `alpha`. Works in place.')
publish("method", "subtract_", _Methods.method_sub_, b'subtract_($self, other, *, alpha=1)\n--\n\nSubtracts `other`, scaled by `alpha`. Works in place.')
publish("function", "rsub", function_rsub, b'rsub(input, other, alpha=1)\n--\n\nSubtracts `input`, scaled by `alpha`, from `other`.')
publish("function", "mul", function_mul, b'mul(input, other, *, out=None)\n--\n\nMultiplies element by element.')
publish("function", "multiply", function_mul, b'multiply(input, other, *, out=None)\n--\n\nMultiplies element by element.')
publish("method", "mul", _Methods.method_mul, b'mul($self, other)\n--\n\nMultiplies element by element.')
publish("method", "multiply", _Methods.method_mul, b'multiply($self, other)\n--\n\nMultiplies element by element.')
publish("method", "mul_", _Methods.method_mul_, b'mul_($self, other)\n--\n\nMultiplies element by element. Works in place.')
publish("method", "multiply_", _Methods.method_mul_, b'multiply_($self, other)\n--\n\nMultiplies element by element. Works in place.')
publish("function", "div", function_div, b'div(*args, **kwargs)\n--\n\ndiv(input, other, *, out=None)\ndiv(input, other, *, rounding_mode, out=None)\n\nDivides element by element. Integers give floats.\n\nWith a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers.')
publish("function", "divide", function_div, b'divide(*args, **kwargs)\n--\n\ndivide(input, other, *, out=None)\ndivide(input, other, *, rounding_mode, out=None)\n\nDivides element by element. Integers give floats.\n\nWith a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers.')
publish("function", "true_divide", function_true_divide, b'true_divide(input, other, *, out=None)\n--\n\nDivides element by element. Integers give floats.')
publish("method", "div", _Methods.method_div, b'div($self, *args, **kwargs)\n--\n\ndiv(other)\ndiv(other, *, rounding_mode)\n\nDivides element by element. Integers give floats.\n\nWith a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers.')
publish("method", "divide", _Methods.method_div, b'divide($self, *args, **kwargs)\n--\n\ndivide(other)\ndivide(other, *, rounding_mode)\n\nDivides element by element. Integers give floats.\n\nWith a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers.')
publish("method", "div_", _Methods.method_div_, b'div_($self, *args, **kwargs)\n--\n\ndiv_(other)\ndiv_(other, *, rounding_mode)\n\nDivides element by element. Integers give floats. Works in place.\n\nWith a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers. Works in place.')
publish("method", "divide_", _Methods.method_div_, b'divide_($self, *args, **kwargs)\n--\n\ndivide_(other)\ndivide_(other, *, rounding_mode)\n\nDivides element by element. Integers give floats. Works in place.\n\nWith a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers. Works in place.')
publish("method", "true_divide", _Methods.method_true_divide, b'true_divide($self, other)\n--\n\nDivides element by element. Integers give floats.')
publish("method", "true_divide_", _Methods.method_true_divide_, b'true_divide_($self, other)\n--\n\nDivides element by element. Integers give floats. Works in place.')
publish("function", "addcmul", function_addcmul, b'addcmul(input, tensor1, tensor2, *, value=1, out=None)\n--\n\nAdds `value * tensor1 * tensor2`.')
publish("method", "addcmul", _Methods.method_addcmul, b'addcmul($self, tensor1, tensor2, *, value=1)\n--\n\nAdds `value * tensor1 * tensor2`.')
publish("method", "addcmul_", _Methods.method_addcmul_, b'addcmul_($self, tensor1, tensor2, *, value=1)\n--\n\nAdds `value * tensor1 * tensor2`. Works in place.')
publish("function", "addcdiv", function_addcdiv, b'addcdiv(input, tensor1, tensor2, *, value=1, out=None)\n--\n\nAdds `value * tensor1 / tensor2`.')
publish("method", "addcdiv", _Methods.method_addcdiv, b'addcdiv($self, tensor1, tensor2, *, value=1)\n--\n\nAdds `value * tensor1 / tensor2`.')
publish("method", "addcdiv_", _Methods.method_addcdiv_, b'addcdiv_($self, tensor1, tensor2, *, value=1)\n--\n\nAdds `value * tensor1 / tensor2`. Works in place.')
publish("function", "lerp", function_lerp, b'lerp(input, end, weight, *, out=None)\n--\n\nGoes from `input`, at a `weight` of 0, in a straight line to `end`, at 1.')
publish("method", "lerp", _Methods.method_lerp, b'lerp($self, end, weight)\n--\n\nGoes from `input`, at a `weight` of 0, in a straight line to `end`, at 1.')
publish("method", "lerp_", _Methods.method_lerp_, b'lerp_($self, end, weight)\n--\n\nGoes from `input`, at a `weight` of 0, in a straight line to `end`, at 1. Works in place.')
publish("function", "positive", function_positive, b'positive(input)\n--\n\nThe tensor itself, as unary `+` gives.')
publish("method", "positive", _Methods.method_positive, b'positive($self)\n--\n\nThe tensor itself, as unary `+` gives.')
publish("function", "neg", function_neg, b'neg(input, *, out=None)\n--\n\nNegates each element.')
publish("function", "negative", function_neg, b'negative(input, *, out=None)\n--\n\nNegates each element.')
publish("method", "neg", _Methods.method_neg, b'neg($self)\n--\n\nNegates each element.')
publish("method", "negative", _Methods.method_neg, b'negative($self)\n--\n\nNegates each element.')
publish("method", "neg_", _Methods.method_neg_, b'neg_($self)\n--\n\nNegates each element. Works in place.')
publish("method", "negative_", _Methods.method_neg_, b'negative_($self)\n--\n\nNegates each element. Works in place.')
publish("function", "abs", function_abs, b'abs(input, *, out=None)\n--\n\nThe magnitude of each element.')
publish("function", "absolute", function_abs, b'absolute(input, *, out=None)\n--\n\nThe magnitude of each element.')
publish("method", "abs", _Methods.method_abs, b'abs($self)\n--\n\nThe magnitude of each element.')
publish("method", "absolute", _Methods.method_abs, b'absolute($self)\n--\n\nThe magnitude of each element.')
publish("method", "abs_", _Methods.method_abs_, b'abs_($self)\n--\n\nThe magnitude of each element. Works in place.')
publish("method", "absolute_", _Methods.method_abs_, b'absolute_($self)\n--\n\nThe magnitude of each element. Works in place.')
publish("function", "sign", function_sign, b'sign(input, *, out=None)\n--\n\n1 for a positive element, -1 for a negative one, and otherwise 0.')
publish("function", "sgn", function_sign, b'sgn(input, *, out=None)\n--\n\n1 for a positive element, -1 for a negative one, and otherwise 0.')
publish("method", "sign", _Methods.method_sign, b'sign($self)\n--\n\n1 for a positive element, -1 for a negative one, and otherwise 0.')
publish("method", "sgn", _Methods.method_sign, b'sgn($self)\n--\n\n1 for a positive element, -1 for a negative one, and otherwise 0.')
publish("method", "sign_", _Methods.method_sign_, b'sign_($self)\n--\n\n1 for a positive element, -1 for a negative one, and otherwise 0. Works in place.')
publish("method", "sgn_", _Methods.method_sign_, b'sgn_($self)\n--\n\n1 for a positive element, -1 for a negative one, and otherwise 0. Works in place.')
publish("function", "reciprocal", function_reciprocal, b'reciprocal(input, *, out=None)\n--\n\nOne over each element.')
publish("method", "reciprocal", _Methods.method_reciprocal, b'reciprocal($self)\n--\n\nOne over each element.')
publish("method", "reciprocal_", _Methods.method_reciprocal_, b'reciprocal_($self)\n--\n\nOne over each element. Works in place.')
publish("function", "pow", function_pow, b'pow(input, exponent, *, out=None)\n--\n\nRaises each element to a power.')
publish("method", "pow", _Methods.method_pow, b'pow($self, exponent)\n--\n\nRaises each element to a power.')
publish("method", "pow_", _Methods.method_pow_, b'pow_($self, exponent)\n--\n\nRaises each element to a power. Works in place.')
publish("function", "float_power", function_float_power, b'float_power(input, exponent, *, out=None)\n--\n\nRaises each element to a power, in float64.')
publish("method", "float_power", _Methods.method_float_power, b'float_power($self, exponent)\n--\n\nRaises each element to a power, in float64.')
publish("method", "float_power_", _Methods.method_float_power_, b'float_power_($self, exponent)\n--\n\nRaises each element to a power, in float64. Works in place.')
publish("function", "square", function_square, b'square(input, *, out=None)\n--\n\nSquares each element.')
publish("method", "square", _Methods.method_square, b'square($self)\n--\n\nSquares each element.')
publish("method", "square_", _Methods.method_square_, b'square_($self)\n--\n\nSquares each element. Works in place.')
publish("function", "maximum", function_maximum, b'maximum(input, other, *, out=None)\n--\n\nThe larger of each pair of elements; NaN if either is.')
publish("method", "maximum", _Methods.method_maximum, b'maximum($self, other)\n--\n\nThe larger of each pair of elements; NaN if either is.')
publish("function", "minimum", function_minimum, b'minimum(input, other, *, out=None)\n--\n\nThe smaller of each pair of elements; NaN if either is.')
publish("method", "minimum", _Methods.method_minimum, b'minimum($self, other)\n--\n\nThe smaller of each pair of elements; NaN if either is.')
