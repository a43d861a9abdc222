# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/elementary.h":
    int atg_exp(Handle*, Handle)
    int atg_exp_(Handle*, Handle)
    int atg_exp_out(Handle*, Handle, Handle)
    int atg_exp2(Handle*, Handle)
    int atg_exp2_(Handle*, Handle)
    int atg_exp2_out(Handle*, Handle, Handle)
    int atg_expm1(Handle*, Handle)
    int atg_expm1_(Handle*, Handle)
    int atg_expm1_out(Handle*, Handle, Handle)
    int atg_log(Handle*, Handle)
    int atg_log_(Handle*, Handle)
    int atg_log_out(Handle*, Handle, Handle)
    int atg_log2(Handle*, Handle)
    int atg_log2_(Handle*, Handle)
    int atg_log2_out(Handle*, Handle, Handle)
    int atg_log10(Handle*, Handle)
    int atg_log10_(Handle*, Handle)
    int atg_log10_out(Handle*, Handle, Handle)
    int atg_log1p(Handle*, Handle)
    int atg_log1p_(Handle*, Handle)
    int atg_log1p_out(Handle*, Handle, Handle)
    int atg_logaddexp(Handle*, Handle, Handle)
    int atg_logaddexp_out(Handle*, Handle, Handle, Handle)
    int atg_logaddexp2(Handle*, Handle, Handle)
    int atg_logaddexp2_out(Handle*, Handle, Handle, Handle)
    int atg_xlogy_tensor(Handle*, Handle, Handle)
    int atg_xlogy_tensor_(Handle*, Handle, Handle)
    int atg_xlogy_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_sqrt(Handle*, Handle)
    int atg_sqrt_(Handle*, Handle)
    int atg_sqrt_out(Handle*, Handle, Handle)
    int atg_rsqrt(Handle*, Handle)
    int atg_rsqrt_(Handle*, Handle)
    int atg_rsqrt_out(Handle*, Handle, Handle)


