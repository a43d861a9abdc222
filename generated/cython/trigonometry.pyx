# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/trigonometry.h":
    int atg_sin(Handle*, Handle)
    int atg_sin_(Handle*, Handle)
    int atg_sin_out(Handle*, Handle, Handle)
    int atg_cos(Handle*, Handle)
    int atg_cos_(Handle*, Handle)
    int atg_cos_out(Handle*, Handle, Handle)
    int atg_tan(Handle*, Handle)
    int atg_tan_(Handle*, Handle)
    int atg_tan_out(Handle*, Handle, Handle)
    int atg_asin(Handle*, Handle)
    int atg_asin_(Handle*, Handle)
    int atg_asin_out(Handle*, Handle, Handle)
    int atg_acos(Handle*, Handle)
    int atg_acos_(Handle*, Handle)
    int atg_acos_out(Handle*, Handle, Handle)
    int atg_atan(Handle*, Handle)
    int atg_atan_(Handle*, Handle)
    int atg_atan_out(Handle*, Handle, Handle)
    int atg_atan2(Handle*, Handle, Handle)
    int atg_atan2_(Handle*, Handle, Handle)
    int atg_atan2_out(Handle*, Handle, Handle, Handle)
    int atg_hypot(Handle*, Handle, Handle)
    int atg_hypot_(Handle*, Handle, Handle)
    int atg_hypot_out(Handle*, Handle, Handle, Handle)
    int atg_sinh(Handle*, Handle)
    int atg_sinh_(Handle*, Handle)
    int atg_sinh_out(Handle*, Handle, Handle)
    int atg_cosh(Handle*, Handle)
    int atg_cosh_(Handle*, Handle)
    int atg_cosh_out(Handle*, Handle, Handle)
    int atg_asinh(Handle*, Handle)
    int atg_asinh_(Handle*, Handle)
    int atg_asinh_out(Handle*, Handle, Handle)
    int atg_acosh(Handle*, Handle)
    int atg_acosh_(Handle*, Handle)
    int atg_acosh_out(Handle*, Handle, Handle)
    int atg_atanh(Handle*, Handle)
    int atg_atanh_(Handle*, Handle)
    int atg_atanh_out(Handle*, Handle, Handle)
    int atg_deg2rad(Handle*, Handle)
    int atg_deg2rad_(Handle*, Handle)
    int atg_deg2rad_out(Handle*, Handle, Handle)
    int atg_rad2deg(Handle*, Handle)
    int atg_rad2deg_(Handle*, Handle)
    int atg_rad2deg_out(Handle*, Handle, Handle)


