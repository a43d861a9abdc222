# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/representation.h":
    int atg_signbit(Handle*, Handle)
    int atg_signbit_out(Handle*, Handle, Handle)
    int atg_copysign_tensor(Handle*, Handle, Handle)
    int atg_copysign_tensor_(Handle*, Handle, Handle)
    int atg_copysign_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_frexp_tensor(Handle*, Handle)
    int atg_frexp_tensor_out(Handle*, const Handle*, Handle)
    int atg_ldexp_tensor(Handle*, Handle, Handle)
    int atg_ldexp_tensor_(Handle*, Handle, Handle)
    int atg_ldexp_tensor_out(Handle*, Handle, Handle, Handle)
    int atg_nextafter(Handle*, Handle, Handle)
    int atg_nextafter_(Handle*, Handle, Handle)
    int atg_nextafter_out(Handle*, Handle, Handle, Handle)

cdef object frexp_result = result_type("frexp", ('mantissa', 'exponent'))

cdef call_signbit(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "signbit(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_signbit(&result, c_self)
    else:
        status = atg_signbit_out(&result, to_tensor(out, "signbit(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_copysign_tensor(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "copysign(): argument 'input'")
    cdef Tensor c_other = to_operand(py_other, "copysign(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_copysign_tensor(&result, c_self, c_other.handle)
    elif out is IN_PLACE:
        status = atg_copysign_tensor_(&result, c_self, c_other.handle)
    else:
        status = atg_copysign_tensor_out(&result, to_tensor(out, "copysign(): argument 'out'"), c_self, c_other.handle)
    return adopt(status, result)

cdef call_frexp_tensor(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "frexp(): argument 'input'")
    cdef Handle[2] results
    cdef Items outs
    if out is None:
        status = atg_frexp_tensor(results, c_self)
    else:
        out = to_outs(&outs, out, 2, "frexp(): argument 'out'")
        status = atg_frexp_tensor_out(results, <Handle*>outs.data, c_self)
    return adopt_tuple(status, results, 2, frexp_result)

cdef call_ldexp_tensor(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "ldexp(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "ldexp(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_ldexp_tensor(&result, c_self, c_other)
    elif out is IN_PLACE:
        status = atg_ldexp_tensor_(&result, c_self, c_other)
    else:
        status = atg_ldexp_tensor_out(&result, to_tensor(out, "ldexp(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_nextafter(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "nextafter(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "nextafter(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_nextafter(&result, c_self, c_other)
    elif out is IN_PLACE:
        status = atg_nextafter_(&result, c_self, c_other)
    else:
        status = atg_nextafter_out(&result, to_tensor(out, "nextafter(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def signbit(input, *, out=None):
        return call_signbit(input, out)

    @staticmethod
    def copysign(input, other, *, out=None):
        return call_copysign_tensor(input, other, out)

    @staticmethod
    def frexp(input, *, out=None):
        return call_frexp_tensor(input, out)

    @staticmethod
    def ldexp(input, other, *, out=None):
        return call_ldexp_tensor(input, other, out)

    @staticmethod
    def nextafter(input, other, *, out=None):
        return call_nextafter(input, other, out)

cdef class _method(Tensor):
    def signbit(self):
        return call_signbit(self, None)

    def copysign(self, other):
        return call_copysign_tensor(self, other, None)

    def copysign_(self, other):
        return call_copysign_tensor(self, other, IN_PLACE)

    def frexp(self):
        return call_frexp_tensor(self, None)

    def ldexp(self, other):
        return call_ldexp_tensor(self, other, None)

    def ldexp_(self, other):
        return call_ldexp_tensor(self, other, IN_PLACE)

    def nextafter(self, other):
        return call_nextafter(self, other, None)

    def nextafter_(self, other):
        return call_nextafter(self, other, IN_PLACE)

publish("function", "signbit", (<object>_function).signbit, b'signbit(input, *, out=None)\n--\n\nWhether each element has its sign bit set, as -0.0 does.')
publish("method", "signbit", (<object>_method).signbit, b'signbit($self)\n--\n\nWhether each element has its sign bit set, as -0.0 does.')
publish("function", "copysign", (<object>_function).copysign, b'copysign(input, other, *, out=None)\n--\n\nThe magnitude of `input` with the sign of `other`.')
publish("method", "copysign", (<object>_method).copysign, b'copysign($self, other)\n--\n\nThe magnitude of `input` with the sign of `other`.')
publish("method", "copysign_", (<object>_method).copysign_, b'copysign_($self, other)\n--\n\nThe magnitude of `input` with the sign of `other`. Works in place.')
publish("function", "frexp", (<object>_function).frexp, b'frexp(input, *, out=None)\n--\n\nSplits each element into a mantissa, of magnitude from 0.5 up to 1, and an int32 power of 2.')
publish("method", "frexp", (<object>_method).frexp, b'frexp($self)\n--\n\nSplits each element into a mantissa, of magnitude from 0.5 up to 1, and an int32 power of 2.')
publish("function", "ldexp", (<object>_function).ldexp, b'ldexp(input, other, *, out=None)\n--\n\nMultiplies by 2 to the power of `other`.')
publish("method", "ldexp", (<object>_method).ldexp, b'ldexp($self, other)\n--\n\nMultiplies by 2 to the power of `other`.')
publish("method", "ldexp_", (<object>_method).ldexp_, b'ldexp_($self, other)\n--\n\nMultiplies by 2 to the power of `other`. Works in place.')
publish("function", "nextafter", (<object>_function).nextafter, b'nextafter(input, other, *, out=None)\n--\n\nThe next float after `input` in the direction of `other`.')
publish("method", "nextafter", (<object>_method).nextafter, b'nextafter($self, other)\n--\n\nThe next float after `input` in the direction of `other`.')
publish("method", "nextafter_", (<object>_method).nextafter_, b'nextafter_($self, other)\n--\n\nThe next float after `input` in the direction of `other`. Works in place.')
