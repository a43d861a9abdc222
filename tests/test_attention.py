"""Attention across several tiles, and its edges and errors."""

import numpy as np
import pytest

import opsmith
from opsmith.nn import functional as F

attend = F.scaled_dot_product_attention

# The shapes of query, key, value and a float mask, and options.
CASES = {
    "tiles": ([(2, 101, 17), (2, 300, 17), (2, 300, 9)], {}),
    "bands": ([(10, 420, 4), (10, 270, 4), (10, 270, 4)], {"is_causal": True}),
    "causal-tall": ([(1, 530, 8), (1, 290, 8), (1, 290, 8)], {"is_causal": True}),
    "causal-wide": ([(2, 60, 8), (2, 290, 8), (2, 290, 8)], {"is_causal": True, "scale": 2.0}),
    "one-query": ([(2, 3, 1, 32), (2, 3, 600, 32), (2, 3, 600, 32)], {}),
    "one-feature": ([(2, 20, 1), (2, 30, 1), (2, 30, 1)], {}),
    "shared-mask": ([(2, 3, 100, 8), (2, 3, 260, 8), (2, 3, 260, 8), (3, 100, 260)], {}),
    "mask-of-keys": ([(2, 3, 100, 8), (2, 3, 260, 8), (2, 3, 260, 8), (2, 1, 1, 260)], {}),
    "broadcast": ([(3, 50, 8), (2, 1, 70, 8), (2, 3, 70, 5)], {}),
    "grouped": ([(2, 12, 50, 8), (2, 4, 70, 8), (2, 6, 70, 8)], {"enable_gqa": True}),
    "few-queries": ([(2, 4, 16), (2, 270, 16), (2, 270, 70), (4, 1)], {}),
    "short": ([(3, 21, 32), (3, 21, 32), (3, 21, 83), (21, 21)], {}),
    "very-wide": ([(1, 30, 520), (1, 9, 520), (1, 9, 3)], {"is_causal": True}),
    "no-keys": ([(2, 3, 4), (2, 0, 4), (2, 0, 5)], {}),
}


def draw(shapes, dtype="float32"):
    rng = np.random.default_rng(0)
    return [rng.standard_normal(shape).astype(dtype) for shape in shapes]


def result_and_gradients(lib, arrays, options, create_graph=False):
    tensors = [lib.from_numpy(array) for array in arrays]
    leaves = [x.requires_grad_() for x in tensors if x.dtype != lib.bool]
    result = lib.nn.functional.scaled_dot_product_attention(*tensors, **options)
    seed = lib.from_numpy(draw([tuple(result.shape)], arrays[0].dtype)[0])
    grads = lib.autograd.grad(
        result, leaves, seed, create_graph=create_graph, materialize_grads=True
    )
    return [x.detach().numpy() for x in (result, *grads)]


def assert_close(got, want, tolerance):
    for actual, expected in zip(got, want, strict=True):
        scale = abs(expected).max(initial=1)
        np.testing.assert_allclose(actual, expected, rtol=0, atol=tolerance * scale)


@pytest.mark.parametrize(("dtype", "tolerance"), [("float32", 1e-5), ("float64", 1e-12)])
@pytest.mark.parametrize("case", CASES)
def test_matches_pytorch(torch, case, dtype, tolerance):
    shapes, options = CASES[case]
    arrays = draw(shapes, dtype)
    want = result_and_gradients(torch, [x.astype("float64") for x in arrays], options)
    assert_close(result_and_gradients(opsmith, arrays, options), want, tolerance)


@pytest.mark.parametrize("case", CASES)
def test_tiled_gradients_match_those_in_plain_ops(case):
    shapes, options = CASES[case]
    arrays = draw(shapes, "float64")
    plain = result_and_gradients(opsmith, arrays, options, create_graph=True)
    assert_close(result_and_gradients(opsmith, arrays, options), plain, 1e-12)


@pytest.mark.parametrize("case", CASES)
@pytest.mark.threads
def test_thread_count_does_not_change_the_bits(case):
    shapes, options = CASES[case]
    before, results = opsmith.get_num_threads(), []
    try:
        for threads in (1, 3):
            opsmith.set_num_threads(threads)
            results.append(result_and_gradients(opsmith, draw(shapes), options))
    finally:
        opsmith.set_num_threads(before)
    assert all(map(np.array_equal, *results))


@pytest.mark.parametrize("order", "CF")
def test_a_query_that_sees_nothing_gives_zeros(torch, order):
    allowed = np.array(np.random.default_rng(1).random((4, 600)) < 0.5, order=order)
    allowed[1, :-2] = allowed[2] = False
    arrays = [*draw([(4, 8), (600, 8), (600, 8)]), allowed]
    got = result_and_gradients(opsmith, arrays, {})
    assert not got[0][2].any()
    assert not got[1][2].any()
    assert_close(got, result_and_gradients(torch, arrays, {}), 1e-5)


