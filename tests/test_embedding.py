"""Embeddings, bags of them, and one_hot."""

import numpy as np
import pytest
from samples import assert_same

import opsmith
from opsmith.nn import functional as F


@pytest.mark.parametrize("mode", [None, "sum", "mean", "max"])
def test_large_lookups_match_pytorch_on_several_threads(torch, four_threads, mode):
    rng = np.random.default_rng(0)
    table, indices = rng.standard_normal((500, 67)), rng.integers(0, 500, (300, 20))

    def run(lib):
        weight, rows = lib.from_numpy(table).requires_grad_(), lib.from_numpy(indices)
        if mode:
            result = lib.nn.functional.embedding_bag(rows, weight, mode=mode, padding_idx=3)
        else:
            result = lib.nn.functional.embedding(rows, weight, 3, scale_grad_by_freq=True)
        return result, *lib.autograd.grad(result.sin().sum(), weight)

    assert_same(run(opsmith), run(torch), 1e-10)


def test_a_bags_gradient_is_divided_by_each_rows_frequency():
    weight = opsmith.ones(4, 1, requires_grad=True)
    bags = F.embedding_bag(opsmith.tensor([[2, 2], [0, 2]]), weight, None, None, 2, True, "sum")
    bags.backward(opsmith.tensor([[3.0], [6.0]]))
    assert weight.grad.flatten().tolist() == pytest.approx([6, 0, 4, 0])


def test_max_norm_rescales_each_named_row_once_in_the_weight():
    weight = opsmith.tensor([[3.0, 4], [0.3, 0.4], [6, 8]], requires_grad=True)
    F.embedding(opsmith.tensor([0, 0, 1, 0, 0]), weight, max_norm=1).sum().backward()
    assert weight.flatten().tolist() == pytest.approx([0.6, 0.8, 0.3, 0.4, 6, 8])
    assert weight.grad[:, 0].tolist() == [4, 1, 0]


@pytest.mark.parametrize("mode", ["sum", "mean", "max"])
def test_empty_bags_give_zeros(mode):
    weight, nothing = opsmith.full((2, 3), float("nan")), opsmith.zeros(0, dtype=opsmith.int64)
    bags = F.embedding_bag(opsmith.tensor([1]), weight, opsmith.tensor([0, 0, 1]), mode=mode)
    assert bags[::2].tolist() == [[0] * 3] * 2
    assert bags[1].isnan().all()
    assert F.embedding_bag(nothing, weight, opsmith.tensor([0]), mode=mode).tolist() == [[0] * 3]
    assert F.embedding_bag(opsmith.tensor([1]), weight, nothing, mode=mode).shape == (0, 3)


def test_a_long_bag_is_summed_accurately():
    rows, weight = opsmith.zeros(1, 10**6, dtype=opsmith.int64), opsmith.full((1, 1), 0.1)
    assert F.embedding_bag(rows, weight, mode="sum").item() == pytest.approx(1e5, rel=1e-6)


@pytest.mark.parametrize("offsets", [[1, 2], [0, 2, 1], [0, 4], [0, -1]])
def test_bad_offsets(offsets):
    with pytest.raises(RuntimeError, match="offset"):
        F.embedding_bag(opsmith.tensor([0, 1, 0]), opsmith.ones(2, 3), opsmith.tensor(offsets))


@pytest.mark.parametrize("bad", [-1, 2])
def test_an_index_out_of_range(bad):
    rows, weight = opsmith.tensor([[0, bad]]), opsmith.ones(2, 3)
    with pytest.raises(IndexError, match=f"^embedding: index {bad} "):
        F.embedding(rows, weight, max_norm=1)
    with pytest.raises(RuntimeError, match=f"^embedding_bag: index {bad} "):
        F.embedding_bag(rows, weight, max_norm=1)
    assert (weight == 1).all()
    with pytest.raises(RuntimeError, match=f"class values .* got {bad}"):
        F.one_hot(rows, 2)


def test_sparse_gradients_are_refused():
    with pytest.raises(NotImplementedError, match="sparse"):
        F.embedding(opsmith.tensor([0]), opsmith.ones(2, 3), sparse=True)
