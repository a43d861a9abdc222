"""`mx.nd`: arrays, and the ops as functions that run at once."""

# ruff: noqa: F403
from ._array import NDArray as NDArray, array as array
from ._creation import (
    arange as arange,
    concatenate as concatenate,
    empty as empty,
    eye as eye,
    from_numpy as from_numpy,
    full as full,
    linspace as linspace,
    moveaxis as moveaxis,
    ones as ones,
    waitall as waitall,
    zeros as zeros,
)
from ._generated import ndarray as _generated
from ._generated.ndarray import *
from ._operand import function as _function
from ._params import load as load, load_frombuffer as load_frombuffer, save as save
from ._sampling import Sampling as _Sampling

op = _internal = NDArray._functions = _generated
random: _Sampling[NDArray] = _Sampling(_generated)

# Each broadcasts, and takes a number on either side.
add, subtract, multiply = _function("plus"), _function("minus"), _function("mul")
divide, true_divide, modulo = _function("div"), _function("div"), _function("mod")
power, maximum, minimum = _function("power"), _function("maximum"), _function("minimum")
equal, not_equal = _function("equal"), _function("not_equal")
greater, greater_equal = _function("greater"), _function("greater_equal")
lesser, lesser_equal = _function("lesser"), _function("lesser_equal")
logical_and, logical_or = _function("logical_and"), _function("logical_or")
logical_xor = _function("logical_xor")
