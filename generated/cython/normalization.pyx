# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/normalization.h":
    int atg_layer_norm(Handle*, Handle, const int64_t*, int64_t, Handle, Handle, double, int)
    int atg_rms_norm(Handle*, Handle, const int64_t*, int64_t, Handle, at_number)
    int atg_group_norm(Handle*, Handle, int64_t, Handle, Handle, double, int)
    int atg_batch_norm(Handle*, Handle, Handle, Handle, Handle, Handle, int, double, double, int)
    int atg_instance_norm(Handle*, Handle, Handle, Handle, Handle, Handle, int, double, double, int)
    int atg_local_response_norm(Handle*, Handle, int64_t, double, double, double)


cdef call_layer_norm(py_input, py_normalized_shape, py_weight, py_bias, py_eps, py_cudnn_enable):
    cdef Handle c_input = to_tensor(py_input, "layer_norm(): argument 'input'")
    cdef Items c_normalized_shape
    c_normalized_shape_owner = to_ints(&c_normalized_shape, py_normalized_shape, 0, False, "layer_norm(): argument 'normalized_shape'")
    cdef Handle c_weight = NULL if py_weight is None else to_tensor(py_weight, "layer_norm(): argument 'weight'")
    cdef Handle c_bias = NULL if py_bias is None else to_tensor(py_bias, "layer_norm(): argument 'bias'")
    cdef double c_eps = to_float(py_eps, "layer_norm(): argument 'eps'")
    cdef int c_cudnn_enable = to_bool(py_cudnn_enable, "layer_norm(): argument 'cudnn_enable'")
    cdef Handle result = NULL
    status = atg_layer_norm(&result, c_input, <int64_t*>c_normalized_shape.data, c_normalized_shape.length, c_weight, c_bias, c_eps, c_cudnn_enable)
    return adopt(status, result)

cdef call_rms_norm(py_input, py_normalized_shape, py_weight, py_eps):
    cdef Handle c_input = to_tensor(py_input, "rms_norm(): argument 'input'")
    cdef Items c_normalized_shape
    c_normalized_shape_owner = to_ints(&c_normalized_shape, py_normalized_shape, 0, False, "rms_norm(): argument 'normalized_shape'")
    cdef Handle c_weight = NULL if py_weight is None else to_tensor(py_weight, "rms_norm(): argument 'weight'")
    cdef at_number c_eps = at_none() if py_eps is None else at_float(to_float(py_eps, "rms_norm(): argument 'eps'"))
    cdef Handle result = NULL
    status = atg_rms_norm(&result, c_input, <int64_t*>c_normalized_shape.data, c_normalized_shape.length, c_weight, c_eps)
    return adopt(status, result)

cdef call_group_norm(py_input, py_num_groups, py_weight, py_bias, py_eps, py_cudnn_enabled):
    cdef Handle c_input = to_tensor(py_input, "group_norm(): argument 'input'")
    cdef int64_t c_num_groups = to_int(py_num_groups, "group_norm(): argument 'num_groups'")
    cdef Handle c_weight = NULL if py_weight is None else to_tensor(py_weight, "group_norm(): argument 'weight'")
    cdef Handle c_bias = NULL if py_bias is None else to_tensor(py_bias, "group_norm(): argument 'bias'")
    cdef double c_eps = to_float(py_eps, "group_norm(): argument 'eps'")
    cdef int c_cudnn_enabled = to_bool(py_cudnn_enabled, "group_norm(): argument 'cudnn_enabled'")
    cdef Handle result = NULL
    status = atg_group_norm(&result, c_input, c_num_groups, c_weight, c_bias, c_eps, c_cudnn_enabled)
    return adopt(status, result)

