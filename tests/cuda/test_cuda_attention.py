"""Attention: rows of every width, masks, shared heads and chunks."""

from functools import partial

import pytest
from against_cpu import FLOATS, check, large, leaves, noise

import opsmith
from opsmith.nn.functional import scaled_dot_product_attention as attention


@pytest.mark.parametrize("keys", [1, 7, 33, 130, 1031])
@pytest.mark.parametrize("is_causal", [False, True])
def test_rows_of_every_width(keys, is_causal):
    inputs = leaves((2, 5, 4), (2, keys, 4), (2, keys, 3))
    check(partial(attention, is_causal=is_causal), *inputs)


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_every_dtype(dtype):
    inputs = leaves((2, 9, 8), (2, 11, 8), (2, 11, 5), (9, 11), dtype=dtype)
    check(attention, *inputs)
    check(attention, *inputs[:3], noise(2, 1, 11))


@pytest.mark.parametrize("workspace", [3500, 900])
@pytest.mark.parametrize("mask", [(2, 2, 9, 11), (9, 11), (2, 1, 1, 11), (9, 1), ()], ids=str)
def test_masks_and_their_gradients_in_chunks(mask, workspace, monkeypatch):
    monkeypatch.setenv("OPSMITH_CUDA_WORKSPACE", str(workspace))
    inputs = leaves((2, 2, 9, 4), (2, 2, 11, 4), (2, 2, 11, 5), mask)
    check(partial(attention, is_causal=len(mask) == 4), *inputs)


def test_queries_that_see_nothing_or_a_nan():
    query, key, value = leaves((6, 4), (10, 4), (10, 3))
    mask = noise(10, 6, dtype=opsmith.bool).T
    mask[2] = False
    check(attention, query, key, value, mask)
    query = query.detach().clone()
    query[4, 1] = opsmith.nan
    check(attention, query, key.detach(), value.detach(), mask)


def test_heads_that_are_shared_broadcast_or_interleaved():
    check(partial(attention, enable_gqa=True), *leaves((2, 6, 5, 4), (2, 2, 7, 4), (1, 3, 7, 3)))
    check(attention, *leaves((5, 4), (2, 1, 7, 4), (3, 7, 3)))
    check(lambda x: attention(*x.permute(2, 0, 3, 1, 4)).sum(), *leaves((2, 6, 3, 2, 4)))


def test_only_some_gradients():
    for wanted in range(3):
        inputs = [x.detach() for x in leaves((2, 5, 4), (2, 7, 4), (2, 7, 3))]
        inputs[wanted].requires_grad_()
        check(attention, *inputs)


@pytest.mark.parametrize("dtype", [opsmith.float32, opsmith.float16], ids=str)
def test_long_causal_sequences_through_cublas(dtype):
    inputs = leaves(*[(1, large(2100, 270), 16)] * 3, dtype=dtype)
    check(partial(attention, is_causal=True), *inputs)


def test_empty():
    check(attention, *leaves((2, 3, 4), (2, 0, 4), (2, 0, 5)))
    check(attention, *leaves((2, 3, 0), (2, 6, 0), (2, 6, 5)))
    check(attention, *leaves((2, 3, 4), (2, 6, 4), (2, 6, 0)))
    check(attention, *leaves((0, 3, 4), (1, 6, 4), (1, 6, 5)))
