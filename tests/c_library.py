"""Calls the C ABI through ctypes, in this process."""

import ctypes
import os
from ctypes import c_char_p, c_int, c_int64, c_size_t, c_void_p

import numpy as np

import opsmith

LIBRARY = ctypes.CDLL(os.path.join(opsmith.get_library_dir(), "libopsmith.so"))
CODES = {"uint8": 0, "int8": 1, "int32": 3, "int64": 4, "float16": 5, "float32": 6, "float64": 7}
CODES["bool"] = 11


class Handle(c_void_p):
    """An owned tensor."""

    def __del__(self):
        LIBRARY.at_free(self)


def take(address):
    if not address:
        return None
    text = ctypes.string_at(address).decode(errors="replace")
    LIBRARY.free(c_void_p(address))
    return text


def last_error():
    return take(ctypes.CFUNCTYPE(c_void_p)(("get_and_reset_last_err", LIBRARY))())


def call(name, result, *arguments):
    """Raises what the function reports."""
    last_error()
    function = LIBRARY[name]
    function.restype = result
    value = function(*(c_char_p(bytes(x)) if isinstance(x, os.PathLike) else x for x in arguments))
    if message := last_error():
        raise RuntimeError(message, value)
    return value


def op(name, *arguments):
    out = Handle()
    call(name, c_int, ctypes.byref(out), *arguments)
    return out


def ints(*values):
    return (c_int64 * len(values))(*values), c_int64(len(values))


def to_handle(array):
    size, code = c_size_t(array.itemsize), CODES[array.dtype.name]
    return call("at_tensor_of_data", Handle, array.tobytes(), *ints(*array.shape), size, code)


def to_pixels(handle):
    sizes = (c_int64 * call("at_dim", c_size_t, handle))()
    call("at_shape", None, handle, sizes)
    pixels = np.empty(sizes, np.uint8)
    data = c_void_p(pixels.ctypes.data)
    call("at_copy_data", None, handle, data, c_size_t(pixels.size), c_size_t(1))
    return pixels
