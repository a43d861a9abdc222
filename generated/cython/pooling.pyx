# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/pooling.h":
    int atg_max_pool1d(Handle*, Handle, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, int)
    int atg_max_pool1d_with_indices(Handle*, Handle, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, int)
    int atg_max_pool2d(Handle*, Handle, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, int)
    int atg_max_pool2d_with_indices(Handle*, Handle, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, int)
    int atg_max_pool3d(Handle*, Handle, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, int)
    int atg_max_pool3d_with_indices(Handle*, Handle, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, int)
    int atg_avg_pool1d(Handle*, Handle, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, int, int)
    int atg_avg_pool2d(Handle*, Handle, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, int, int, at_number)
    int atg_avg_pool3d(Handle*, Handle, const int64_t*, int64_t, const int64_t*, int64_t, const int64_t*, int64_t, int, int, at_number)
    int atg_adaptive_max_pool1d(Handle*, Handle, const int64_t*, int64_t)
    int atg_adaptive_max_pool2d(Handle*, Handle, const int64_t*, int64_t)
    int atg_adaptive_max_pool3d(Handle*, Handle, const int64_t*, int64_t)
    int atg_adaptive_avg_pool1d(Handle*, Handle, const int64_t*, int64_t)
    int atg_adaptive_avg_pool2d(Handle*, Handle, const int64_t*, int64_t)
    int atg_adaptive_avg_pool3d(Handle*, Handle, const int64_t*, int64_t)


cdef call_max_pool1d(py_self, py_kernel_size, py_stride, py_padding, py_dilation, py_ceil_mode):
    cdef Handle c_self = to_tensor(py_self, "max_pool1d(): argument 'input'")
    cdef Items c_kernel_size
    c_kernel_size_owner = to_ints(&c_kernel_size, py_kernel_size, 1, False, "max_pool1d(): argument 'kernel_size'")
    cdef Items c_stride
    c_stride_owner = to_ints(&c_stride, () if py_stride is None else py_stride, 1, False, "max_pool1d(): argument 'stride'")
    cdef Items c_padding
    c_padding_owner = to_ints(&c_padding, py_padding, 1, False, "max_pool1d(): argument 'padding'")
    cdef Items c_dilation
    c_dilation_owner = to_ints(&c_dilation, py_dilation, 1, False, "max_pool1d(): argument 'dilation'")
    cdef int c_ceil_mode = to_bool(py_ceil_mode, "max_pool1d(): argument 'ceil_mode'")
    cdef Handle result = NULL
    status = atg_max_pool1d(&result, c_self, <int64_t*>c_kernel_size.data, c_kernel_size.length, <int64_t*>c_stride.data, c_stride.length, <int64_t*>c_padding.data, c_padding.length, <int64_t*>c_dilation.data, c_dilation.length, c_ceil_mode)
    return adopt(status, result)

cdef call_max_pool1d_with_indices(py_self, py_kernel_size, py_stride, py_padding, py_dilation, py_ceil_mode):
    cdef Handle c_self = to_tensor(py_self, "max_pool1d_with_indices(): argument 'input'")
    cdef Items c_kernel_size
    c_kernel_size_owner = to_ints(&c_kernel_size, py_kernel_size, 1, False, "max_pool1d_with_indices(): argument 'kernel_size'")
    cdef Items c_stride
    c_stride_owner = to_ints(&c_stride, () if py_stride is None else py_stride, 1, False, "max_pool1d_with_indices(): argument 'stride'")
    cdef Items c_padding
    c_padding_owner = to_ints(&c_padding, py_padding, 1, False, "max_pool1d_with_indices(): argument 'padding'")
    cdef Items c_dilation
    c_dilation_owner = to_ints(&c_dilation, py_dilation, 1, False, "max_pool1d_with_indices(): argument 'dilation'")
    cdef int c_ceil_mode = to_bool(py_ceil_mode, "max_pool1d_with_indices(): argument 'ceil_mode'")
    cdef Handle[2] results
    status = atg_max_pool1d_with_indices(results, c_self, <int64_t*>c_kernel_size.data, c_kernel_size.length, <int64_t*>c_stride.data, c_stride.length, <int64_t*>c_padding.data, c_padding.length, <int64_t*>c_dilation.data, c_dilation.length, c_ceil_mode)
    return adopt_tuple(status, results, 2, None)