@pytest.mark.parametrize("keys", [5, 21])
def test_bool_masks_on_short_rows(torch, keys):
    allowed = np.random.default_rng(2).random((2, 1, 9, keys)) < 0.7
    arrays = [*draw([(2, 3, 9, 8), (2, 3, keys, 8), (2, 3, keys, 8)]), allowed]
    got = result_and_gradients(opsmith, arrays, {})
    assert_close(got, result_and_gradients(torch, arrays, {}), 1e-5)


@pytest.mark.parametrize("order", [(0, 2, 1, 3), (1, 2, 0, 3), (3, 2, 1, 0)])
def test_heads_cut_from_rows_join_again_without_a_copy(torch, order):
    arrays = [x.transpose(order) for x in draw([(7, 30, 3, 10)] * 3)]
    got = result_and_gradients(opsmith, arrays, {"is_causal": True})
    assert_close(got, result_and_gradients(torch, arrays, {"is_causal": True}), 1e-5)
    like = arrays[0] if order[-1] == 3 else np.ascontiguousarray(arrays[0])
    assert {x.strides for x in got} == {like.strides}


def test_a_row_of_the_lowest_float_attends_evenly_in_both_passes():
    mask = np.full((1, 4), np.finfo("float32").min)
    _, _, _, of_value, _ = result_and_gradients(
        opsmith, [*draw([(1, 2), (4, 2), (4, 3)]), mask], {}
    )
    np.testing.assert_allclose(of_value, np.tile(draw([(1, 3)])[0] / 4, (4, 1)))


@pytest.mark.parametrize("position", [0, 299])
def test_nan_reaches_only_the_queries_that_see_it(position):
    query, key, value = draw([(300, 4)] * 3)
    key[position, 1] = np.nan
    result = attend(*map(opsmith.from_numpy, (query, key, value)), is_causal=True).numpy()
    assert np.isnan(result).any(1).tolist() == [i >= position for i in range(300)]


def test_float16_rounds_once_in_both_passes():
    arrays = [5 * x for x in draw([(3, 8), (6, 8), (6, 8)], "float16")]
    results = []
    for dtype in (opsmith.float16, opsmith.float32):
        leaves = [opsmith.from_numpy(x).to(dtype).requires_grad_() for x in arrays]
        result = attend(*leaves, scale=0.05)
        assert result.dtype == dtype
        grads = opsmith.autograd.grad(result.sum(), leaves)
        results.append([x.to(opsmith.float16).tolist() for x in (result, *grads)])
    assert results[0] == results[1]


def test_dropout_drops_weights_and_scales_the_rest():
    x, identity = opsmith.zeros(100, 1), opsmith.from_numpy(np.eye(100, dtype="float32"))
    allowed = opsmith.arange(100).unsqueeze(1) > 0
    weights = attend(x, x, identity, allowed, dropout_p=0.75).numpy()
    assert not weights[0].any()
    np.testing.assert_allclose(np.unique(weights), [0, 0.04], rtol=1e-6)
    assert abs((weights > 0).mean() - 0.25) < 0.02


@pytest.mark.parametrize(
    ("shapes", "options", "message"),
    [
        ([(3,), (3,), (3,)], {}, "expected shapes"),
        ([(2, 3), (4, 2), (4, 3)], {}, r"got \[2, 3\], \[4, 2\] and \[4, 3\]"),
        ([(2, 3), (4, 3), (5, 3)], {}, "expected shapes"),
        ([(4, 2, 3), (2, 4, 3), (2, 4, 3)], {}, ""),
        ([(4, 2, 3), (3, 4, 3), (3, 4, 3)], {"enable_gqa": True}, "must divide"),
        ([(4, 2, 3), (0, 4, 3), (0, 4, 3)], {"enable_gqa": True}, "must divide"),
        ([(2, 3), (4, 3), (4, 3), (2, 3)], {}, "does not broadcast"),
        ([(2, 3)] * 3, {"attn_mask": opsmith.ones(2, 2, dtype=opsmith.int64)}, "int64"),
        ([(2, 3)] * 3, {"dropout_p": 1.5}, "between 0 and 1"),
    ],
)
def test_bad_arguments_are_named(shapes, options, message):
    with pytest.raises(RuntimeError, match=f"scaled_dot_product_attention: .*{message}"):
        attend(*map(opsmith.ones, shapes), **options)
