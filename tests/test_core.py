"""Dtypes, broadcasting, strides, overlap, sizes, threads and instruction sets."""

import itertools
import operator
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, strategies as st
from samples import assert_same

import opsmith

NUMPY_DTYPES = ["bool", "uint8", "int8", "int16", "int32", "int64", "float16", "float32", "float64"]
DTYPES = [*NUMPY_DTYPES, "bfloat16"]
ISAS = ["baseline", "avx2", "avx512"]


def python(code, *arguments, **environment):
    line = [sys.executable, "-c", code, *arguments]
    return subprocess.run(
        line, env=os.environ | environment, capture_output=True, text=True, timeout=600
    )


@st.composite
def laid_out(draw, shape, dtypes=("float32", "float64", "int16", "int64")):
    """Small whole numbers, with the dims in any order in memory, with gaps, and reversed."""
    order = draw(st.permutations(range(len(shape))))
    steps = [draw(st.sampled_from([1, 1, 2, -1])) for _ in shape]
    rng = np.random.default_rng(draw(st.integers(0, 9)))
    stored = np.array(
        rng.integers(-9, 10, [shape[d] * abs(steps[d]) for d in order]),
        draw(st.sampled_from(dtypes)),
    )
    return stored.transpose(np.argsort(order))[(*(slice(None, None, step) for step in steps), ...)]


SHAPES = st.lists(st.sampled_from([0, 1, 2, 3, 9, 17, 70]), max_size=3).map(tuple)


def test_promotion_is_pytorchs(torch):
    def operands(lib):
        tensors = [
            lib.ones(shape, dtype=getattr(lib, name)) for name in DTYPES for shape in ((2,), ())
        ]
        return itertools.product(tensors, [*tensors, True, 2, 2.5])

    for ours, theirs in zip(operands(opsmith), operands(torch), strict=True):
        for op in (operator.mul, operator.truediv, operator.ge):
            assert_same(op(*ours), op(*theirs), 1e-2)


@pytest.mark.parametrize("source", NUMPY_DTYPES)
def test_every_conversion_is_numpys(source):
    values = np.array([0, 1, 2.75, 100.5, 127] * 8).astype(source)
    for target in NUMPY_DTYPES:
        for array in (values, values[::-3]):
            converted = opsmith.from_numpy(array).to(getattr(opsmith, target)).numpy()
            np.testing.assert_array_equal(converted, array.astype(target), strict=True)


def test_float16_rounds_as_numpy_does():
    every = np.arange(2**16, dtype=np.uint16).view(np.float16)
    wide = opsmith.from_numpy(every).float().numpy()
    np.testing.assert_array_equal(wide, every.astype(np.float32))
    with np.errstate(all="ignore"):
        ties = (wide[:-1] + wide[1:]) / 2
        values = np.concatenate(
            [wide, ties, np.nextafter(ties, 0), np.float32([65519, 65520, 1e9])]
        )
        np.testing.assert_array_equal(
            opsmith.from_numpy(values).half().numpy(), values.astype(np.float16)
        )


def test_bfloat16_rounds_to_nearest_even():
    values = opsmith.tensor([1 + 2**-8, 1 + 3 * 2**-8, 1 + 2**-8 + 2**-20, 3.4e38])
    assert values.bfloat16().tolist() == [1, 1 + 2**-6, 1 + 2**-7, float("inf")]


def test_numbers_outside_a_dtype_compare_by_value():
    pixels = opsmith.tensor([0, 44, 255], dtype=opsmith.uint8)
    assert [(pixels < n).tolist() for n in (300, -1, 2**40)] == [
        [True] * 3,
        [False] * 3,
        [True] * 3,
    ]
    assert (opsmith.tensor([0.1], dtype=opsmith.float16) == 0.1).item()


@given(st.data())
def test_pointwise_ops_broadcast_over_any_strides(data):
    shape = data.draw(SHAPES)
    sizes = st.tuples(*(st.sampled_from([size, size, 1]) for size in shape))
    a, b = (data.draw(laid_out(data.draw(sizes)[data.draw(st.integers(0, 1)) :])) for _ in "ab")
    x, y = opsmith.from_numpy(a), opsmith.from_numpy(b)
    np.testing.assert_array_equal(
        opsmith.where(x < y, x * y, x - y).numpy(), np.where(a < b, a * b, a - b)
    )
    out = data.draw(laid_out(np.broadcast_shapes(a.shape, b.shape), ["float64"]))
    opsmith.add(x, y, out=opsmith.from_numpy(out))
    np.testing.assert_array_equal(out, a + b)