cdef call_max_pool2d(py_self, py_kernel_size, py_stride, py_padding, py_dilation, py_ceil_mode):
    cdef Handle c_self = to_tensor(py_self, "max_pool2d(): argument 'input'")
    cdef Items c_kernel_size
    c_kernel_size_owner = to_ints(&c_kernel_size, py_kernel_size, 2, False, "max_pool2d(): argument 'kernel_size'")
    cdef Items c_stride
    c_stride_owner = to_ints(&c_stride, () if py_stride is None else py_stride, 2, False, "max_pool2d(): argument 'stride'")
    cdef Items c_padding
    c_padding_owner = to_ints(&c_padding, py_padding, 2, False, "max_pool2d(): argument 'padding'")
    cdef Items c_dilation
    c_dilation_owner = to_ints(&c_dilation, py_dilation, 2, False, "max_pool2d(): argument 'dilation'")
    cdef int c_ceil_mode = to_bool(py_ceil_mode, "max_pool2d(): argument 'ceil_mode'")
    cdef Handle result = NULL
    status = atg_max_pool2d(&result, c_self, <int64_t*>c_kernel_size.data, c_kernel_size.length, <int64_t*>c_stride.data, c_stride.length, <int64_t*>c_padding.data, c_padding.length, <int64_t*>c_dilation.data, c_dilation.length, c_ceil_mode)
    return adopt(status, result)

cdef call_max_pool2d_with_indices(py_self, py_kernel_size, py_stride, py_padding, py_dilation, py_ceil_mode):
    cdef Handle c_self = to_tensor(py_self, "max_pool2d_with_indices(): argument 'input'")
    cdef Items c_kernel_size
    c_kernel_size_owner = to_ints(&c_kernel_size, py_kernel_size, 2, False, "max_pool2d_with_indices(): argument 'kernel_size'")
    cdef Items c_stride
    c_stride_owner = to_ints(&c_stride, () if py_stride is None else py_stride, 2, False, "max_pool2d_with_indices(): argument 'stride'")
    cdef Items c_padding
    c_padding_owner = to_ints(&c_padding, py_padding, 2, False, "max_pool2d_with_indices(): argument 'padding'")
    cdef Items c_dilation
    c_dilation_owner = to_ints(&c_dilation, py_dilation, 2, False, "max_pool2d_with_indices(): argument 'dilation'")
    cdef int c_ceil_mode = to_bool(py_ceil_mode, "max_pool2d_with_indices(): argument 'ceil_mode'")
    cdef Handle[2] results
    status = atg_max_pool2d_with_indices(results, c_self, <int64_t*>c_kernel_size.data, c_kernel_size.length, <int64_t*>c_stride.data, c_stride.length, <int64_t*>c_padding.data, c_padding.length, <int64_t*>c_dilation.data, c_dilation.length, c_ceil_mode)
    return adopt_tuple(status, results, 2, None)

cdef call_max_pool3d(py_self, py_kernel_size, py_stride, py_padding, py_dilation, py_ceil_mode):
    cdef Handle c_self = to_tensor(py_self, "max_pool3d(): argument 'input'")
    cdef Items c_kernel_size
    c_kernel_size_owner = to_ints(&c_kernel_size, py_kernel_size, 3, False, "max_pool3d(): argument 'kernel_size'")
    cdef Items c_stride
    c_stride_owner = to_ints(&c_stride, () if py_stride is None else py_stride, 3, False, "max_pool3d(): argument 'stride'")
    cdef Items c_padding
    c_padding_owner = to_ints(&c_padding, py_padding, 3, False, "max_pool3d(): argument 'padding'")
    cdef Items c_dilation
    c_dilation_owner = to_ints(&c_dilation, py_dilation, 3, False, "max_pool3d(): argument 'dilation'")
    cdef int c_ceil_mode = to_bool(py_ceil_mode, "max_pool3d(): argument 'ceil_mode'")
    cdef Handle result = NULL
    status = atg_max_pool3d(&result, c_self, <int64_t*>c_kernel_size.data, c_kernel_size.length, <int64_t*>c_stride.data, c_stride.length, <int64_t*>c_padding.data, c_padding.length, <int64_t*>c_dilation.data, c_dilation.length, c_ceil_mode)
    return adopt(status, result)

