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

def function_sin(input, *, out=None):
    return call_sin(input, out)

def function_cos(input, *, out=None):
    return call_cos(input, out)

def function_tan(input, *, out=None):
    return call_tan(input, out)

def function_asin(input, *, out=None):
    return call_asin(input, out)

def function_acos(input, *, out=None):
    return call_acos(input, out)

def function_atan(input, *, out=None):
    return call_atan(input, out)

def function_atan2(input, other, *, out=None):
    return call_atan2(input, other, out)

def function_hypot(input, other, *, out=None):
    return call_hypot(input, other, out)

def function_sinh(input, *, out=None):
    return call_sinh(input, out)

def function_cosh(input, *, out=None):
    return call_cosh(input, out)

def function_asinh(input, *, out=None):
    return call_asinh(input, out)

def function_acosh(input, *, out=None):
    return call_acosh(input, out)

def function_atanh(input, *, out=None):
    return call_atanh(input, out)

def function_deg2rad(input, *, out=None):
    return call_deg2rad(input, out)

def function_rad2deg(input, *, out=None):
    return call_rad2deg(input, out)

cdef class _Methods(Tensor):
    def method_sin(self):
        return call_sin(self, None)

    def method_sin_(self):
        return call_sin(self, IN_PLACE)

    def method_cos(self):
        return call_cos(self, None)

    def method_cos_(self):
        return call_cos(self, IN_PLACE)

    def method_tan(self):
        return call_tan(self, None)

    def method_tan_(self):
        return call_tan(self, IN_PLACE)

    def method_asin(self):
        return call_asin(self, None)

    def method_asin_(self):
        return call_asin(self, IN_PLACE)

    def method_acos(self):
        return call_acos(self, None)

    def method_acos_(self):
        return call_acos(self, IN_PLACE)

    def method_atan(self):
        return call_atan(self, None)

    def method_atan_(self):
        return call_atan(self, IN_PLACE)

    def method_atan2(self, other):
        return call_atan2(self, other, None)

    def method_atan2_(self, other):
        return call_atan2(self, other, IN_PLACE)

    def method_hypot(self, other):
        return call_hypot(self, other, None)

    def method_hypot_(self, other):
        return call_hypot(self, other, IN_PLACE)

    def method_sinh(self):
        return call_sinh(self, None)

    def method_sinh_(self):
        return call_sinh(self, IN_PLACE)

    def method_cosh(self):
        return call_cosh(self, None)

    def method_cosh_(self):
        return call_cosh(self, IN_PLACE)

    def method_asinh(self):
        return call_asinh(self, None)

    def method_asinh_(self):
        return call_asinh(self, IN_PLACE)

    def method_acosh(self):
        return call_acosh(self, None)

    def method_acosh_(self):
        return call_acosh(self, IN_PLACE)

    def method_atanh(self):
        return call_atanh(self, None)

    def method_atanh_(self):
        return call_atanh(self, IN_PLACE)

    def method_deg2rad(self):
        return call_deg2rad(self, None)

    def method_deg2rad_(self):
        return call_deg2rad(self, IN_PLACE)

    def method_rad2deg(self):
        return call_rad2deg(self, None)

    def method_rad2deg_(self):
        return call_rad2deg(self, IN_PLACE)