@given(SHAPES.flatmap(laid_out), st.data())
def test_reductions_and_copies_over_any_strides(array, data):
    x = opsmith.from_numpy(array)
    np.testing.assert_array_equal(x.contiguous().numpy(), array)
    np.testing.assert_array_equal(x.reshape(-1 if array.size else 0).numpy(), array.reshape(-1))
    dims = (
        tuple(data.draw(st.sets(st.integers(0, array.ndim - 1), min_size=1)))
        if array.ndim
        else None
    )
    np.testing.assert_array_equal(x.sum(dims).numpy(), array.sum(dims))
    np.testing.assert_array_equal(x.any(dims, True).numpy(), array.any(dims, keepdims=True))
    if array.size:
        np.testing.assert_array_equal(x.amax(dims or ()).numpy(), array.max(dims))


@given(st.data())
def test_overlapping_operands_give_numpys_answer(data):
    def window():
        top, left, turned = data.draw(
            st.tuples(st.integers(0, 2), st.integers(0, 2), st.booleans())
        )
        return lambda m: (m.T if turned else m)[top : top + 20, left : left + 20]

    target, source = window(), window()
    write = data.draw(st.sampled_from([operator.iadd, lambda a, b: operator.setitem(a, ..., b)]))
    expected = np.arange(22.0 * 22).reshape(22, 22)
    actual = expected.copy()
    write(target(expected), source(expected))
    # Two storages over one array, so only addresses can show the overlap.
    write(target(opsmith.from_numpy(actual)), source(opsmith.from_numpy(actual)))
    np.testing.assert_array_equal(actual, expected)


def test_a_product_may_be_written_over_its_operand():
    x = opsmith.tensor([[1.0, 2.0], [3.0, 4.0]])
    assert opsmith.mm(x, x, out=x).tolist() == [[7, 10], [15, 22]]


def test_unwritable_targets_are_refused():
    frozen = np.zeros(4, np.float32)
    frozen.flags.writeable = False
    for target, message in [
        (opsmith.from_numpy(frozen), "read-only"),
        (opsmith.zeros(1).expand(4), "single memory location"),
    ]:
        for write in (
            lambda x: x.add_(1),
            lambda x: x.copy_(opsmith.ones(4)),
            lambda x: opsmith.exp(x, out=x),
            lambda x: x.uniform_(),
        ):
            with pytest.raises(RuntimeError, match=message):
                write(target)
        assert target.tolist() == [0] * 4
    with pytest.raises(RuntimeError, match="shares its memory"):
        opsmith.neg(opsmith.ones(3), out=opsmith.zeros(2, 2)[0])


@pytest.mark.parametrize(
    ("mistake", "kind", "message"),
    [
        (lambda x: x + opsmith.ones(4), RuntimeError, r"add: shapes \[2, 3\] and \[4\]"),
        (lambda x: x @ x, RuntimeError, r"matmul: .* \[2, 3\] and \[2, 3\]"),
        (lambda x: x.mm(x.t().double()), RuntimeError, "mm: .* float32 and float64"),
        (lambda x: x.sum(2), IndexError, r"sum: .* \[-2, 1\], but got 2"),
        (lambda x: x.sum((0, -2)), RuntimeError, "sum: dim 0 appears more than once"),
        (lambda x: x.view(4), RuntimeError, r"view: shape \[4\] is invalid for input of size 6"),
        (lambda x: x.t().view(6), RuntimeError, "view: .* use reshape"),
        (lambda x: x[2], IndexError, "index 2 is out of bounds"),
        (lambda x: x.item(), RuntimeError, "item: .* 6 elements"),
        (lambda x: x.long().add_(0.5), RuntimeError, "add_: result type float32 can't be cast"),
        (lambda x: x.long().add(x.long(), alpha=0.5), RuntimeError, "add: .* integer, got 0.5"),
        (lambda x: x & x, NotImplementedError, "bitwise_and: .* float32"),
        (lambda x: x + x.to("meta"), RuntimeError, "add: .* cpu and meta"),
        (lambda x: x.to("cuda:99"), RuntimeError, "cuda:99"),
        (lambda x: x.mm(None), TypeError, r"mm\(\): argument 'mat2' must be Tensor, not NoneType"),
        (lambda x: x.unsqueeze(1.5), TypeError, "argument 'dim' must be int, not float"),
        (lambda x: x.sum(dims=0), TypeError, r"sum\(\) .* got \(dims=int\)"),
        (lambda x: x.exp(1), TypeError, r"^exp\(\) "),
        (lambda x: x + "1", TypeError, "unsupported operand"),
        (lambda x: x.byte().fill_(300), RuntimeError, "300 cannot be converted to uint8"),
        (lambda x: opsmith.tensor([[1], [1, 2]]), ValueError, "length 1 at dim 1, got 2"),
        (lambda x: opsmith.zeros(3, -2), RuntimeError, "zeros: negative dimension -2"),
        (lambda x: opsmith.ones([2**16] * 4), RuntimeError, "overflows"),
        (lambda x: opsmith.ones([1] * 65), RuntimeError, "at most 64 dimensions"),
        (lambda x: opsmith.empty(2**58, dtype=opsmith.uint8), RuntimeError, "not enough memory"),
        (lambda x: x.view(2**62 + 1, 4), RuntimeError, "overflows"),
        (lambda x: x.as_strided((2, 3), (4, 1)), RuntimeError, "out of bounds"),
        (lambda x: opsmith.set_num_threads(0), RuntimeError, "got 0"),
    ],
)
def test_a_mistake_names_the_op_and_the_values(mistake, kind, message):
    with pytest.raises(kind, match=message):
        mistake(opsmith.ones(2, 3))


