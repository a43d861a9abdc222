"""A test for each kind of fault that scripts/sweep has found."""

import pytest
from sweep import c_calls
from sweep.cases import BY_NAME

import opsmith
import opsmith.nn.functional as F


def call_c(name, *values):
    op = BY_NAME[name]
    return c_calls.call(
        op, "", {x.name: value for x, value in zip(op.arguments, values, strict=True)}
    )


@pytest.mark.parametrize(
    ("error", "message", "action"),
    [
        (OverflowError, r"dropout\(\): argument 'p'", lambda x: opsmith.dropout(x, 10**400, True)),
        (
            ValueError,
            r"gelu\(\): argument 'approximate'",
            lambda x: F.gelu(x, approximate="\ud800"),
        ),
        (RuntimeError, "ones_like: expected cpu", lambda x: opsmith.ones_like(x, device="gpu")),
        (RuntimeError, r"to\(\): argument 'device': expected cpu", lambda x: x.to("gpu")),
    ],
)
def test_a_failed_conversion_names_the_op(error, message, action):
    with pytest.raises(error, match=f"^{message}"):
        action(opsmith.ones(2))


@pytest.mark.parametrize("count", [2**30, 2**62])
def test_too_many_parts_are_refused_before_any_is_made(count):
    long, empty = opsmith.empty(count, 0), opsmith.empty(0)
    for action in (
        long.unbind,
        lambda: long.split(1),
        lambda: empty.chunk(count),
        lambda: empty.tensor_split(count),
    ):
        with pytest.raises(RuntimeError, match=f"at most 134217728 parts, got {count}"):
            action()


@pytest.mark.parametrize("rows", range(10))
def test_wrapped_diagonal_is_every_nth_element(rows):
    matrix = opsmith.zeros(3, rows).t()
    call_c("fill_diagonal_", matrix, 1, True)
    assert matrix.flatten().tolist() == [float(place % 4 == 0) for place in range(rows * 3)]


def test_wrapped_diagonal_takes_no_step_per_row():
    (result,) = call_c("fill_diagonal_", opsmith.empty(2**60, 0), 1, True)
    assert c_calls.describe(result) == ("float32", (2**60, 0))


def test_pooling_kernel_needs_its_indices_for_a_gradient():
    with pytest.raises(RuntimeError, match="_max_pool: the gradient needs the indices"):
        call_c("_max_pool", opsmith.ones(2, 6, requires_grad=True), [3], [2, 2, 0, 1], False)