publish("function", "sin", function_sin, b'sin(input, *, out=None)\n--\n\nThe sine of each element, in radians.')
publish("method", "sin", _Methods.method_sin, b'sin($self)\n--\n\nThe sine of each element, in radians.')
publish("method", "sin_", _Methods.method_sin_, b'sin_($self)\n--\n\nThe sine of each element, in radians. Works in place.')
publish("function", "cos", function_cos, b'cos(input, *, out=None)\n--\n\nThe cosine of each element, in radians.')
publish("method", "cos", _Methods.method_cos, b'cos($self)\n--\n\nThe cosine of each element, in radians.')
publish("method", "cos_", _Methods.method_cos_, b'cos_($self)\n--\n\nThe cosine of each element, in radians. Works in place.')
publish("function", "tan", function_tan, b'tan(input, *, out=None)\n--\n\nThe tangent of each element, in radians.')
publish("method", "tan", _Methods.method_tan, b'tan($self)\n--\n\nThe tangent of each element, in radians.')
publish("method", "tan_", _Methods.method_tan_, b'tan_($self)\n--\n\nThe tangent of each element, in radians. Works in place.')
publish("function", "asin", function_asin, b'asin(input, *, out=None)\n--\n\nThe inverse sine of each element, in radians.')
publish("function", "arcsin", function_asin, b'arcsin(input, *, out=None)\n--\n\nThe inverse sine of each element, in radians.')
publish("method", "asin", _Methods.method_asin, b'asin($self)\n--\n\nThe inverse sine of each element, in radians.')
publish("method", "arcsin", _Methods.method_asin, b'arcsin($self)\n--\n\nThe inverse sine of each element, in radians.')
publish("method", "asin_", _Methods.method_asin_, b'asin_($self)\n--\n\nThe inverse sine of each element, in radians. Works in place.')
publish("method", "arcsin_", _Methods.method_asin_, b'arcsin_($self)\n--\n\nThe inverse sine of each element, in radians. Works in place.')
publish("function", "acos", function_acos, b'acos(input, *, out=None)\n--\n\nThe inverse cosine of each element, in radians.')
publish("function", "arccos", function_acos, b'arccos(input, *, out=None)\n--\n\nThe inverse cosine of each element, in radians.')
publish("method", "acos", _Methods.method_acos, b'acos($self)\n--\n\nThe inverse cosine of each element, in radians.')
publish("method", "arccos", _Methods.method_acos, b'arccos($self)\n--\n\nThe inverse cosine of each element, in radians.')
publish("method", "acos_", _Methods.method_acos_, b'acos_($self)\n--\n\nThe inverse cosine of each element, in radians. Works in place.')
publish("method", "arccos_", _Methods.method_acos_, b'arccos_($self)\n--\n\nThe inverse cosine of each element, in radians. Works in place.')
publish("function", "atan", function_atan, b'atan(input, *, out=None)\n--\n\nThe inverse tangent of each element, in radians.')
publish("function", "arctan", function_atan, b'arctan(input, *, out=None)\n--\n\nThe inverse tangent of each element, in radians.')
publish("method", "atan", _Methods.method_atan, b'atan($self)\n--\n\nThe inverse tangent of each element, in radians.')
publish("method", "arctan", _Methods.method_atan, b'arctan($self)\n--\n\nThe inverse tangent of each element, in radians.')
publish("method", "atan_", _Methods.method_atan_, b'atan_($self)\n--\n\nThe inverse tangent of each element, in radians. Works in place.')
publish("method", "arctan_", _Methods.method_atan_, b'arctan_($self)\n--\n\nThe inverse tangent of each element, in radians. Works in place.')
publish("function", "atan2", function_atan2, b'atan2(input, other, *, out=None)\n--\n\nThe angle of the point whose y is `input` and whose x is `other`, from -pi to pi.')
publish("function", "arctan2", function_atan2, b'arctan2(input, other, *, out=None)\n--\n\nThe angle of the point whose y is `input` and whose x is `other`, from -pi to pi.')
publish("method", "atan2", _Methods.method_atan2, b'atan2($self, other)\n--\n\nThe angle of the point whose y is `input` and whose x is `other`, from -pi to pi.')
publish("method", "arctan2", _Methods.method_atan2, b'arctan2($self, other)\n--\n\nThe angle of the point whose y is `input` and whose x is `other`, from -pi to pi.')
publish("method", "atan2_", _Methods.method_atan2_, b'atan2_($self, other)\n--\n\nThe angle of the point whose y is `input` and whose x is `other`, from -pi to pi. Works in place.')
publish("method", "arctan2_", _Methods.method_atan2_, b'arctan2_($self, other)\n--\n\nThe angle of the point whose y is `input` and whose x is `other`, from -pi to pi. Works in place.')
publish("function", "hypot", function_hypot, b'hypot(input, other, *, out=None)\n--\n\n`sqrt(input ** 2 + other ** 2)`, without overflow or underflow on the way.')
publish("method", "hypot", _Methods.method_hypot, b'hypot($self, other)\n--\n\n`sqrt(input ** 2 + other ** 2)`, without overflow or underflow on the way.')
publish("method", "hypot_", _Methods.method_hypot_, b'hypot_($self, other)\n--\n\n`sqrt(input ** 2 + other ** 2)`, without overflow or underflow on the way. Works in place.')
publish("function", "sinh", function_sinh, b'sinh(input, *, out=None)\n--\n\nThe hyperbolic sine of each element.')
publish("method", "sinh", _Methods.method_sinh, b'sinh($self)\n--\n\nThe hyperbolic sine of each element.')
publish("method", "sinh_", _Methods.method_sinh_, b'sinh_($self)\n--\n\nThe hyperbolic sine of each element. Works in place.')
publish("function", "cosh", function_cosh, b'cosh(input, *, out=None)\n--\n\nThe hyperbolic cosine of each element.')
publish("method", "cosh", _Methods.method_cosh, b'cosh($self)\n--\n\nThe hyperbolic cosine of each element.')
publish("method", "cosh_", _Methods.method_cosh_, b'cosh_($self)\n--\n\nThe hyperbolic cosine of each element. Works in place.')
publish("function", "asinh", function_asinh, b'asinh(input, *, out=None)\n--\n\nThe inverse hyperbolic sine of each element.')
publish("function", "arcsinh", function_asinh, b'arcsinh(input, *, out=None)\n--\n\nThe inverse hyperbolic sine of each element.')
publish("method", "asinh", _Methods.method_asinh, b'asinh($self)\n--\n\nThe inverse hyperbolic sine of each element.')
publish("method", "arcsinh", _Methods.method_asinh, b'arcsinh($self)\n--\n\nThe inverse hyperbolic sine of each element.')
publish("method", "asinh_", _Methods.method_asinh_, b'asinh_($self)\n--\n\nThe inverse hyperbolic sine of each element. Works in place.')
publish("method", "arcsinh_", _Methods.method_asinh_, b'arcsinh_($self)\n--\n\nThe inverse hyperbolic sine of each element. Works in place.')
publish("function", "acosh", function_acosh, b'acosh(input, *, out=None)\n--\n\nThe inverse hyperbolic cosine of each element.')
publish("function", "arccosh", function_acosh, b'arccosh(input, *, out=None)\n--\n\nThe inverse hyperbolic cosine of each element.')
publish("method", "acosh", _Methods.method_acosh, b'acosh($self)\n--\n\nThe inverse hyperbolic cosine of each element.')
publish("method", "arccosh", _Methods.method_acosh, b'arccosh($self)\n--\n\nThe inverse hyperbolic cosine of each element.')
publish("method", "acosh_", _Methods.method_acosh_, b'acosh_($self)\n--\n\nThe inverse hyperbolic cosine of each element. Works in place.')
publish("method", "arccosh_", _Methods.method_acosh_, b'arccosh_($self)\n--\n\nThe inverse hyperbolic cosine of each element. Works in place.')
publish("function", "atanh", function_atanh, b'atanh(input, *, out=None)\n--\n\nThe inverse hyperbolic tangent of each element.')
publish("function", "arctanh", function_atanh, b'arctanh(input, *, out=None)\n--\n\nThe inverse hyperbolic tangent of each element.')
publish("method", "atanh", _Methods.method_atanh, b'atanh($self)\n--\n\nThe inverse hyperbolic tangent of each element.')
publish("method", "arctanh", _Methods.method_atanh, b'arctanh($self)\n--\n\nThe inverse hyperbolic tangent of each element.')
publish("method", "atanh_", _Methods.method_atanh_, b'atanh_($self)\n--\n\nThe inverse hyperbolic tangent of each element. Works in place.')
publish("method", "arctanh_", _Methods.method_atanh_, b'arctanh_($self)\n--\n\nThe inverse hyperbolic tangent of each element. Works in place.')
publish("function", "deg2rad", function_deg2rad, b'deg2rad(input, *, out=None)\n--\n\nConverts degrees to radians.')
publish("method", "deg2rad", _Methods.method_deg2rad, b'deg2rad($self)\n--\n\nConverts degrees to radians.')
publish("method", "deg2rad_", _Methods.method_deg2rad_, b'deg2rad_($self)\n--\n\nConverts degrees to radians. Works in place.')
publish("function", "rad2deg", function_rad2deg, b'rad2deg(input, *, out=None)\n--\n\nConverts radians to degrees.')
publish("method", "rad2deg", _Methods.method_rad2deg, b'rad2deg($self)\n--\n\nConverts radians to degrees.')
publish("method", "rad2deg_", _Methods.method_rad2deg_, b'rad2deg_($self)\n--\n\nConverts radians to degrees. Works in place.')