def test_a_sum_of_bools_as_bool_does_not_wrap():
    assert opsmith.ones(256, dtype=opsmith.bool).sum(dtype=opsmith.bool).item() is True


def test_long_float32_sums_stay_accurate():
    count = 2**24 + 2**20
    tenths = opsmith.full((1,), 0.1).expand(count, 8)
    for total in (tenths.sum() / 8, tenths[:, 0].contiguous().sum(), tenths.mean(0)[3] * count):
        assert total.item() == pytest.approx(count * float(np.float32(0.1)), rel=2e-6)


@pytest.mark.threads
def test_results_do_not_depend_on_the_thread_count():
    x = opsmith.from_numpy(np.random.default_rng(0).standard_normal((700, 901), np.float32))
    previous, results = opsmith.get_num_threads(), []
    try:
        for count in (1, 2, 5):
            opsmith.set_num_threads(count)
            results.append([x.sum(), x.sum(0), x.sum(1), x.exp(), x.t() * x[0, :700], x @ x.t()])
    finally:
        opsmith.set_num_threads(previous)
    assert_same(results[1] + results[2], results[0] * 2, 0)


def test_import_loads_nothing_slow():
    code = (
        "import sys; before = set(sys.modules); import opsmith; print(*set(sys.modules) - before)"
    )
    loaded = set(python(code).stdout.split())
    assert "opsmith" in loaded
    assert not loaded & {"numpy", "typing", "inspect", "dataclasses", "collections", "opsmith.nn"}


def test_an_unknown_instruction_set_is_an_error_at_import():
    assert "OPSMITH_CPU_ISA is 'sse9'" in python("import opsmith", OPSMITH_CPU_ISA="sse9").stderr


@pytest.mark.parametrize("isa", ISAS[: ISAS.index(opsmith.get_cpu_isa())])
def test_kernels_pass_under_each_older_instruction_set(isa):
    files = ("samples", "gemm", "accuracy", "optim", "convolution", "packed_convolution", "pooling")
    tests = [str(Path(__file__).with_name(f"test_{name}.py")) for name in files]
    code = "import sys, pytest; sys.exit(pytest.main(sys.argv[1:]))"
    done = python(code, "-qx", "-p", "no:cacheprovider", *tests, OPSMITH_CPU_ISA=isa)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]


def test_a_long_chain_of_shared_arrays_is_freed_without_recursion():
    code = """
import opsmith
x = opsmith.ones(1)
for _ in range(100_000):
    x = opsmith.from_numpy(x.numpy())
del x
"""
    assert python(code).returncode == 0


def test_all_and_any_over_no_dims_reduce_nothing():
    x = opsmith.tensor([0, 2])
    assert x.all(dim=()).tolist() == x.any(dim=()).tolist() == [False, True]


def test_tensor_takes_new_methods_and_refuses_a_protocol_it_lacks(monkeypatch):
    monkeypatch.setattr(opsmith.Tensor, "twice", lambda x: x * 2, raising=False)
    assert opsmith.ones(1).twice().item() == 2
    with pytest.raises(NotImplementedError, match="__torch_function__"):
        type("Logged", (opsmith.Tensor,), {"__torch_function__": None})


def test_size_holds_ints():
    assert repr(opsmith.Size([opsmith.tensor(2), np.int8(3)]) * 2) == "opsmith.Size([2, 3, 2, 3])"
    with pytest.raises(TypeError, match="must be int"):
        opsmith.Size([1.5])


@pytest.mark.parametrize("name", ["SGD", "Adam"])
def test_a_step_keeps_an_infinite_parameter(name):
    logits = opsmith.tensor([0, -np.inf], requires_grad=True)
    logits.softmax(0)[0].backward()
    getattr(opsmith.optim, name)([logits]).step()
    assert logits.tolist() == [0, -np.inf]


def test_positions_past_two_billion():
    count = 2**31 + 2**16
    x = opsmith.from_numpy(np.zeros(count, np.uint8))  # Pages that are only read take no memory.
    x[count - 3] = 7
    assert x[opsmith.tensor([count - 3, count - 3 - 2**31])].tolist() == [7, 0]
    assert (x.argmax().item(), x.view(-1, 2**16).amax(1)[-2:].tolist()) == (count - 3, [0, 7])


@pytest.mark.parametrize("alpha", [1e308, -1e308, 2.0**63, float("nan")])
def test_an_integer_op_refuses_a_scalar_beyond_its_range(alpha):
    with pytest.raises(RuntimeError, match=r"add: .* must be an integer"):
        opsmith.add(opsmith.arange(3), 1, alpha=alpha)
