# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/activation.h":
    int atg_relu(Handle*, Handle)
    int atg_relu_(Handle*, Handle)
    int atg_leaky_relu(Handle*, Handle, at_number)
    int atg_leaky_relu_(Handle*, Handle, at_number)
    int atg_sigmoid(Handle*, Handle)
    int atg_sigmoid_(Handle*, Handle)
    int atg_sigmoid_out(Handle*, Handle, Handle)
    int atg_tanh(Handle*, Handle)
    int atg_tanh_(Handle*, Handle)
    int atg_tanh_out(Handle*, Handle, Handle)


cdef call_relu(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "relu(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_relu(&result, c_self)
    else:
        status = atg_relu_(&result, c_self)
    return adopt(status, result)

cdef call_leaky_relu(py_self, py_negative_slope, out):
    cdef Handle c_self = to_tensor(py_self, "leaky_relu(): argument 'input'")
    cdef at_number c_negative_slope = to_scalar(py_negative_slope, "leaky_relu(): argument 'negative_slope'")
    cdef Handle result = NULL
    if out is None:
        status = atg_leaky_relu(&result, c_self, c_negative_slope)
    else:
        status = atg_leaky_relu_(&result, c_self, c_negative_slope)
    return adopt(status, result)

cdef call_sigmoid(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "sigmoid(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_sigmoid(&result, c_self)
    elif out is IN_PLACE:
        status = atg_sigmoid_(&result, c_self)
    else:
        status = atg_sigmoid_out(&result, to_tensor(out, "sigmoid(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_tanh(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "tanh(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_tanh(&result, c_self)
    elif out is IN_PLACE:
        status = atg_tanh_(&result, c_self)
    else:
        status = atg_tanh_out(&result, to_tensor(out, "tanh(): argument 'out'"), c_self)
    return adopt(status, result)

def function_relu(input):
    return call_relu(input, None)

def functional_relu(input, inplace=False):
    return call_relu(input, IN_PLACE if inplace else None)

def functional_relu_(input):
    return call_relu(input, IN_PLACE)

def functional_leaky_relu(input, negative_slope=0.01, inplace=False):
    return call_leaky_relu(input, negative_slope, IN_PLACE if inplace else None)

def functional_leaky_relu_(input, negative_slope=0.01):
    return call_leaky_relu(input, negative_slope, IN_PLACE)

def function_sigmoid(input, *, out=None):
    return call_sigmoid(input, out)

def functional_sigmoid(input):
    return call_sigmoid(input, None)

def function_tanh(input, *, out=None):
    return call_tanh(input, out)

def functional_tanh(input):
    return call_tanh(input, None)

cdef class _Methods(Tensor):
    def method_relu(self):
        return call_relu(self, None)

    def method_relu_(self):
        return call_relu(self, IN_PLACE)

    def method_sigmoid(self):
        return call_sigmoid(self, None)

    def method_sigmoid_(self):
        return call_sigmoid(self, IN_PLACE)

    def method_tanh(self):
        return call_tanh(self, None)

    def method_tanh_(self):
        return call_tanh(self, IN_PLACE)

publish("function", "relu", function_relu, b'relu(input)\n--\n\nReplaces negative elements with zero.')
publish("method", "relu", _Methods.method_relu, b'relu($self)\n--\n\nReplaces negative elements with zero.')
publish("method", "relu_", _Methods.method_relu_, b'relu_($self)\n--\n\nReplaces negative elements with zero. Works in place.')
publish("functional", "relu", functional_relu, b'relu(input, inplace=False)\n--\n\nReplaces negative elements with zero.')
publish("functional", "relu_", functional_relu_, b'relu_(input)\n--\n\nReplaces negative elements with zero. Works in place.')
publish("functional", "leaky_relu", functional_leaky_relu, b'leaky_relu(input, negative_slope=0.01, inplace=False)\n--\n\nKeeps positive elements and scales the others by `negative_slope`.')
publish("functional", "leaky_relu_", functional_leaky_relu_, b'leaky_relu_(input, negative_slope=0.01)\n--\n\nKeeps positive elements and scales the others by `negative_slope`. Works in place.')
publish("function", "sigmoid", function_sigmoid, b'sigmoid(input, *, out=None)\n--\n\nThe logistic function, `1 / (1 + exp(-x))`.')
publish("special", "expit", function_sigmoid, b'expit(input, *, out=None)\n--\n\nThe logistic function, `1 / (1 + exp(-x))`.')
publish("method", "sigmoid", _Methods.method_sigmoid, b'sigmoid($self)\n--\n\nThe logistic function, `1 / (1 + exp(-x))`.')
publish("method", "sigmoid_", _Methods.method_sigmoid_, b'sigmoid_($self)\n--\n\nThe logistic function, `1 / (1 + exp(-x))`. Works in place.')
publish("functional", "sigmoid", functional_sigmoid, b'sigmoid(input)\n--\n\nThe logistic function, `1 / (1 + exp(-x))`.')
publish("function", "tanh", function_tanh, b'tanh(input, *, out=None)\n--\n\nThe hyperbolic tangent of each element.')
publish("method", "tanh", _Methods.method_tanh, b'tanh($self)\n--\n\nThe hyperbolic tangent of each element.')
publish("method", "tanh_", _Methods.method_tanh_, b'tanh_($self)\n--\n\nThe hyperbolic tangent of each element. Works in place.')
publish("functional", "tanh", functional_tanh, b'tanh(input)\n--\n\nThe hyperbolic tangent of each element.')