cdef call_max_pool3d_with_indices(py_self, py_kernel_size, py_stride, py_padding, py_dilation, py_ceil_mode):
    cdef Handle c_self = to_tensor(py_self, "max_pool3d_with_indices(): argument 'input'")
    cdef Items c_kernel_size
    c_kernel_size_owner = to_ints(&c_kernel_size, py_kernel_size, 3, False, "max_pool3d_with_indices(): argument 'kernel_size'")
    cdef Items c_stride
    c_stride_owner = to_ints(&c_stride, () if py_stride is None else py_stride, 3, False, "max_pool3d_with_indices(): argument 'stride'")
    cdef Items c_padding
    c_padding_owner = to_ints(&c_padding, py_padding, 3, False, "max_pool3d_with_indices(): argument 'padding'")
    cdef Items c_dilation
    c_dilation_owner = to_ints(&c_dilation, py_dilation, 3, False, "max_pool3d_with_indices(): argument 'dilation'")
    cdef int c_ceil_mode = to_bool(py_ceil_mode, "max_pool3d_with_indices(): argument 'ceil_mode'")
    cdef Handle[2] results
    status = atg_max_pool3d_with_indices(results, c_self, <int64_t*>c_kernel_size.data, c_kernel_size.length, <int64_t*>c_stride.data, c_stride.length, <int64_t*>c_padding.data, c_padding.length, <int64_t*>c_dilation.data, c_dilation.length, c_ceil_mode)
    return adopt_tuple(status, results, 2, None)

cdef call_avg_pool1d(py_self, py_kernel_size, py_stride, py_padding, py_ceil_mode, py_count_include_pad):
    cdef Handle c_self = to_tensor(py_self, "avg_pool1d(): argument 'input'")
    cdef Items c_kernel_size
    c_kernel_size_owner = to_ints(&c_kernel_size, py_kernel_size, 1, False, "avg_pool1d(): argument 'kernel_size'")
    cdef Items c_stride
    c_stride_owner = to_ints(&c_stride, () if py_stride is None else py_stride, 1, False, "avg_pool1d(): argument 'stride'")
    cdef Items c_padding
    c_padding_owner = to_ints(&c_padding, py_padding, 1, False, "avg_pool1d(): argument 'padding'")
    cdef int c_ceil_mode = to_bool(py_ceil_mode, "avg_pool1d(): argument 'ceil_mode'")
    cdef int c_count_include_pad = to_bool(py_count_include_pad, "avg_pool1d(): argument 'count_include_pad'")
    cdef Handle result = NULL
    status = atg_avg_pool1d(&result, c_self, <int64_t*>c_kernel_size.data, c_kernel_size.length, <int64_t*>c_stride.data, c_stride.length, <int64_t*>c_padding.data, c_padding.length, c_ceil_mode, c_count_include_pad)
    return adopt(status, result)

cdef call_avg_pool2d(py_self, py_kernel_size, py_stride, py_padding, py_ceil_mode, py_count_include_pad, py_divisor_override):
    cdef Handle c_self = to_tensor(py_self, "avg_pool2d(): argument 'input'")
    cdef Items c_kernel_size
    c_kernel_size_owner = to_ints(&c_kernel_size, py_kernel_size, 2, False, "avg_pool2d(): argument 'kernel_size'")
    cdef Items c_stride
    c_stride_owner = to_ints(&c_stride, () if py_stride is None else py_stride, 2, False, "avg_pool2d(): argument 'stride'")
    cdef Items c_padding
    c_padding_owner = to_ints(&c_padding, py_padding, 2, False, "avg_pool2d(): argument 'padding'")
    cdef int c_ceil_mode = to_bool(py_ceil_mode, "avg_pool2d(): argument 'ceil_mode'")
    cdef int c_count_include_pad = to_bool(py_count_include_pad, "avg_pool2d(): argument 'count_include_pad'")
    cdef at_number c_divisor_override = at_none() if py_divisor_override is None else at_int(to_int(py_divisor_override, "avg_pool2d(): argument 'divisor_override'"))
    cdef Handle result = NULL
    status = atg_avg_pool2d(&result, c_self, <int64_t*>c_kernel_size.data, c_kernel_size.length, <int64_t*>c_stride.data, c_stride.length, <int64_t*>c_padding.data, c_padding.length, c_ceil_mode, c_count_include_pad, c_divisor_override)
    return adopt(status, result)

