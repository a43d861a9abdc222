"""The fast paths of copies and reductions for transposed operands and short rows, against NumPy."""

import itertools

import numpy as np
import pytest

import opsmith

RNG = np.random.default_rng(0)


@pytest.mark.parametrize("dtype", ["uint8", "int16", "float32", "float64"])
@pytest.mark.parametrize(
    "shape",
    [
        (2, 2),
        (17, 33),
        (129, 259),
        (3, 9001),
        (16, 1100),
        (700, 2, 3),
        (2, 67, 13, 11),
        (3, 1, 70, 5),
    ],
)
def test_permuted_copies(dtype, shape):
    array = RNG.integers(0, 250, shape).astype(dtype)
    for order in itertools.permutations(range(len(shape))):
        for part in (..., (..., slice(1, None))):
            source, expected = opsmith.from_numpy(array)[part], array[part].transpose(order)
            assert np.array_equal(source.permute(order).contiguous().numpy(), expected)
            assert np.array_equal(
                (source.permute(order).contiguous() - source.permute(order)).numpy(), 0 * expected
            )
            around = opsmith.zeros([size + 1 for size in expected.shape], dtype=source.dtype)
            around[(slice(1, None),) * len(shape)] = source.permute(order)
            assert np.array_equal(around.numpy(), np.pad(expected, (1, 0)))


@pytest.mark.parametrize("width", [2, 3, 7, 10, 63, 64])
@pytest.mark.parametrize("rows", [1, 5, 128, 129, 2048, 4111])
def test_short_rows(rows, width):
    array = RNG.integers(-9, 9, (3, rows, width + 1)).astype(np.float32)
    whole = opsmith.from_numpy(array)
    a, x = array[..., 1:], whole[..., 1:]
    assert np.array_equal(x.double().numpy(), a)
    assert np.array_equal((x - x[0, 0]).numpy(), a - a[0, 0])
    assert np.array_equal((x * x[..., :1]).numpy(), a * a[..., :1])
    assert np.array_equal(opsmith.cat([x.clone(), whole], 2).numpy(), np.concatenate([a, array], 2))
    for dims in (0, 1, 2, (0, 1), (1, 2), (0, 2)):
        assert np.array_equal(x.contiguous().sum(dims).numpy(), a.sum(dims))
        assert np.array_equal(x.long().amin(dims).numpy(), a.min(dims))
    expected = array.copy()
    expected[..., 1:] += 1
    x += 1
    assert np.array_equal(array, expected)


@pytest.mark.parametrize(
    "options", [{}, {"mode": "linear"}, {"mode": "linear", "align_corners": True}]
)
@pytest.mark.parametrize(("length", "size"), [(1, 1100), (700, 1500), (3001, 1024), (1024, 1024)])
def test_long_rows_interpolate_as_in_pytorch(torch, options, length, size):
    array = RNG.standard_normal((1, 3, length), np.float32)
    ours = opsmith.nn.functional.interpolate(opsmith.from_numpy(array), size, **options)
    wide = torch.from_numpy(array).double() if options else torch.from_numpy(array)
    expected = torch.nn.functional.interpolate(wide, size, **options)
    np.testing.assert_allclose(ours.numpy(), expected.numpy(), atol=1e-6)


@pytest.mark.parametrize("width", [64, 65, 79, 531])
@pytest.mark.parametrize("dtype", ["float32", "float64", "int16"])
def test_the_ragged_end_of_a_broadcast_row_is_computed_once(width, dtype):
    rows = np.arange(5 * width).reshape(5, width).astype(dtype)
    column = np.arange(1, 6).reshape(5, 1).astype(dtype)
    x, y = opsmith.tensor(rows), opsmith.tensor(column)
    np.testing.assert_array_equal((x + y).numpy(), rows + column)
    np.testing.assert_array_equal((x > 60 * y).numpy(), rows > 60 * column)
    np.testing.assert_array_equal(x.add_(y).numpy(), rows + column)
    np.testing.assert_array_equal(opsmith.add(y, x, out=x).numpy(), rows + 2 * column)


@pytest.mark.parametrize("dtype", ["uint8", "int16", "float32", "float64"])
@pytest.mark.parametrize("seed", range(4))
def test_broadcasts_and_reductions_in_random_layouts(seed, dtype, four_threads):
    rng = np.random.default_rng(seed)
    for _ in range(40):
        rank = rng.integers(2, 5)
        shape = np.maximum(1, rng.choice([3e3, 9e4]) ** rng.dirichlet([0.6] * rank)).astype(int)
        array = rng.integers(0, 9, shape).astype(dtype)
        array = array[tuple(slice(None, None, rng.choice([1, 1, 1, 2, -1])) for _ in shape)]
        array = array.transpose(rng.permutation(rank)) if rng.random() < 0.5 else array
        other = rng.integers(0, 9, [rng.choice([1, size]) for size in array.shape]).astype(dtype)
        x, y = opsmith.from_numpy(array), opsmith.from_numpy(other)
        dims = tuple(rng.permutation(rank)[: rng.integers(1, rank)].tolist())
        assert np.array_equal(x.sum(dims).numpy(), array.sum(dims))
        assert np.array_equal(x.amax(dims, keepdim=True).numpy(), array.max(dims, keepdims=True))
        assert np.array_equal(y.expand_as(x).sum(dims).numpy(), (0 * array + other).sum(dims))
        assert np.array_equal(y.expand_as(x).contiguous().numpy(), 0 * array + other)
        assert np.array_equal((y * x).numpy(), other * array)
        expected = array + other
        assert np.array_equal(x.add_(y).numpy(), expected)


@pytest.mark.parametrize("dtype", ["uint8", "int16", "float32", "float64"])
@pytest.mark.parametrize("seed", range(3))
def test_picks_and_joins_with_tiny_sides(seed, dtype, four_threads):
    rng = np.random.default_rng(seed)
    for _ in range(40):
        shape = rng.permutation([rng.integers(300, 3000), *rng.integers(1, [4, 20])])
        array, dim = rng.integers(0, 9, shape).astype(dtype), int(rng.integers(3))
        places = rng.integers(0, shape[dim], shape)
        line = places.ravel()[: shape[dim] + 1]
        x, index = opsmith.from_numpy(array), opsmith.from_numpy(places)
        assert np.array_equal(x.gather(dim, index), np.take_along_axis(array, places, dim))
        assert np.array_equal(x.index_select(dim, opsmith.tensor(line)), array.take(line, dim))
        assert np.array_equal(opsmith.cat([x, x + 1], dim), np.concatenate([array, array + 1], dim))
        assert np.array_equal(x.argmax(dim), array.argmax(dim))
        assert np.array_equal(x.argmin(dim), array.argmin(dim))
        assert np.array_equal(
            x[..., ::3] * index[..., :1].char(), array[..., ::3] * places[..., :1].astype("int8")
        )


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("width", [1, 2, 3, 5, 16, 17, 40, 41, 257])
def test_short_rows_normalize_each_on_its_own(width, dtype):
    array = (RNG.standard_normal((37, width)) + 100 * np.arange(37)[:, None]).astype(dtype)
    array[5, 0] = np.nan
    wide, functional = array.astype("float64"), opsmith.nn.functional
    x = opsmith.from_numpy(array)
    centered = wide - wide.mean(1, keepdims=True)
    for ours, rows in ((functional.layer_norm, centered), (functional.rms_norm, wide)):
        expected = rows / np.sqrt((rows**2).mean(1, keepdims=True) + 0.1)
        np.testing.assert_allclose(ours(x, (width,), eps=0.1), expected, atol=2e-6)
