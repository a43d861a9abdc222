# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/piecewise.h":
    int atg_hardtanh(Handle*, Handle, at_number, at_number)
    int atg_hardtanh_(Handle*, Handle, at_number, at_number)
    int atg_relu6(Handle*, Handle)
    int atg_relu6_(Handle*, Handle)
    int atg_hardsigmoid(Handle*, Handle)
    int atg_hardsigmoid_(Handle*, Handle)
    int atg_hardswish(Handle*, Handle)
    int atg_hardswish_(Handle*, Handle)
    int atg_hardshrink(Handle*, Handle, at_number)
    int atg_hardshrink_out(Handle*, Handle, Handle, at_number)
    int atg_softshrink(Handle*, Handle, at_number)
    int atg_threshold(Handle*, Handle, at_number, at_number)
    int atg_threshold_(Handle*, Handle, at_number, at_number)
    int atg_threshold_out(Handle*, Handle, Handle, at_number, at_number)
    int atg_prelu(Handle*, Handle, Handle)


cdef call_hardtanh(py_self, py_min_val, py_max_val, out):
    cdef Handle c_self = to_tensor(py_self, "hardtanh(): argument 'input'")
    cdef at_number c_min_val = to_scalar(py_min_val, "hardtanh(): argument 'min_val'")
    cdef at_number c_max_val = to_scalar(py_max_val, "hardtanh(): argument 'max_val'")
    cdef Handle result = NULL
    if out is None:
        status = atg_hardtanh(&result, c_self, c_min_val, c_max_val)
    else:
        status = atg_hardtanh_(&result, c_self, c_min_val, c_max_val)
    return adopt(status, result)