cdef call_exp(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "exp(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_exp(&result, c_self)
    elif out is IN_PLACE:
        status = atg_exp_(&result, c_self)
    else:
        status = atg_exp_out(&result, to_tensor(out, "exp(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_exp2(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "exp2(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_exp2(&result, c_self)
    elif out is IN_PLACE:
        status = atg_exp2_(&result, c_self)
    else:
        status = atg_exp2_out(&result, to_tensor(out, "exp2(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_expm1(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "expm1(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_expm1(&result, c_self)
    elif out is IN_PLACE:
        status = atg_expm1_(&result, c_self)
    else:
        status = atg_expm1_out(&result, to_tensor(out, "expm1(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_log(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "log(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_log(&result, c_self)
    elif out is IN_PLACE:
        status = atg_log_(&result, c_self)
    else:
        status = atg_log_out(&result, to_tensor(out, "log(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_log2(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "log2(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_log2(&result, c_self)
    elif out is IN_PLACE:
        status = atg_log2_(&result, c_self)
    else:
        status = atg_log2_out(&result, to_tensor(out, "log2(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_log10(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "log10(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_log10(&result, c_self)
    elif out is IN_PLACE:
        status = atg_log10_(&result, c_self)
    else:
        status = atg_log10_out(&result, to_tensor(out, "log10(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_log1p(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "log1p(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_log1p(&result, c_self)
    elif out is IN_PLACE:
        status = atg_log1p_(&result, c_self)
    else:
        status = atg_log1p_out(&result, to_tensor(out, "log1p(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_logaddexp(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "logaddexp(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "logaddexp(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_logaddexp(&result, c_self, c_other)
    else:
        status = atg_logaddexp_out(&result, to_tensor(out, "logaddexp(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_logaddexp2(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "logaddexp2(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "logaddexp2(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_logaddexp2(&result, c_self, c_other)
    else:
        status = atg_logaddexp2_out(&result, to_tensor(out, "logaddexp2(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_xlogy_tensor(py_self, py_other, out):
    cdef Tensor c_self = to_operand(py_self, "xlogy(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "xlogy(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_xlogy_tensor(&result, c_self.handle, c_other.handle)
    elif out is IN_PLACE:
        status = atg_xlogy_tensor_(&result, c_self.handle, c_other.handle)
    else:
        status = atg_xlogy_tensor_out(&result, to_tensor(out, "xlogy(): argument 'out'"), c_self.handle, c_other.handle)
    return adopt(status, result)

cdef call_sqrt(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "sqrt(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_sqrt(&result, c_self)
    elif out is IN_PLACE:
        status = atg_sqrt_(&result, c_self)
    else:
        status = atg_sqrt_out(&result, to_tensor(out, "sqrt(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_rsqrt(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "rsqrt(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_rsqrt(&result, c_self)
    elif out is IN_PLACE:
        status = atg_rsqrt_(&result, c_self)
    else:
        status = atg_rsqrt_out(&result, to_tensor(out, "rsqrt(): argument 'out'"), c_self)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def exp(input, *, out=None):
        return call_exp(input, out)

    @staticmethod
    def exp2(input, *, out=None):
        return call_exp2(input, out)

    @staticmethod
    def expm1(input, *, out=None):
        return call_expm1(input, out)

    @staticmethod
    def log(input, *, out=None):
        return call_log(input, out)

    @staticmethod
    def log2(input, *, out=None):
        return call_log2(input, out)

    @staticmethod
    def log10(input, *, out=None):
        return call_log10(input, out)

    @staticmethod
    def log1p(input, *, out=None):
        return call_log1p(input, out)

    @staticmethod
    def logaddexp(input, other, *, out=None):
        return call_logaddexp(input, other, out)

    @staticmethod
    def logaddexp2(input, other, *, out=None):
        return call_logaddexp2(input, other, out)

    @staticmethod
    def xlogy(input, other, *, out=None):
        return call_xlogy_tensor(input, other, out)

    @staticmethod
    def sqrt(input, *, out=None):
        return call_sqrt(input, out)

    @staticmethod
    def rsqrt(input, *, out=None):
        return call_rsqrt(input, out)

cdef class _method(Tensor):
    def exp(self):
        return call_exp(self, None)

    def exp_(self):
        return call_exp(self, IN_PLACE)

    def exp2(self):
        return call_exp2(self, None)

    def exp2_(self):
        return call_exp2(self, IN_PLACE)

    def expm1(self):
        return call_expm1(self, None)

    def expm1_(self):
        return call_expm1(self, IN_PLACE)

    def log(self):
        return call_log(self, None)

    def log_(self):
        return call_log(self, IN_PLACE)

    def log2(self):
        return call_log2(self, None)

    def log2_(self):
        return call_log2(self, IN_PLACE)

    def log10(self):
        return call_log10(self, None)

    def log10_(self):
        return call_log10(self, IN_PLACE)

    def log1p(self):
        return call_log1p(self, None)

    def log1p_(self):
        return call_log1p(self, IN_PLACE)

    def logaddexp(self, other):
        return call_logaddexp(self, other, None)

    def logaddexp2(self, other):
        return call_logaddexp2(self, other, None)

    def xlogy(self, other):
        return call_xlogy_tensor(self, other, None)

    def xlogy_(self, other):
        return call_xlogy_tensor(self, other, IN_PLACE)

    def sqrt(self):
        return call_sqrt(self, None)

    def sqrt_(self):
        return call_sqrt(self, IN_PLACE)

    def rsqrt(self):
        return call_rsqrt(self, None)

    def rsqrt_(self):
        return call_rsqrt(self, IN_PLACE)

publish("function", "exp", (<object>_function).exp, b'exp(input, *, out=None)\n--\n\ne to the power of each element.')
publish("method", "exp", (<object>_method).exp, b'exp($self)\n--\n\ne to the power of each element.')
publish("method", "exp_", (<object>_method).exp_, b'exp_($self)\n--\n\ne to the power of each element. Works in place.')
publish("function", "exp2", (<object>_function).exp2, b'exp2(input, *, out=None)\n--\n\n2 to the power of each element.')
publish("special", "exp2", (<object>_function).exp2, b'exp2(input, *, out=None)\n--\n\n2 to the power of each element.')
publish("method", "exp2", (<object>_method).exp2, b'exp2($self)\n--\n\n2 to the power of each element.')
publish("method", "exp2_", (<object>_method).exp2_, b'exp2_($self)\n--\n\n2 to the power of each element. Works in place.')
publish("function", "expm1", (<object>_function).expm1, b'expm1(input, *, out=None)\n--\n\n`exp(x) - 1`, accurate near zero.')
publish("special", "expm1", (<object>_function).expm1, b'expm1(input, *, out=None)\n--\n\n`exp(x) - 1`, accurate near zero.')
publish("method", "expm1", (<object>_method).expm1, b'expm1($self)\n--\n\n`exp(x) - 1`, accurate near zero.')
publish("method", "expm1_", (<object>_method).expm1_, b'expm1_($self)\n--\n\n`exp(x) - 1`, accurate near zero. Works in place.')
publish("function", "log", (<object>_function).log, b'log(input, *, out=None)\n--\n\nThe natural logarithm of each element.')
publish("method", "log", (<object>_method).log, b'log($self)\n--\n\nThe natural logarithm of each element.')
publish("method", "log_", (<object>_method).log_, b'log_($self)\n--\n\nThe natural logarithm of each element. Works in place.')
publish("function", "log2", (<object>_function).log2, b'log2(input, *, out=None)\n--\n\nThe logarithm of each element to base 2.')
publish("method", "log2", (<object>_method).log2, b'log2($self)\n--\n\nThe logarithm of each element to base 2.')
publish("method", "log2_", (<object>_method).log2_, b'log2_($self)\n--\n\nThe logarithm of each element to base 2. Works in place.')
publish("function", "log10", (<object>_function).log10, b'log10(input, *, out=None)\n--\n\nThe logarithm of each element to base 10.')
publish("method", "log10", (<object>_method).log10, b'log10($self)\n--\n\nThe logarithm of each element to base 10.')
publish("method", "log10_", (<object>_method).log10_, b'log10_($self)\n--\n\nThe logarithm of each element to base 10. Works in place.')
publish("function", "log1p", (<object>_function).log1p, b'log1p(input, *, out=None)\n--\n\n`log(1 + x)`, accurate near zero.')
publish("special", "log1p", (<object>_function).log1p, b'log1p(input, *, out=None)\n--\n\n`log(1 + x)`, accurate near zero.')
publish("method", "log1p", (<object>_method).log1p, b'log1p($self)\n--\n\n`log(1 + x)`, accurate near zero.')
publish("method", "log1p_", (<object>_method).log1p_, b'log1p_($self)\n--\n\n`log(1 + x)`, accurate near zero. Works in place.')
publish("function", "logaddexp", (<object>_function).logaddexp, b'logaddexp(input, other, *, out=None)\n--\n\n`log(exp(input) + exp(other))`, without overflow.')
publish("method", "logaddexp", (<object>_method).logaddexp, b'logaddexp($self, other)\n--\n\n`log(exp(input) + exp(other))`, without overflow.')
publish("function", "logaddexp2", (<object>_function).logaddexp2, b'logaddexp2(input, other, *, out=None)\n--\n\n`log2(exp2(input) + exp2(other))`, without overflow.')
publish("method", "logaddexp2", (<object>_method).logaddexp2, b'logaddexp2($self, other)\n--\n\n`log2(exp2(input) + exp2(other))`, without overflow.')
publish("function", "xlogy", (<object>_function).xlogy, b'xlogy(input, other, *, out=None)\n--\n\n`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN.')
publish("special", "xlogy", (<object>_function).xlogy, b'xlogy(input, other, *, out=None)\n--\n\n`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN.')
publish("method", "xlogy", (<object>_method).xlogy, b'xlogy($self, other)\n--\n\n`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN.')
publish("method", "xlogy_", (<object>_method).xlogy_, b'xlogy_($self, other)\n--\n\n`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN. Works in place.')
publish("function", "sqrt", (<object>_function).sqrt, b'sqrt(input, *, out=None)\n--\n\nThe square root of each element.')
publish("method", "sqrt", (<object>_method).sqrt, b'sqrt($self)\n--\n\nThe square root of each element.')
publish("method", "sqrt_", (<object>_method).sqrt_, b'sqrt_($self)\n--\n\nThe square root of each element. Works in place.')
publish("function", "rsqrt", (<object>_function).rsqrt, b'rsqrt(input, *, out=None)\n--\n\nOne over the square root of each element.')
publish("method", "rsqrt", (<object>_method).rsqrt, b'rsqrt($self)\n--\n\nOne over the square root of each element.')
publish("method", "rsqrt_", (<object>_method).rsqrt_, b'rsqrt_($self)\n--\n\nOne over the square root of each element. Works in place.')
