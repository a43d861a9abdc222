"""Runs a function on the CPU and on the GPU, and compares results and gradients."""

import os
import warnings
from contextlib import contextmanager

import numpy as np
from samples import describe, flatten

import opsmith

EMULATED = opsmith.cuda.get_device_name() == "Emulated GPU"
FLOATS = (opsmith.float32, opsmith.float64, opsmith.float16, opsmith.bfloat16)
INTEGERS = (opsmith.int64, opsmith.int32, opsmith.int16, opsmith.int8, opsmith.uint8)
DTYPES = (*FLOATS, *INTEGERS, opsmith.bool)
TOLERANCES = dict(zip(FLOATS, (2e-5, 1e-10, 4e-3, 3e-2), strict=True))


def large(on_gpu, emulated):
    """A size that is worth a real GPU's while, or one that the emulator gets through."""
    return emulated if EMULATED and "OPSMITH_EMULATE_LARGE" not in os.environ else on_gpu


def noise(*shape, dtype=opsmith.float32):
    values = opsmith.randn(shape, dtype=opsmith.float64)
    if dtype.is_floating_point:
        return values.to(dtype)
    return values > 0 if dtype == opsmith.bool else (values * 20).long().to(dtype)


def leaves(*shapes, dtype=opsmith.float64):
    """Noise that requires a gradient, if its dtype can have one."""
    return [noise(*shape, dtype=dtype).requires_grad_(dtype.is_floating_point) for shape in shapes]


def to_gpu(value, device="cuda"):
    """A leaf with the same values, strides and storage offset."""
    if isinstance(value, (list, tuple)):
        return type(value)(to_gpu(item, device) for item in value)
    if not isinstance(value, opsmith.Tensor):
        return value
    storage = opsmith._protocols.whole_storage(value.detach()).to(device)
    moved = storage.as_strided(value.shape, value.stride(), value.storage_offset()).detach()
    return moved.requires_grad_(value.requires_grad)


@contextmanager
def only_gpu_kernels():
    with warnings.catch_warnings():
        warnings.filterwarnings("error", ".*has no CUDA kernel")
        yield


def assert_close(got, want, tolerance=None):
    for actual, expected in zip(flatten(got), flatten(want), strict=True):
        if not isinstance(expected, opsmith.Tensor):
            assert actual == expected
            continue
        assert describe(actual) == describe(expected)
        actual, expected = actual.detach().cpu(), expected.detach()
        if not expected.is_floating_point():
            np.testing.assert_array_equal(actual.numpy(), expected.numpy())
            continue
        limit = TOLERANCES[expected.dtype] if tolerance is None else tolerance
        actual, expected = actual.double().numpy(), expected.double().numpy()
        np.testing.assert_allclose(actual, expected, rtol=limit, atol=limit)


def gradients(result, inputs):
    outputs = [x for x in flatten(result) if getattr(x, "requires_grad", False)]
    if not outputs:
        return []
    seeds = [opsmith.arange(1, x.numel() + 1).sin().reshape(x.shape).to(x) for x in outputs]
    return opsmith.autograd.grad(outputs, inputs, seeds, materialize_grads=True)


def check(function, *inputs, tolerance=None):
    """Inputs are on the CPU. Gradients are compared for those that require them."""
    outcomes = []
    for arguments in (to_gpu(inputs), inputs):
        tracked = [x for x in arguments if getattr(x, "requires_grad", False)]
        with only_gpu_kernels():
            result = function(*arguments)
            outcomes.append([*flatten(result), *gradients(result, tracked)])
    assert all(x.is_cuda for x in outcomes[0] if isinstance(x, opsmith.Tensor))
    assert_close(*outcomes, tolerance)