cdef call_avg_pool3d(py_self, py_kernel_size, py_stride, py_padding, py_ceil_mode, py_count_include_pad, py_divisor_override):
    cdef Handle c_self = to_tensor(py_self, "avg_pool3d(): argument 'input'")
    cdef Items c_kernel_size
    c_kernel_size_owner = to_ints(&c_kernel_size, py_kernel_size, 3, False, "avg_pool3d(): argument 'kernel_size'")
    cdef Items c_stride
    c_stride_owner = to_ints(&c_stride, () if py_stride is None else py_stride, 3, False, "avg_pool3d(): argument 'stride'")
    cdef Items c_padding
    c_padding_owner = to_ints(&c_padding, py_padding, 3, False, "avg_pool3d(): argument 'padding'")
    cdef int c_ceil_mode = to_bool(py_ceil_mode, "avg_pool3d(): argument 'ceil_mode'")
    cdef int c_count_include_pad = to_bool(py_count_include_pad, "avg_pool3d(): argument 'count_include_pad'")
    cdef at_number c_divisor_override = at_none() if py_divisor_override is None else at_int(to_int(py_divisor_override, "avg_pool3d(): argument 'divisor_override'"))
    cdef Handle result = NULL
    status = atg_avg_pool3d(&result, c_self, <int64_t*>c_kernel_size.data, c_kernel_size.length, <int64_t*>c_stride.data, c_stride.length, <int64_t*>c_padding.data, c_padding.length, c_ceil_mode, c_count_include_pad, c_divisor_override)
    return adopt(status, result)

cdef call_adaptive_max_pool1d(py_self, py_output_size):
    cdef Handle c_self = to_tensor(py_self, "adaptive_max_pool1d(): argument 'input'")
    cdef Items c_output_size
    c_output_size_owner = to_ints(&c_output_size, py_output_size, 1, False, "adaptive_max_pool1d(): argument 'output_size'")
    cdef Handle[2] results
    status = atg_adaptive_max_pool1d(results, c_self, <int64_t*>c_output_size.data, c_output_size.length)
    return adopt_tuple(status, results, 2, None)

cdef call_adaptive_max_pool2d(py_self, py_output_size):
    cdef Handle c_self = to_tensor(py_self, "adaptive_max_pool2d_with_indices(): argument 'input'")
    cdef Items c_output_size
    c_output_size_owner = to_ints(&c_output_size, py_output_size, 2, False, "adaptive_max_pool2d_with_indices(): argument 'output_size'")
    cdef Handle[2] results
    status = atg_adaptive_max_pool2d(results, c_self, <int64_t*>c_output_size.data, c_output_size.length)
    return adopt_tuple(status, results, 2, None)

cdef call_adaptive_max_pool3d(py_self, py_output_size):
    cdef Handle c_self = to_tensor(py_self, "adaptive_max_pool3d_with_indices(): argument 'input'")
    cdef Items c_output_size
    c_output_size_owner = to_ints(&c_output_size, py_output_size, 3, False, "adaptive_max_pool3d_with_indices(): argument 'output_size'")
    cdef Handle[2] results
    status = atg_adaptive_max_pool3d(results, c_self, <int64_t*>c_output_size.data, c_output_size.length)
    return adopt_tuple(status, results, 2, None)