cdef call_relu6(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "relu6(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_relu6(&result, c_self)
    else:
        status = atg_relu6_(&result, c_self)
    return adopt(status, result)

cdef call_hardsigmoid(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "hardsigmoid(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_hardsigmoid(&result, c_self)
    else:
        status = atg_hardsigmoid_(&result, c_self)
    return adopt(status, result)

cdef call_hardswish(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "hardswish(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_hardswish(&result, c_self)
    else:
        status = atg_hardswish_(&result, c_self)
    return adopt(status, result)

cdef call_hardshrink(py_self, py_lambd, out):
    cdef Handle c_self = to_tensor(py_self, "hardshrink(): argument 'input'")
    cdef at_number c_lambd = to_scalar(py_lambd, "hardshrink(): argument 'lambd'")
    cdef Handle result = NULL
    if out is None:
        status = atg_hardshrink(&result, c_self, c_lambd)
    else:
        status = atg_hardshrink_out(&result, to_tensor(out, "hardshrink(): argument 'out'"), c_self, c_lambd)
    return adopt(status, result)

cdef call_softshrink(py_self, py_lambd):
    cdef Handle c_self = to_tensor(py_self, "softshrink(): argument 'input'")
    cdef at_number c_lambd = to_scalar(py_lambd, "softshrink(): argument 'lambd'")
    cdef Handle result = NULL
    status = atg_softshrink(&result, c_self, c_lambd)
    return adopt(status, result)

cdef call_threshold(py_self, py_threshold, py_value, out):
    cdef Handle c_self = to_tensor(py_self, "threshold(): argument 'input'")
    cdef at_number c_threshold = to_scalar(py_threshold, "threshold(): argument 'threshold'")
    cdef at_number c_value = to_scalar(py_value, "threshold(): argument 'value'")
    cdef Handle result = NULL
    if out is None:
        status = atg_threshold(&result, c_self, c_threshold, c_value)
    elif out is IN_PLACE:
        status = atg_threshold_(&result, c_self, c_threshold, c_value)
    else:
        status = atg_threshold_out(&result, to_tensor(out, "threshold(): argument 'out'"), c_self, c_threshold, c_value)
    return adopt(status, result)

cdef call_prelu(py_self, py_weight):
    cdef Handle c_self = to_tensor(py_self, "prelu(): argument 'input'")
    cdef Handle c_weight = to_tensor(py_weight, "prelu(): argument 'weight'")
    cdef Handle result = NULL
    status = atg_prelu(&result, c_self, c_weight)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def hardshrink(input, lambd=0.5, *, out=None):
        return call_hardshrink(input, lambd, out)

    @staticmethod
    def threshold(input, threshold, value, *, out=None):
        return call_threshold(input, threshold, value, out)

    @staticmethod
    def prelu(input, weight):
        return call_prelu(input, weight)

cdef class _functional:
    @staticmethod
    def hardtanh(input, min_val=-1.0, max_val=1.0, inplace=False):
        return call_hardtanh(input, min_val, max_val, IN_PLACE if inplace else None)

    @staticmethod
    def hardtanh_(input, min_val=-1.0, max_val=1.0):
        return call_hardtanh(input, min_val, max_val, IN_PLACE)

    @staticmethod
    def relu6(input, inplace=False):
        return call_relu6(input, IN_PLACE if inplace else None)

    @staticmethod
    def relu6_(input):
        return call_relu6(input, IN_PLACE)

    @staticmethod
    def hardsigmoid(input, inplace=False):
        return call_hardsigmoid(input, IN_PLACE if inplace else None)

    @staticmethod
    def hardsigmoid_(input):
        return call_hardsigmoid(input, IN_PLACE)

    @staticmethod
    def hardswish(input, inplace=False):
        return call_hardswish(input, IN_PLACE if inplace else None)

    @staticmethod
    def hardswish_(input):
        return call_hardswish(input, IN_PLACE)

    @staticmethod
    def hardshrink(input, lambd=0.5):
        return call_hardshrink(input, lambd, None)

    @staticmethod
    def softshrink(input, lambd=0.5):
        return call_softshrink(input, lambd)

    @staticmethod
    def threshold(input, threshold, value, inplace=False):
        return call_threshold(input, threshold, value, IN_PLACE if inplace else None)

    @staticmethod
    def threshold_(input, threshold, value):
        return call_threshold(input, threshold, value, IN_PLACE)

cdef class _method(Tensor):
    def hardshrink(self, lambd=0.5):
        return call_hardshrink(self, lambd, None)

    def prelu(self, weight):
        return call_prelu(self, weight)

publish("functional", "hardtanh", (<object>_functional).hardtanh, b'hardtanh(input, min_val=-1.0, max_val=1.0, inplace=False)\n--\n\nClamps each element between `min_val` and `max_val`. The gradient is zero at both ends.')
publish("functional", "hardtanh_", (<object>_functional).hardtanh_, b'hardtanh_(input, min_val=-1.0, max_val=1.0)\n--\n\nClamps each element between `min_val` and `max_val`. The gradient is zero at both ends. Works in place.')
publish("functional", "relu6", (<object>_functional).relu6, b'relu6(input, inplace=False)\n--\n\nClamps each element between 0 and 6.')
publish("functional", "relu6_", (<object>_functional).relu6_, b'relu6_(input)\n--\n\nClamps each element between 0 and 6. Works in place.')
publish("functional", "hardsigmoid", (<object>_functional).hardsigmoid, b'hardsigmoid(input, inplace=False)\n--\n\n`relu6(x + 3) / 6`.')
publish("functional", "hardsigmoid_", (<object>_functional).hardsigmoid_, b'hardsigmoid_(input)\n--\n\n`relu6(x + 3) / 6`. Works in place.')
publish("functional", "hardswish", (<object>_functional).hardswish, b'hardswish(input, inplace=False)\n--\n\n`x * hardsigmoid(x)`.')
publish("functional", "hardswish_", (<object>_functional).hardswish_, b'hardswish_(input)\n--\n\n`x * hardsigmoid(x)`. Works in place.')
publish("function", "hardshrink", (<object>_function).hardshrink, b'hardshrink(input, lambd=0.5, *, out=None)\n--\n\nZeroes the elements that are within `lambd` of zero.')
publish("method", "hardshrink", (<object>_method).hardshrink, b'hardshrink($self, lambd=0.5)\n--\n\nZeroes the elements that are within `lambd` of zero.')
publish("functional", "hardshrink", (<object>_functional).hardshrink, b'hardshrink(input, lambd=0.5)\n--\n\nZeroes the elements that are within `lambd` of zero.')
publish("functional", "softshrink", (<object>_functional).softshrink, b'softshrink(input, lambd=0.5)\n--\n\nMoves each element towards zero by `lambd`, stopping at zero.')
publish("function", "threshold", (<object>_function).threshold, b'threshold(input, threshold, value, *, out=None)\n--\n\nReplaces the elements that are at most `threshold` with `value`.')
publish("functional", "threshold", (<object>_functional).threshold, b'threshold(input, threshold, value, inplace=False)\n--\n\nReplaces the elements that are at most `threshold` with `value`.')
publish("functional", "threshold_", (<object>_functional).threshold_, b'threshold_(input, threshold, value)\n--\n\nReplaces the elements that are at most `threshold` with `value`. Works in place.')
publish("function", "prelu", (<object>_function).prelu, b'prelu(input, weight)\n--\n\nKeeps positive elements and scales the others by `weight`, which has one slope, or one per channel (dim 1).')
publish("functional", "prelu", (<object>_function).prelu, b'prelu(input, weight)\n--\n\nKeeps positive elements and scales the others by `weight`, which has one slope, or one per channel (dim 1).')
publish("method", "prelu", (<object>_method).prelu, b'prelu($self, weight)\n--\n\nKeeps positive elements and scales the others by `weight`, which has one slope, or one per channel (dim 1).')
