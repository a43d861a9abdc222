"""The matrix product against NumPy in float64, at shapes and strides that reach each kernel."""

import numpy as np
import pytest

import opsmith

# (m, n, k), by the path that they take when the layouts allow it.
SHAPES = {
    "empty": [(0, 5, 3), (4, 0, 3), (4, 5, 0)],
    "plain": [(1, 1, 1), (2, 2, 2), (1, 1, 15)],
    "tiny": [(m, n, 5) for m in (1, 2, 3, 7, 12) for n in (3, 8, 13, 16, 61)],
    "tiles": [(13, 17, 9), (25, 67, 70), (1, 135, 11), (2, 97, 13), (64, 64, 64), (50, 200, 33)],
    "narrow": [(70, 1, 9), (40, 3, 30), (33, 15, 130)],
    "dots": [(1, 1, 77), (1, 9, 16), (4, 7, 67), (7, 31, 130), (24, 25, 401), (50, 5, 1700)],
    "stream": [(1, 4200, 19), (2, 300, 131), (8, 130, 300)],
    "blocks": [(26, 530, 520), (110, 40, 600), (199, 20, 300)],
    "panels": [(12, 1030, 65), (25, 131, 1031), (13, 256, 256)],
    "runs": [(1, 1, 40_003), (16, 17, 5000), (3, 5, 16_384)],
}
LAYOUTS = ("rows", "columns", "gaps", "expanded")
DTYPES = ("float32", "float64")


def operand(rng, shape, layout, dtype):
    """A tensor and its values in float64."""
    *batch, rows, columns = shape

    def draw(*sizes):
        return opsmith.from_numpy(rng.random((*batch, *sizes), dtype) - 0.5)

    if layout == "rows":
        tensor = draw(rows, columns)
    elif layout == "columns":
        tensor = draw(columns, rows).transpose(-1, -2)
    elif layout == "gaps":
        tensor = draw(rows, 2 * columns + 1)[..., 1::2]
    else:
        tensor = (draw(1, columns) if rng.random() < 0.5 else draw(rows, 1)).expand(shape)
    return tensor, tensor.numpy().astype("float64")


def reference(a, b):
    """`a @ b` without NumPy's BLAS, whose threads spin for seconds on a busy machine."""
    return np.einsum("...ik,...jk", a.copy(), b.swapaxes(-1, -2).copy())


@pytest.fixture
def check():
    """Compares a product with `want`, and its bits on one thread with those on two."""
    before = opsmith.get_num_threads()

    def compare(product, operands, want, k, **scalars):
        opsmith.set_num_threads(1)
        alone = product(*operands, **scalars).numpy()
        opsmith.set_num_threads(2)
        assert alone.tobytes() == product(*operands, **scalars).numpy().tobytes()
        assert alone.shape == want.shape
        finite = np.isfinite(want)
        assert np.array_equal(alone[~finite], want[~finite], equal_nan=True)
        error = abs(alone[finite] - want[finite]).max(initial=0)
        scale = abs(want[finite]).max(initial=1)
        assert error <= 4 * np.finfo(alone.dtype).eps * (k + 4) ** 0.5 * scale, [
            (x.shape, x.stride()) for x in operands
        ]

    yield compare
    opsmith.set_num_threads(before)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("path", SHAPES)
@pytest.mark.threads
def test_mm_in_every_pair_of_layouts(check, path, dtype):
    rng = np.random.default_rng(0)
    for m, n, k in SHAPES[path]:
        lefts = [operand(rng, (m, k), layout, dtype) for layout in LAYOUTS]
        for b, exact_b in (operand(rng, (k, n), layout, dtype) for layout in LAYOUTS):
            for a, exact_a in lefts:
                check(opsmith.mm, (a, b), reference(exact_a, exact_b), k)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("path", SHAPES)
def test_addmm_with_every_layout_of_addend(check, path, dtype):
    rng = np.random.default_rng(1)
    for m, n, k in SHAPES[path]:
        for layout in LAYOUTS:
            a, exact_a = operand(rng, (m, k), rng.choice(LAYOUTS[:2]), dtype)
            b, exact_b = operand(rng, (k, n), rng.choice(LAYOUTS[:2]), dtype)
            c, exact_c = operand(rng, (m, n), layout, dtype)
            alpha, beta = rng.choice([1, -0.5, 2], 2).tolist()
            want = alpha * reference(exact_a, exact_b) + beta * exact_c
            check(opsmith.addmm, (c, a, b), want, k, alpha=alpha, beta=beta)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(
    "shape", [(0, 3, 4, 5), (5, 2, 3, 4), (9, 40, 50, 60), (3, 90, 130, 70), (3, 16, 16, 2100)]
)
@pytest.mark.threads
def test_bmm(check, shape, dtype):
    rng = np.random.default_rng(2)
    batch, m, n, k = shape
    for left, right in zip(LAYOUTS, rng.permutation(LAYOUTS), strict=True):
        a, exact_a = operand(rng, (batch, m, k), left, dtype)
        b, exact_b = operand(rng, (batch, k, n), right, dtype)
        check(opsmith.bmm, (a, b), reference(exact_a, exact_b), k)
        check(opsmith.bmm, (a, b[:1].expand(b.shape)), reference(exact_a, exact_b[:1]), k)


@pytest.mark.parametrize("path", list(SHAPES)[1:])
def test_nan_and_infinity_stay_in_their_row_and_column(check, path):
    rng = np.random.default_rng(3)
    for m, n, k in SHAPES[path]:
        for left, right in [("rows", "rows"), ("rows", "columns"), ("columns", "rows")]:
            a, exact_a = operand(rng, (m, k), left, "float32")
            b, exact_b = operand(rng, (k, n), right, "float32")
            want = reference(exact_a, exact_b)
            # The last elements are those that overlapping vectors read twice.
            b[-1, -1] = np.inf
            want[:, -1] = exact_a[:, -1] * np.inf
            if m > 1:
                a[m // 2, k // 2] = want[m // 2] = np.nan
            check(opsmith.mm, (a, b), want, k)


@pytest.mark.parametrize("path", SHAPES)
def test_a_beta_of_zero_does_not_read_the_addend(check, path):
    m, n, k = SHAPES[path][-1]
    operands = opsmith.full((m, n), np.nan), opsmith.ones(m, k), opsmith.ones(k, n)
    check(opsmith.addmm, operands, np.full((m, n), k), k, beta=0)


@pytest.mark.parametrize(("m", "n", "k"), SHAPES["panels"])
@pytest.mark.threads
def test_linear_with_a_bias_and_large_weights(check, m, n, k):
    rng = np.random.default_rng(4)
    a, exact_a = operand(rng, (m, k), "rows", "float32")
    weight, exact_weight = operand(rng, (n, k), "rows", "float32")
    bias, exact_bias = operand(rng, (1, n), "rows", "float32")
    want = reference(exact_a, exact_weight.T) + exact_bias
    check(opsmith.nn.functional.linear, (a, weight, bias[0]), want, k)


def test_a_long_float32_sum_does_not_stall():
    k = 2**24 + 2**20
    ones = opsmith.ones(1, 1).expand(1, k)
    assert opsmith.mm(ones, ones.t()).item() == k
