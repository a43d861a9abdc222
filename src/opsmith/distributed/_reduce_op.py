"""The ways to combine the ranks' tensors."""

import enum

import opsmith


class ReduceOp(enum.Enum):
    """On bools, SUM and MAX are "or", and PRODUCT and MIN are "and". AVG truncates integers."""

    SUM = 0
    AVG = 1
    PRODUCT = 2
    MIN = 3
    MAX = 4
    BAND = 5
    BOR = 6
    BXOR = 7


def check_op(caller: str, op: ReduceOp, dtype: opsmith.dtype) -> None:
    if not isinstance(op, ReduceOp):
        raise TypeError(f"{caller}: op must be a ReduceOp, got {op!r}")
    is_bitwise = op in (ReduceOp.BAND, ReduceOp.BOR, ReduceOp.BXOR)
    if dtype.is_floating_point if is_bitwise else op is ReduceOp.AVG and dtype is opsmith.bool:
        raise RuntimeError(f"{caller}: cannot use {op} on {dtype}")


def working_dtype(op: ReduceOp, dtype: opsmith.dtype) -> opsmith.dtype:
    """MPI has no half types, and a mean must not wrap around."""
    if dtype in (opsmith.float16, opsmith.bfloat16):
        return opsmith.float32
    return opsmith.int64 if op is ReduceOp.AVG and not dtype.is_floating_point else dtype