cdef call_adaptive_avg_pool1d(py_self, py_output_size):
    cdef Handle c_self = to_tensor(py_self, "adaptive_avg_pool1d(): argument 'input'")
    cdef Items c_output_size
    c_output_size_owner = to_ints(&c_output_size, py_output_size, 1, False, "adaptive_avg_pool1d(): argument 'output_size'")
    cdef Handle result = NULL
    status = atg_adaptive_avg_pool1d(&result, c_self, <int64_t*>c_output_size.data, c_output_size.length)
    return adopt(status, result)

cdef call_adaptive_avg_pool2d(py_self, py_output_size):
    cdef Handle c_self = to_tensor(py_self, "adaptive_avg_pool2d(): argument 'input'")
    cdef Items c_output_size
    c_output_size_owner = to_ints(&c_output_size, py_output_size, 2, False, "adaptive_avg_pool2d(): argument 'output_size'")
    cdef Handle result = NULL
    status = atg_adaptive_avg_pool2d(&result, c_self, <int64_t*>c_output_size.data, c_output_size.length)
    return adopt(status, result)

cdef call_adaptive_avg_pool3d(py_self, py_output_size):
    cdef Handle c_self = to_tensor(py_self, "adaptive_avg_pool3d(): argument 'input'")
    cdef Items c_output_size
    c_output_size_owner = to_ints(&c_output_size, py_output_size, 3, False, "adaptive_avg_pool3d(): argument 'output_size'")
    cdef Handle result = NULL
    status = atg_adaptive_avg_pool3d(&result, c_self, <int64_t*>c_output_size.data, c_output_size.length)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def max_pool1d(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False):
        return call_max_pool1d(input, kernel_size, stride, padding, dilation, ceil_mode)

    @staticmethod
    def max_pool1d_with_indices(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False):
        return call_max_pool1d_with_indices(input, kernel_size, stride, padding, dilation, ceil_mode)

    @staticmethod
    def max_pool2d(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False):
        return call_max_pool2d(input, kernel_size, stride, padding, dilation, ceil_mode)

    @staticmethod
    def max_pool3d(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False):
        return call_max_pool3d(input, kernel_size, stride, padding, dilation, ceil_mode)

    @staticmethod
    def avg_pool1d(input, kernel_size, stride=(), padding=0, ceil_mode=False, count_include_pad=True):
        return call_avg_pool1d(input, kernel_size, stride, padding, ceil_mode, count_include_pad)

    @staticmethod
    def adaptive_max_pool1d(input, output_size):
        return call_adaptive_max_pool1d(input, output_size)

    @staticmethod
    def adaptive_avg_pool1d(input, output_size):
        return call_adaptive_avg_pool1d(input, output_size)

    @staticmethod
    def _adaptive_avg_pool2d(input, output_size):
        return call_adaptive_avg_pool2d(input, output_size)

    @staticmethod
    def _adaptive_avg_pool3d(input, output_size):
        return call_adaptive_avg_pool3d(input, output_size)

cdef class _functional:
    @staticmethod
    def max_pool2d_with_indices(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False):
        return call_max_pool2d_with_indices(input, kernel_size, stride, padding, dilation, ceil_mode)

    @staticmethod
    def max_pool3d_with_indices(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False):
        return call_max_pool3d_with_indices(input, kernel_size, stride, padding, dilation, ceil_mode)

    @staticmethod
    def avg_pool2d(input, kernel_size, stride=(), padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None):
        return call_avg_pool2d(input, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override)

    @staticmethod
    def avg_pool3d(input, kernel_size, stride=(), padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None):
        return call_avg_pool3d(input, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override)

    @staticmethod
    def adaptive_max_pool2d_with_indices(input, output_size):
        return call_adaptive_max_pool2d(input, output_size)

    @staticmethod
    def adaptive_max_pool3d_with_indices(input, output_size):
        return call_adaptive_max_pool3d(input, output_size)

