"""`mx.sym`: symbols, and the ops as functions that add to a graph."""

# ruff: noqa: F403
from ._composing import (
    Group as Group,
    Variable as Variable,
    arange as arange,
    eye as eye,
    full as full,
    ones as ones,
    zeros as zeros,
)
from ._generated import symbol as _generated
from ._generated.symbol import *
from ._operand import function as _function
from ._sampling import Sampling as _Sampling
from ._symbol import Symbol as Symbol, load as load, load_json as load_json

var = Variable
op = _internal = Symbol._functions = _generated
random: _Sampling[Symbol] = _Sampling(_generated)

# Each takes two symbols of one shape, or a number on either side.
maximum, minimum, hypot = _function("maximum"), _function("minimum"), _function("hypot")
power, pow = _function("power"), _function("power")