cdef call_batch_norm(py_input, py_weight, py_bias, py_running_mean, py_running_var, py_training, py_momentum, py_eps, py_cudnn_enabled):
    cdef Handle c_input = to_tensor(py_input, "batch_norm(): argument 'input'")
    cdef Handle c_weight = NULL if py_weight is None else to_tensor(py_weight, "batch_norm(): argument 'weight'")
    cdef Handle c_bias = NULL if py_bias is None else to_tensor(py_bias, "batch_norm(): argument 'bias'")
    cdef Handle c_running_mean = NULL if py_running_mean is None else to_tensor(py_running_mean, "batch_norm(): argument 'running_mean'")
    cdef Handle c_running_var = NULL if py_running_var is None else to_tensor(py_running_var, "batch_norm(): argument 'running_var'")
    cdef int c_training = to_bool(py_training, "batch_norm(): argument 'training'")
    cdef double c_momentum = to_float(py_momentum, "batch_norm(): argument 'momentum'")
    cdef double c_eps = to_float(py_eps, "batch_norm(): argument 'eps'")
    cdef int c_cudnn_enabled = to_bool(py_cudnn_enabled, "batch_norm(): argument 'cudnn_enabled'")
    cdef Handle result = NULL
    status = atg_batch_norm(&result, c_input, c_weight, c_bias, c_running_mean, c_running_var, c_training, c_momentum, c_eps, c_cudnn_enabled)
    return adopt(status, result)

cdef call_instance_norm(py_input, py_weight, py_bias, py_running_mean, py_running_var, py_use_input_stats, py_momentum, py_eps, py_cudnn_enabled):
    cdef Handle c_input = to_tensor(py_input, "instance_norm(): argument 'input'")
    cdef Handle c_weight = NULL if py_weight is None else to_tensor(py_weight, "instance_norm(): argument 'weight'")
    cdef Handle c_bias = NULL if py_bias is None else to_tensor(py_bias, "instance_norm(): argument 'bias'")
    cdef Handle c_running_mean = NULL if py_running_mean is None else to_tensor(py_running_mean, "instance_norm(): argument 'running_mean'")
    cdef Handle c_running_var = NULL if py_running_var is None else to_tensor(py_running_var, "instance_norm(): argument 'running_var'")
    cdef int c_use_input_stats = to_bool(py_use_input_stats, "instance_norm(): argument 'use_input_stats'")
    cdef double c_momentum = to_float(py_momentum, "instance_norm(): argument 'momentum'")
    cdef double c_eps = to_float(py_eps, "instance_norm(): argument 'eps'")
    cdef int c_cudnn_enabled = to_bool(py_cudnn_enabled, "instance_norm(): argument 'cudnn_enabled'")
    cdef Handle result = NULL
    status = atg_instance_norm(&result, c_input, c_weight, c_bias, c_running_mean, c_running_var, c_use_input_stats, c_momentum, c_eps, c_cudnn_enabled)
    return adopt(status, result)

cdef call_local_response_norm(py_input, py_size, py_alpha, py_beta, py_k):
    cdef Handle c_input = to_tensor(py_input, "local_response_norm(): argument 'input'")
    cdef int64_t c_size = to_int(py_size, "local_response_norm(): argument 'size'")
    cdef double c_alpha = to_float(py_alpha, "local_response_norm(): argument 'alpha'")
    cdef double c_beta = to_float(py_beta, "local_response_norm(): argument 'beta'")
    cdef double c_k = to_float(py_k, "local_response_norm(): argument 'k'")
    cdef Handle result = NULL
    status = atg_local_response_norm(&result, c_input, c_size, c_alpha, c_beta, c_k)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05, cudnn_enable=True):
        return call_layer_norm(input, normalized_shape, weight, bias, eps, cudnn_enable)

    @staticmethod
    def rms_norm(input, normalized_shape, weight=None, eps=None):
        return call_rms_norm(input, normalized_shape, weight, eps)

    @staticmethod
    def group_norm(input, num_groups, weight=None, bias=None, eps=1e-05, cudnn_enabled=True):
        return call_group_norm(input, num_groups, weight, bias, eps, cudnn_enabled)

    @staticmethod
    def batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled):
        return call_batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)

    @staticmethod
    def instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled):
        return call_instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)

