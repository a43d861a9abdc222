"""Gathering and scattering along one dim."""

import numpy as np
import pytest
from samples import assert_same

import opsmith

REDUCTIONS = ["sum", "prod", "mean", "amax", "amin"]
WRITES = {
    "scatter": (RuntimeError, lambda x, i: x.scatter_(0, i, opsmith.ones(3))),
    "scatter value": (RuntimeError, lambda x, i: x.scatter_(0, i, 1)),
    "scatter reduce": (RuntimeError, lambda x, i: x.scatter_(0, i, 1, reduce="add")),
    "scatter_add": (RuntimeError, lambda x, i: x.scatter_add_(0, i, opsmith.ones(3))),
    "scatter_reduce": (
        RuntimeError,
        lambda x, i: x.scatter_reduce_(0, i, opsmith.ones(3), "amax", include_self=False),
    ),
    "index_add": (IndexError, lambda x, i: x.index_add_(0, i, opsmith.ones(3))),
    "index_copy": (IndexError, lambda x, i: x.index_copy_(0, i, opsmith.ones(3))),
    "index_fill": (IndexError, lambda x, i: x.index_fill_(0, i, 1)),
    "index_put": (IndexError, lambda x, i: x.index_put_((i,), opsmith.ones(3), True)),
    "put": (IndexError, lambda x, i: x.put_(i, opsmith.ones(3))),
    "gather": (RuntimeError, lambda x, i: x.gather(0, i)),
    "index_select": (IndexError, lambda x, i: x.index_select(0, i)),
    "take": (IndexError, lambda x, i: x.take(i)),
    "take_along_dim": (RuntimeError, lambda x, i: x.take_along_dim(i, 0)),
}


@pytest.mark.parametrize("name", WRITES)
@pytest.mark.parametrize("bad", [4, -5, 2**63 - 1, -(2**63)])
def test_an_index_out_of_range_is_refused_before_anything_is_written(name, bad):
    error, op = WRITES[name]
    x = opsmith.zeros(4)
    with pytest.raises(error, match=f"index {bad} is out of bounds .* size 4"):
        op(x, opsmith.tensor([0, 1, bad]))
    assert x.tolist() == [0] * 4
    with pytest.raises(error, match="out of bounds"):
        op(opsmith.zeros(0), opsmith.tensor([0, 0, 0]))


def test_mismatched_shapes_and_dtypes_are_named():
    x, index = opsmith.zeros(2, 3), opsmith.zeros(3, 3, dtype=opsmith.int64)
    with pytest.raises(RuntimeError, match=r"gather: .*\[3, 3\].*\[2, 3\]"):
        x.gather(1, index)
    with pytest.raises(RuntimeError, match=r"scatter: .*\[3, 3\].*src.*\[2, 3\]"):
        x.scatter(0, index, x)
    with pytest.raises(RuntimeError, match=r"index_add: .*\[3, 3\].*got \[2, 3\]"):
        x.index_add(0, index[0], x)
    with pytest.raises(RuntimeError, match=r"int64 or int32 .*float32"):
        x.gather(1, x)
    with pytest.raises(RuntimeError, match="median"):
        x.scatter_reduce(0, index[:2], x, "median")


@pytest.mark.parametrize(
    ("shape", "dim"),
    [((70000,), 0), ((300, 400), 0), ((300, 400), 1), ((3, 50, 2, 300), 1), ((40000, 3), 0)],
)
def test_large_inputs_match_pytorch_on_several_threads(torch, four_threads, shape, dim):
    rng = np.random.default_rng(0)
    arrays = (
        rng.standard_normal(shape[::-1]).T,
        rng.standard_normal(shape),
        rng.integers(0, shape[dim], shape),
        rng.integers(0, shape[dim], shape[dim]),
    )

    def run(lib):
        x, src, index, rows = map(lib.from_numpy, arrays)
        return [
            x.gather(dim, index),
            x.scatter(dim, index, src),
            x.clone().scatter_add_(dim, index, src),
            src.index_select(dim, rows),
            src.index_add(dim, rows, src, alpha=2),
            x.index_fill(dim, rows - shape[dim], 7),
            *(x.scatter_reduce(dim, index, src, how, include_self=False) for how in REDUCTIONS),
        ]

    assert_same(run(opsmith), run(torch), 1e-12)


@pytest.mark.parametrize(
    ("dtype", "count"), [(opsmith.float32, 2**24 + 1024), (opsmith.float16, 4096)]
)
def test_a_long_sum_into_one_place_does_not_stall(dtype, count):
    index = opsmith.zeros(1, dtype=opsmith.int64).expand(count)
    x, ones = opsmith.zeros(1, dtype=dtype), opsmith.ones(1, dtype=dtype).expand(count)
    assert x.scatter_add(0, index, ones).item() == count
    assert x.index_add(0, index, ones).item() == count
    assert x.index_put((index,), ones, True).item() == count
    assert x[None].index_put((index, index), ones[0], True).item() == count


@pytest.mark.parametrize("how", ["amax", "amin"])
def test_extremes_keep_a_nan(how):
    src = opsmith.tensor([1, float("nan"), 2])
    assert opsmith.zeros(1).scatter_reduce(0, opsmith.tensor([0, 0, 0]), src, how).isnan()


def test_a_replaced_element_takes_no_share_of_a_tie():
    src = opsmith.ones(2, requires_grad=True)
    index = opsmith.tensor([0, 0])
    opsmith.ones(1).scatter_reduce(0, index, src, "amax", include_self=False).backward()
    assert src.grad.tolist() == [0.5, 0.5]


@pytest.mark.parametrize("include_self", [True, False])
def test_products_with_zeros_have_two_derivatives(include_self):
    x = opsmith.tensor([2, 0, 3, 0, 5], dtype=opsmith.float64, requires_grad=True)
    src = opsmith.tensor([0, 4, 0, 2, 0, 0, 3], dtype=opsmith.float64, requires_grad=True)
    index = opsmith.tensor([0, 0, 1, 1, 2, 2, 3])

    def product(x, src):
        return x.scatter_reduce(0, index, src, "prod", include_self=include_self)

    assert opsmith.autograd.gradcheck(product, (x, src))
    assert opsmith.autograd.gradgradcheck(product, (x, src))


def test_the_unused_part_of_src_gets_a_zero_gradient():
    src = opsmith.ones(2, 3, requires_grad=True)
    opsmith.zeros(2, 2).scatter_add(1, opsmith.tensor([[1, 0]]), src).sum().backward()
    assert src.grad.tolist() == [[1, 1, 0], [0, 0, 0]]


def test_operands_may_share_the_targets_memory():
    x = opsmith.tensor([2, 0, 3, 1])
    assert x.scatter_(0, x, x).tolist() == [0, 1, 2, 3]
    assert x.index_add_(0, opsmith.tensor([1, 2, 3]), x[:3]).tolist() == [0, 1, 3, 5]
