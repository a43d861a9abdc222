"""Edges and errors of einsum and the other products."""

import random

import numpy as np
import pytest

import opsmith
import opsmith.nn.functional as F


def test_random_equations_match_numpy():
    chooser, rng = random.Random(0), np.random.default_rng(0)
    for _ in range(500):
        sizes = {label: chooser.choice([0, 1, 2, 2, 3, 3, 4]) for label in "abcDE"}
        terms = [
            "".join(chooser.choices("abcDE", k=chooser.randint(0, 4)))
            for _ in range(chooser.randint(1, 4))
        ]
        labels = sorted(set("".join(terms)))
        result = "".join(chooser.sample(labels, chooser.randint(0, len(labels))))
        equation = ",".join(terms) + chooser.choice(["", f"->{result}"])
        arrays = [np.asarray(rng.integers(-3, 4, [sizes[x] for x in term])) for term in terms]
        got = opsmith.einsum(equation, *map(opsmith.tensor, arrays))
        np.testing.assert_array_equal(
            got.numpy(), np.einsum(equation, *arrays), equation, strict=True
        )


def test_einsum_takes_lists_of_ints_for_subscripts():
    a = opsmith.arange(6).view(2, 3)
    assert opsmith.einsum(a, [0, 1], a, [..., 1], [..., 0]).tolist() == [[5, 14], [14, 50]]
    assert opsmith.einsum(a, [30, 1]).tolist() == a.t().tolist()
    with pytest.raises(ValueError, match="got 52"):
        opsmith.einsum(a, [0, 52])


def test_einsum_of_one_operand_without_a_sum_is_a_view():
    x = opsmith.zeros(2, 2)
    opsmith.einsum("ii->i", x).fill_(1)
    assert x.tolist() == [[1, 0], [0, 1]]


def test_einsum_and_multi_dot_keep_intermediates_small():
    # From left to right, the first product would have more elements than an int64 can count.
    v = opsmith.empty(2**40, device="meta")
    assert opsmith.einsum("i,j,j->i", v, v, v).shape == v.shape
    assert opsmith.linalg.multi_dot([v[:, None], v[None], v]).shape == v.shape


@pytest.mark.parametrize(
    "equation",
    [
        "i",
        "ijk",
        "ii",
        "i1",
        "ij,j",
        "ij->k",
        "ij->ii",
        "i..",
        "......",
        "...ijk",
        "ij-",
        "ij->i->j",
    ],
)
def test_bad_equations_are_refused(equation):
    with pytest.raises(RuntimeError, match=r"^einsum"):
        opsmith.einsum(equation, opsmith.ones(2, 3))


@pytest.mark.parametrize("dims", [0, 1, 2, ([0, 1], [1, 0]), (0, -1)])
def test_tensordot_takes_dims_in_each_form(dims):
    a = np.arange(9).reshape(3, 3)
    for form in (dims, opsmith.tensor(dims)):
        got = opsmith.tensordot(opsmith.tensor(a), opsmith.tensor(a + 1), form)
        np.testing.assert_array_equal(got.numpy(), np.tensordot(a, a + 1, dims))


@pytest.mark.parametrize("dims", [-1, 3, 1, ([0, 0], [0, 0]), ([0], [])])
def test_tensordot_refuses_dims_that_do_not_pair_up(dims):
    with pytest.raises(RuntimeError, match=r"^tensordot"):
        opsmith.tensordot(opsmith.ones(2, 3), opsmith.ones(2, 3), dims)


def test_bilinear_over_more_rows_than_it_takes_at_once():
    rng = np.random.default_rng(0)
    a, b, w = rng.random((1100, 32)), rng.random((1100, 33)), rng.random((34, 32, 33))
    weight = opsmith.tensor(w, requires_grad=True)
    result = F.bilinear(opsmith.tensor(a), opsmith.tensor(b), weight)
    result.sum().backward()
    np.testing.assert_allclose(result.detach().numpy(), ((a @ w) * b).sum(-1).T)
    np.testing.assert_allclose(weight.grad.numpy(), np.broadcast_to(a.T @ b, w.shape))