cdef class _functional:
    @staticmethod
    def layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05):
        return call_layer_norm(input, normalized_shape, weight, bias, eps, True)

    @staticmethod
    def group_norm(input, num_groups, weight=None, bias=None, eps=1e-05):
        return call_group_norm(input, num_groups, weight, bias, eps, True)

    @staticmethod
    def batch_norm(input, running_mean, running_var, weight=None, bias=None, training=False, momentum=0.1, eps=1e-05):
        return call_batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, False)

    @staticmethod
    def instance_norm(input, running_mean=None, running_var=None, weight=None, bias=None, use_input_stats=True, momentum=0.1, eps=1e-05):
        return call_instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, False)

    @staticmethod
    def local_response_norm(input, size, alpha=0.0001, beta=0.75, k=1.0):
        return call_local_response_norm(input, size, alpha, beta, k)

publish("function", "layer_norm", (<object>_function).layer_norm, b'layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05, cudnn_enable=True)\n--\n\nGives the last dimensions, of shape `normalized_shape`, mean 0 and variance 1, then scales and shifts each element.')
publish("functional", "layer_norm", (<object>_functional).layer_norm, b'layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05)\n--\n\nGives the last dimensions, of shape `normalized_shape`, mean 0 and variance 1, then scales and shifts each element.')
publish("function", "rms_norm", (<object>_function).rms_norm, b'rms_norm(input, normalized_shape, weight=None, eps=None)\n--\n\nDivides the last dimensions, of shape `normalized_shape`, by their root mean square, then scales each element.')
publish("functional", "rms_norm", (<object>_function).rms_norm, b'rms_norm(input, normalized_shape, weight=None, eps=None)\n--\n\nDivides the last dimensions, of shape `normalized_shape`, by their root mean square, then scales each element.')
publish("function", "group_norm", (<object>_function).group_norm, b'group_norm(input, num_groups, weight=None, bias=None, eps=1e-05, cudnn_enabled=True)\n--\n\nGives each group of channels of each sample mean 0 and variance 1, then scales and shifts each channel.')
publish("functional", "group_norm", (<object>_functional).group_norm, b'group_norm(input, num_groups, weight=None, bias=None, eps=1e-05)\n--\n\nGives each group of channels of each sample mean 0 and variance 1, then scales and shifts each channel.')
publish("function", "batch_norm", (<object>_function).batch_norm, b"batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)\n--\n\nNormalizes each channel over the batch, then scales and shifts it. Training uses the batch's mean and variance, and moves the running ones towards them by `momentum`; evaluation uses the running ones.")
publish("functional", "batch_norm", (<object>_functional).batch_norm, b"batch_norm(input, running_mean, running_var, weight=None, bias=None, training=False, momentum=0.1, eps=1e-05)\n--\n\nNormalizes each channel over the batch, then scales and shifts it. Training uses the batch's mean and variance, and moves the running ones towards them by `momentum`; evaluation uses the running ones.")
publish("function", "instance_norm", (<object>_function).instance_norm, b'instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)\n--\n\nNormalizes each channel of each sample, by its own mean and variance or by the running ones, then scales and shifts it.')
publish("functional", "instance_norm", (<object>_functional).instance_norm, b'instance_norm(input, running_mean=None, running_var=None, weight=None, bias=None, use_input_stats=True, momentum=0.1, eps=1e-05)\n--\n\nNormalizes each channel of each sample, by its own mean and variance or by the running ones, then scales and shifts it.')
publish("functional", "local_response_norm", (<object>_functional).local_response_norm, b'local_response_norm(input, size, alpha=0.0001, beta=0.75, k=1.0)\n--\n\nDivides by `(k + alpha * m) ** beta`, where `m` is the mean square over `size` neighbouring channels.')