cdef call_sin(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "sin(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_sin(&result, c_self)
    elif out is IN_PLACE:
        status = atg_sin_(&result, c_self)
    else:
        status = atg_sin_out(&result, to_tensor(out, "sin(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_cos(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "cos(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_cos(&result, c_self)
    elif out is IN_PLACE:
        status = atg_cos_(&result, c_self)
    else:
        status = atg_cos_out(&result, to_tensor(out, "cos(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_tan(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "tan(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_tan(&result, c_self)
    elif out is IN_PLACE:
        status = atg_tan_(&result, c_self)
    else:
        status = atg_tan_out(&result, to_tensor(out, "tan(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_asin(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "asin(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_asin(&result, c_self)
    elif out is IN_PLACE:
        status = atg_asin_(&result, c_self)
    else:
        status = atg_asin_out(&result, to_tensor(out, "asin(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_acos(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "acos(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_acos(&result, c_self)
    elif out is IN_PLACE:
        status = atg_acos_(&result, c_self)
    else:
        status = atg_acos_out(&result, to_tensor(out, "acos(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_atan(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "atan(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_atan(&result, c_self)
    elif out is IN_PLACE:
        status = atg_atan_(&result, c_self)
    else:
        status = atg_atan_out(&result, to_tensor(out, "atan(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_atan2(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "atan2(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "atan2(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_atan2(&result, c_self, c_other)
    elif out is IN_PLACE:
        status = atg_atan2_(&result, c_self, c_other)
    else:
        status = atg_atan2_out(&result, to_tensor(out, "atan2(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_hypot(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "hypot(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "hypot(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_hypot(&result, c_self, c_other)
    elif out is IN_PLACE:
        status = atg_hypot_(&result, c_self, c_other)
    else:
        status = atg_hypot_out(&result, to_tensor(out, "hypot(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_sinh(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "sinh(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_sinh(&result, c_self)
    elif out is IN_PLACE:
        status = atg_sinh_(&result, c_self)
    else:
        status = atg_sinh_out(&result, to_tensor(out, "sinh(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_cosh(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "cosh(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_cosh(&result, c_self)
    elif out is IN_PLACE:
        status = atg_cosh_(&result, c_self)
    else:
        status = atg_cosh_out(&result, to_tensor(out, "cosh(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_asinh(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "asinh(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_asinh(&result, c_self)
    elif out is IN_PLACE:
        status = atg_asinh_(&result, c_self)
    else:
        status = atg_asinh_out(&result, to_tensor(out, "asinh(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_acosh(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "acosh(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_acosh(&result, c_self)
    elif out is IN_PLACE:
        status = atg_acosh_(&result, c_self)
    else:
        status = atg_acosh_out(&result, to_tensor(out, "acosh(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_atanh(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "atanh(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_atanh(&result, c_self)
    elif out is IN_PLACE:
        status = atg_atanh_(&result, c_self)
    else:
        status = atg_atanh_out(&result, to_tensor(out, "atanh(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_deg2rad(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "deg2rad(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_deg2rad(&result, c_self)
    elif out is IN_PLACE:
        status = atg_deg2rad_(&result, c_self)
    else:
        status = atg_deg2rad_out(&result, to_tensor(out, "deg2rad(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_rad2deg(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "rad2deg(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_rad2deg(&result, c_self)
    elif out is IN_PLACE:
        status = atg_rad2deg_(&result, c_self)
    else:
        status = atg_rad2deg_out(&result, to_tensor(out, "rad2deg(): argument 'out'"), c_self)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def sin(input, *, out=None):
        return call_sin(input, out)

    @staticmethod
    def cos(input, *, out=None):
        return call_cos(input, out)

    @staticmethod
    def tan(input, *, out=None):
        return call_tan(input, out)

    @staticmethod
    def asin(input, *, out=None):
        return call_asin(input, out)

    @staticmethod
    def acos(input, *, out=None):
        return call_acos(input, out)

    @staticmethod
    def atan(input, *, out=None):
        return call_atan(input, out)

    @staticmethod
    def atan2(input, other, *, out=None):
        return call_atan2(input, other, out)

    @staticmethod
    def hypot(input, other, *, out=None):
        return call_hypot(input, other, out)

    @staticmethod
    def sinh(input, *, out=None):
        return call_sinh(input, out)

    @staticmethod
    def cosh(input, *, out=None):
        return call_cosh(input, out)

    @staticmethod
    def asinh(input, *, out=None):
        return call_asinh(input, out)

    @staticmethod
    def acosh(input, *, out=None):
        return call_acosh(input, out)

    @staticmethod
    def atanh(input, *, out=None):
        return call_atanh(input, out)

    @staticmethod
    def deg2rad(input, *, out=None):
        return call_deg2rad(input, out)

    @staticmethod
    def rad2deg(input, *, out=None):
        return call_rad2deg(input, out)

cdef class _method(Tensor):
    def sin(self):
        return call_sin(self, None)

    def sin_(self):
        return call_sin(self, IN_PLACE)

    def cos(self):
        return call_cos(self, None)

    def cos_(self):
        return call_cos(self, IN_PLACE)

    def tan(self):
        return call_tan(self, None)

    def tan_(self):
        return call_tan(self, IN_PLACE)

    def asin(self):
        return call_asin(self, None)

    def asin_(self):
        return call_asin(self, IN_PLACE)

    def acos(self):
        return call_acos(self, None)

    def acos_(self):
        return call_acos(self, IN_PLACE)

    def atan(self):
        return call_atan(self, None)

    def atan_(self):
        return call_atan(self, IN_PLACE)

    def atan2(self, other):
        return call_atan2(self, other, None)

    def atan2_(self, other):
        return call_atan2(self, other, IN_PLACE)

    def hypot(self, other):
        return call_hypot(self, other, None)

    def hypot_(self, other):
        return call_hypot(self, other, IN_PLACE)

    def sinh(self):
        return call_sinh(self, None)

    def sinh_(self):
        return call_sinh(self, IN_PLACE)

    def cosh(self):
        return call_cosh(self, None)

    def cosh_(self):
        return call_cosh(self, IN_PLACE)

    def asinh(self):
        return call_asinh(self, None)

    def asinh_(self):
        return call_asinh(self, IN_PLACE)

    def acosh(self):
        return call_acosh(self, None)

    def acosh_(self):
        return call_acosh(self, IN_PLACE)

    def atanh(self):
        return call_atanh(self, None)

    def atanh_(self):
        return call_atanh(self, IN_PLACE)

    def deg2rad(self):
        return call_deg2rad(self, None)

    def deg2rad_(self):
        return call_deg2rad(self, IN_PLACE)

    def rad2deg(self):
        return call_rad2deg(self, None)

    def rad2deg_(self):
        return call_rad2deg(self, IN_PLACE)

publish("function", "sin", (<object>_function).sin, b'sin(input, *, out=None)\n--\n\nThe sine of each element, in radians.')
publish("method", "sin", (<object>_method).sin, b'sin($self)\n--\n\nThe sine of each element, in radians.')
publish("method", "sin_", (<object>_method).sin_, b'sin_($self)\n--\n\nThe sine of each element, in radians. Works in place.')
publish("function", "cos", (<object>_function).cos, b'cos(input, *, out=None)\n--\n\nThe cosine of each element, in radians.')
publish("method", "cos", (<object>_method).cos, b'cos($self)\n--\n\nThe cosine of each element, in radians.')
publish("method", "cos_", (<object>_method).cos_, b'cos_($self)\n--\n\nThe cosine of each element, in radians. Works in place.')
publish("function", "tan", (<object>_function).tan, b'tan(input, *, out=None)\n--\n\nThe tangent of each element, in radians.')
publish("method", "tan", (<object>_method).tan, b'tan($self)\n--\n\nThe tangent of each element, in radians.')
publish("method", "tan_", (<object>_method).tan_, b'tan_($self)\n--\n\nThe tangent of each element, in radians. Works in place.')
publish("function", "asin", (<object>_function).asin, b'asin(input, *, out=None)\n--\n\nThe inverse sine of each element, in radians.')
publish("function", "arcsin", (<object>_function).asin, b'arcsin(input, *, out=None)\n--\n\nThe inverse sine of each element, in radians.')
publish("method", "asin", (<object>_method).asin, b'asin($self)\n--\n\nThe inverse sine of each element, in radians.')
publish("method", "arcsin", (<object>_method).asin, b'arcsin($self)\n--\n\nThe inverse sine of each element, in radians.')
publish("method", "asin_", (<object>_method).asin_, b'asin_($self)\n--\n\nThe inverse sine of each element, in radians. Works in place.')
publish("method", "arcsin_", (<object>_method).asin_, b'arcsin_($self)\n--\n\nThe inverse sine of each element, in radians. Works in place.')
publish("function", "acos", (<object>_function).acos, b'acos(input, *, out=None)\n--\n\nThe inverse cosine of each element, in radians.')
publish("function", "arccos", (<object>_function).acos, b'arccos(input, *, out=None)\n--\n\nThe inverse cosine of each element, in radians.')
publish("method", "acos", (<object>_method).acos, b'acos($self)\n--\n\nThe inverse cosine of each element, in radians.')
publish("method", "arccos", (<object>_method).acos, b'arccos($self)\n--\n\nThe inverse cosine of each element, in radians.')
publish("method", "acos_", (<object>_method).acos_, b'acos_($self)\n--\n\nThe inverse cosine of each element, in radians. Works in place.')
publish("method", "arccos_", (<object>_method).acos_, b'arccos_($self)\n--\n\nThe inverse cosine of each element, in radians. Works in place.')
publish("function", "atan", (<object>_function).atan, b'atan(input, *, out=None)\n--\n\nThe inverse tangent of each element, in radians.')
publish("function", "arctan", (<object>_function).atan, b'arctan(input, *, out=None)\n--\n\nThe inverse tangent of each element, in radians.')
publish("method", "atan", (<object>_method).atan, b'atan($self)\n--\n\nThe inverse tangent of each element, in radians.')
publish("method", "arctan", (<object>_method).atan, b'arctan($self)\n--\n\nThe inverse tangent of each element, in radians.')
publish("method", "atan_", (<object>_method).atan_, b'atan_($self)\n--\n\nThe inverse tangent of each element, in radians. Works in place.')
publish("method", "arctan_", (<object>_method).atan_, b'arctan_($self)\n--\n\nThe inverse tangent of each element, in radians. Works in place.')
publish("function", "atan2", (<object>_function).atan2, b'atan2(input, other, *, out=None)\n--\n\nThe angle of the point whose y is `input` and whose x is `other`, from -pi to pi.')
publish("function", "arctan2", (<object>_function).atan2, b'arctan2(input, other, *, out=None)\n--\n\nThe angle of the point whose y is `input` and whose x is `other`, from -pi to pi.')
publish("method", "atan2", (<object>_method).atan2, b'atan2($self, other)\n--\n\nThe angle of the point whose y is `input` and whose x is `other`, from -pi to pi.')
publish("method", "arctan2", (<object>_method).atan2, b'arctan2($self, other)\n--\n\nThe angle of the point whose y is `input` and whose x is `other`, from -pi to pi.')
publish("method", "atan2_", (<object>_method).atan2_, b'atan2_($self, other)\n--\n\nThe angle of the point whose y is `input` and whose x is `other`, from -pi to pi. Works in place.')
publish("method", "arctan2_", (<object>_method).atan2_, b'arctan2_($self, other)\n--\n\nThe angle of the point whose y is `input` and whose x is `other`, from -pi to pi. Works in place.')
publish("function", "hypot", (<object>_function).hypot, b'hypot(input, other, *, out=None)\n--\n\n`sqrt(input ** 2 + other ** 2)`, without overflow or underflow on the way.')
publish("method", "hypot", (<object>_method).hypot, b'hypot($self, other)\n--\n\n`sqrt(input ** 2 + other ** 2)`, without overflow or underflow on the way.')
publish("method", "hypot_", (<object>_method).hypot_, b'hypot_($self, other)\n--\n\n`sqrt(input ** 2 + other ** 2)`, without overflow or underflow on the way. Works in place.')
publish("function", "sinh", (<object>_function).sinh, b'sinh(input, *, out=None)\n--\n\nThe hyperbolic sine of each element.')
publish("method", "sinh", (<object>_method).sinh, b'sinh($self)\n--\n\nThe hyperbolic sine of each element.')
publish("method", "sinh_", (<object>_method).sinh_, b'sinh_($self)\n--\n\nThe hyperbolic sine of each element. Works in place.')
publish("function", "cosh", (<object>_function).cosh, b'cosh(input, *, out=None)\n--\n\nThe hyperbolic cosine of each element.')
publish("method", "cosh", (<object>_method).cosh, b'cosh($self)\n--\n\nThe hyperbolic cosine of each element.')
publish("method", "cosh_", (<object>_method).cosh_, b'cosh_($self)\n--\n\nThe hyperbolic cosine of each element. Works in place.')
publish("function", "asinh", (<object>_function).asinh, b'asinh(input, *, out=None)\n--\n\nThe inverse hyperbolic sine of each element.')
publish("function", "arcsinh", (<object>_function).asinh, b'arcsinh(input, *, out=None)\n--\n\nThe inverse hyperbolic sine of each element.')
publish("method", "asinh", (<object>_method).asinh, b'asinh($self)\n--\n\nThe inverse hyperbolic sine of each element.')
publish("method", "arcsinh", (<object>_method).asinh, b'arcsinh($self)\n--\n\nThe inverse hyperbolic sine of each element.')
publish("method", "asinh_", (<object>_method).asinh_, b'asinh_($self)\n--\n\nThe inverse hyperbolic sine of each element. Works in place.')
publish("method", "arcsinh_", (<object>_method).asinh_, b'arcsinh_($self)\n--\n\nThe inverse hyperbolic sine of each element. Works in place.')
publish("function", "acosh", (<object>_function).acosh, b'acosh(input, *, out=None)\n--\n\nThe inverse hyperbolic cosine of each element.')
publish("function", "arccosh", (<object>_function).acosh, b'arccosh(input, *, out=None)\n--\n\nThe inverse hyperbolic cosine of each element.')
publish("method", "acosh", (<object>_method).acosh, b'acosh($self)\n--\n\nThe inverse hyperbolic cosine of each element.')
publish("method", "arccosh", (<object>_method).acosh, b'arccosh($self)\n--\n\nThe inverse hyperbolic cosine of each element.')
publish("method", "acosh_", (<object>_method).acosh_, b'acosh_($self)\n--\n\nThe inverse hyperbolic cosine of each element. Works in place.')
publish("method", "arccosh_", (<object>_method).acosh_, b'arccosh_($self)\n--\n\nThe inverse hyperbolic cosine of each element. Works in place.')
publish("function", "atanh", (<object>_function).atanh, b'atanh(input, *, out=None)\n--\n\nThe inverse hyperbolic tangent of each element.')
publish("function", "arctanh", (<object>_function).atanh, b'arctanh(input, *, out=None)\n--\n\nThe inverse hyperbolic tangent of each element.')
publish("method", "atanh", (<object>_method).atanh, b'atanh($self)\n--\n\nThe inverse hyperbolic tangent of each element.')
publish("method", "arctanh", (<object>_method).atanh, b'arctanh($self)\n--\n\nThe inverse hyperbolic tangent of each element.')
publish("method", "atanh_", (<object>_method).atanh_, b'atanh_($self)\n--\n\nThe inverse hyperbolic tangent of each element. Works in place.')
publish("method", "arctanh_", (<object>_method).atanh_, b'arctanh_($self)\n--\n\nThe inverse hyperbolic tangent of each element. Works in place.')
publish("function", "deg2rad", (<object>_function).deg2rad, b'deg2rad(input, *, out=None)\n--\n\nConverts degrees to radians.')
publish("method", "deg2rad", (<object>_method).deg2rad, b'deg2rad($self)\n--\n\nConverts degrees to radians.')
publish("method", "deg2rad_", (<object>_method).deg2rad_, b'deg2rad_($self)\n--\n\nConverts degrees to radians. Works in place.')
publish("function", "rad2deg", (<object>_function).rad2deg, b'rad2deg(input, *, out=None)\n--\n\nConverts radians to degrees.')
publish("method", "rad2deg", (<object>_method).rad2deg, b'rad2deg($self)\n--\n\nConverts radians to degrees.')
publish("method", "rad2deg_", (<object>_method).rad2deg_, b'rad2deg_($self)\n--\n\nConverts radians to degrees. Works in place.')