publish("function", "max_pool1d", (<object>_function).max_pool1d, b'max_pool1d(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False)\n--\n\nThe largest element of each window over the last dimension.')
publish("function", "max_pool1d_with_indices", (<object>_function).max_pool1d_with_indices, b'max_pool1d_with_indices(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False)\n--\n\n`max_pool1d`, and the flat index of each maximum within its channel.')
publish("functional", "max_pool1d_with_indices", (<object>_function).max_pool1d_with_indices, b'max_pool1d_with_indices(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False)\n--\n\n`max_pool1d`, and the flat index of each maximum within its channel.')
publish("function", "max_pool2d", (<object>_function).max_pool2d, b'max_pool2d(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False)\n--\n\nThe largest element of each window over the last two dimensions.')
publish("functional", "max_pool2d_with_indices", (<object>_functional).max_pool2d_with_indices, b'max_pool2d_with_indices(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False)\n--\n\n`max_pool2d`, and the flat index of each maximum within its channel.')
publish("function", "max_pool3d", (<object>_function).max_pool3d, b'max_pool3d(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False)\n--\n\nThe largest element of each window over the last three dimensions.')
publish("functional", "max_pool3d_with_indices", (<object>_functional).max_pool3d_with_indices, b'max_pool3d_with_indices(input, kernel_size, stride=(), padding=0, dilation=1, ceil_mode=False)\n--\n\n`max_pool3d`, and the flat index of each maximum within its channel.')
publish("function", "avg_pool1d", (<object>_function).avg_pool1d, b'avg_pool1d(input, kernel_size, stride=(), padding=0, ceil_mode=False, count_include_pad=True)\n--\n\nThe mean of each window over the last dimension.')
publish("functional", "avg_pool1d", (<object>_function).avg_pool1d, b'avg_pool1d(input, kernel_size, stride=(), padding=0, ceil_mode=False, count_include_pad=True)\n--\n\nThe mean of each window over the last dimension.')
publish("functional", "avg_pool2d", (<object>_functional).avg_pool2d, b'avg_pool2d(input, kernel_size, stride=(), padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None)\n--\n\nThe mean of each window over the last two dimensions.')
publish("functional", "avg_pool3d", (<object>_functional).avg_pool3d, b'avg_pool3d(input, kernel_size, stride=(), padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None)\n--\n\nThe mean of each window over the last three dimensions.')
publish("function", "adaptive_max_pool1d", (<object>_function).adaptive_max_pool1d, b'adaptive_max_pool1d(input, output_size)\n--\n\nThe largest element of each of `output_size` windows that cover the last dimension, and its flat index.')
publish("functional", "adaptive_max_pool1d_with_indices", (<object>_function).adaptive_max_pool1d, b'adaptive_max_pool1d_with_indices(input, output_size)\n--\n\nThe largest element of each of `output_size` windows that cover the last dimension, and its flat index.')
publish("functional", "adaptive_max_pool2d_with_indices", (<object>_functional).adaptive_max_pool2d_with_indices, b'adaptive_max_pool2d_with_indices(input, output_size)\n--\n\nThe largest element of each of `output_size` windows that cover the last two dimensions, and its flat index.')
publish("functional", "adaptive_max_pool3d_with_indices", (<object>_functional).adaptive_max_pool3d_with_indices, b'adaptive_max_pool3d_with_indices(input, output_size)\n--\n\nThe largest element of each of `output_size` windows that cover the last three dimensions, and its flat index.')
publish("function", "adaptive_avg_pool1d", (<object>_function).adaptive_avg_pool1d, b'adaptive_avg_pool1d(input, output_size)\n--\n\nThe mean of each of `output_size` windows that cover the last dimension.')
publish("functional", "adaptive_avg_pool1d", (<object>_function).adaptive_avg_pool1d, b'adaptive_avg_pool1d(input, output_size)\n--\n\nThe mean of each of `output_size` windows that cover the last dimension.')
publish("function", "_adaptive_avg_pool2d", (<object>_function)._adaptive_avg_pool2d, b'_adaptive_avg_pool2d(input, output_size)\n--\n\nThe mean of each of `output_size` windows that cover the last two dimensions.')
publish("function", "_adaptive_avg_pool3d", (<object>_function)._adaptive_avg_pool3d, b'_adaptive_avg_pool3d(input, output_size)\n--\n\nThe mean of each of `output_size` windows that cover the last three dimensions.')
