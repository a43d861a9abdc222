"""The distributions, tested statistically. Seeds are fixed, so a pass is not luck that may end."""

import itertools
import math

import numpy as np
import pytest

import opsmith
from opsmith.nn import functional as F

COUNT = 200_003
FLOATS = [opsmith.float32, opsmith.float64]


def normal_cdf(x):
    return (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2


CONTINUOUS = {
    "uniform": (lambda x: x.uniform_(-2, 3), lambda x: (x + 2) / 5),
    "normal": (lambda x: x.normal_(1, 2), lambda x: normal_cdf((x - 1) / 2)),
    "log_normal": (lambda x: x.log_normal_(1, 0.5), lambda x: normal_cdf((np.log(x) - 1) * 2)),
    "exponential": (lambda x: x.exponential_(3), lambda x: -np.expm1(-3 * x)),
    "cauchy": (lambda x: x.cauchy_(1, 2), lambda x: np.arctan((x - 1) / 2) / np.pi + 0.5),
    "normal of tensors": (
        lambda x: opsmith.normal(x.fill_(1), opsmith.full_like(x, 2)),
        lambda x: normal_cdf((x - 1) / 2),
    ),
}
DRAWS = [fill for fill, _ in CONTINUOUS.values()] + [
    lambda x: x.random_(1000),
    lambda x: x.geometric_(0.1),
    lambda x: x.bernoulli_(0.3),
    lambda x: x.fill_(0.3).bernoulli(),
    lambda x: F.dropout(x.fill_(1), 0.3),
    lambda x: opsmith.randperm(len(x)),
    lambda x: x.fill_(1)[:200_000].view(200, 1000).multinomial(9),
    lambda x: x.fill_(1)[:50].multinomial(len(x), True),
]


def assert_frequencies(draws, probabilities):
    """Pearson's test, failing five standard deviations out."""
    counts = np.bincount(np.asarray(draws, np.int64).ravel(), minlength=len(probabilities))
    expected = counts.sum() * np.array(probabilities) / np.sum(probabilities)
    possible = expected > 0
    assert not counts[~possible].any()
    freedom = possible.sum() - 1
    statistic = ((counts - expected)[possible] ** 2 / expected[possible]).sum()
    assert statistic < freedom + 5 * math.sqrt(2 * freedom) + 5


def philox(seed, counter):
    a, b, c, d, key0, key1 = counter % 2**32, counter >> 32, 0, 0, seed % 2**32, seed >> 32
    for _ in range(10):
        left, right = 0xD2511F53 * a, 0xCD9E8D57 * c
        a, b, c, d = right >> 32 ^ b ^ key0, right % 2**32, left >> 32 ^ d ^ key1, left % 2**32
        key0, key1 = (key0 + 0x9E3779B9) % 2**32, (key1 + 0xBB67AE85) % 2**32
    return a, b, c, d


def test_the_bits_are_philoxs_on_every_instruction_set():
    seed = 0x7EDCBA98_F6543210
    opsmith.manual_seed(seed)
    expected = [(word >> 8) / 2**24 for block in range(525) for word in philox(seed, block)]
    assert opsmith.rand(2100).tolist() == expected


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("name", CONTINUOUS)
def test_continuous_distributions(name, dtype):
    fill, cdf = CONTINUOUS[name]
    quantiles = cdf(fill(opsmith.empty(COUNT, dtype=dtype)).double().numpy())
    # Kolmogorov's distance, which exceeds this once in a thousand seeds.
    distance = np.abs(np.sort(quantiles) - np.linspace(0, 1, COUNT)).max()
    assert distance < 1.95 / math.sqrt(COUNT)
    cells = np.minimum(quantiles * 8, 7).astype(int)
    for lag in (1, 4, 16, 1024):  # Within a block, across blocks, a normal pair, across chunks.
        first = np.flatnonzero(np.arange(COUNT - lag) // lag % 2 == 0)
        assert_frequencies(cells[first] * 8 + cells[first + lag], [1] * 64)


def test_the_normal_tails_are_there():
    sizes = opsmith.randn(4_000_000).abs().numpy()
    edges = np.array([0, 2, 3, 3.5, 4, 4.5, np.inf])
    assert_frequencies(np.searchsorted(edges, sizes, "right") - 1, np.diff(normal_cdf(edges)))


@pytest.mark.parametrize("draw", DRAWS)
def test_values_depend_on_the_seed_and_not_on_the_threads(four_threads, draw):
    def run(seed):
        opsmith.manual_seed(seed)
        return draw(opsmith.empty(COUNT)).numpy(), opsmith.rand(()).item()

    (threaded, after), (other, _) = run(5), run(6)
    opsmith.set_num_threads(1)
    serial, serial_after = run(5)
    assert np.array_equal(threaded, serial)
    assert after == serial_after
    assert not np.array_equal(threaded, other)


def test_a_generator_has_a_stream_of_its_own():
    expected = opsmith.randn(50).tolist()
    opsmith.manual_seed(0)
    generator = opsmith.Generator().manual_seed(0)
    assert opsmith.randn(50, generator=generator).tolist() == expected
    assert not set(opsmith.randn(50, generator=generator).tolist()) & set(expected)
    assert opsmith.randn(50).tolist() == expected


@pytest.mark.parametrize("dtype", [opsmith.float16, opsmith.bfloat16, *FLOATS])
def test_uniform_never_reaches_its_upper_bound(dtype):
    x = opsmith.rand(COUNT, dtype=dtype).double()
    assert 0 <= x.amin() <= x.amax() < 1
    assert x.mean().item() == pytest.approx(0.5, abs=0.004)
    assert opsmith.empty(999, dtype=dtype).uniform_(255, 256).amax() < 256
    assert opsmith.empty(9, dtype=dtype).uniform_(2, 2).tolist() == [2] * 9


def test_a_factory_draws_in_the_dtype_of_out():
    assert opsmith.rand(COUNT, out=opsmith.empty(0, dtype=opsmith.bfloat16)).amax() < 1
    with pytest.raises(RuntimeError, match="out of bounds"):
        opsmith.randint(999, (2,), out=opsmith.empty(2, dtype=opsmith.int8))


def test_a_fill_stays_within_a_strided_view():
    x = opsmith.zeros(70, 50, 2)
    x[..., 0].t().exponential_()
    assert (x[..., 0] > 0).all()
    assert not x[..., 1].any()


def test_integers():
    assert_frequencies(opsmith.randint(-3, 7, (COUNT,)) + 3, [1] * 10)
    assert_frequencies(opsmith.empty(COUNT, dtype=opsmith.uint8).random_(), [1] * 256)
    assert_frequencies(opsmith.empty(COUNT, dtype=opsmith.bool).random_(), [1, 1])
    # Taking 64 bits modulo this range would make its first third twice as likely.
    wide = opsmith.randint(-(2**63), 2**62, (COUNT,)).numpy()
    assert_frequencies((wide >> 62) + 2, [1] * 3)
    assert_frequencies(wide % 3, [1] * 3)
    whole = opsmith.empty(COUNT, dtype=opsmith.int64).random_(-(2**63), None).numpy()
    assert_frequencies((whole >> 62) + 2, [1] * 4)


@pytest.mark.parametrize("dtype", [opsmith.int32, *FLOATS])
def test_geometric(dtype):
    trials = opsmith.empty(COUNT, dtype=dtype).geometric_(0.25).numpy()
    chances = [0] + [0.25 * 0.75**k for k in range(19)] + [0.75**19]
    assert_frequencies(np.minimum(trials, 20), chances)


def test_geometric_saturates_an_integer_dtype():
    assert opsmith.empty(9, dtype=opsmith.int8).geometric_(1e-30).tolist() == [127] * 9
    assert (opsmith.empty(9, dtype=opsmith.int64).geometric_(1e-30) > 2**62).all()


@pytest.mark.parametrize("p", [0, 0.001, 0.3, 1])
def test_bernoulli(p):
    for draws in (
        opsmith.empty(COUNT, dtype=opsmith.bool).bernoulli_(p),
        opsmith.full((COUNT,), float(p)).bernoulli(),
        opsmith.empty(COUNT, dtype=opsmith.int8).bernoulli_(opsmith.tensor([float(p)])),
    ):
        assert_frequencies(draws, [1 - p, p])


def test_every_permutation_is_as_likely():
    numbers = {order: i for i, order in enumerate(itertools.permutations(range(4)))}
    assert_frequencies(
        [numbers[tuple(opsmith.randperm(4).tolist())] for _ in range(9000)], [1] * 24
    )
    assert sorted(opsmith.randperm(5000).tolist()) == list(range(5000))


def test_multinomial():
    weights = [0, 1, 0, 2, 5, 0]
    rows = opsmith.tensor(weights, dtype=opsmith.float64) * 3e307  # Their sum overflows.
    assert_frequencies(rows.multinomial(COUNT, True), weights)
    assert_frequencies(rows.expand(20000, 6).multinomial(1), weights)
    first, second = rows.expand(20000, 6).multinomial(2).numpy().T
    pairs = itertools.product(enumerate(weights), repeat=2)
    assert_frequencies(first * 6 + second, [a * b / (8 - a) * (i != j) for (i, a), (j, b) in pairs])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: x.uniform_(1, 0), "from <= to"),
        (lambda x: x.uniform_(-3e38, 3e38), "overflow"),
        (lambda x: x.normal_(0, -1), "std >= 0, got -1"),
        (lambda x: x.normal_(0, math.nan), "std >= 0"),
        (lambda x: opsmith.normal(x, x - 2), "std"),
        (lambda x: x.log_normal_(0, 0), "std > 0"),
        (lambda x: x.exponential_(0), "lambd > 0"),
        (lambda x: x.cauchy_(0, 0), "sigma > 0"),
        (lambda x: x.geometric_(1), "between 0 and 1"),
        (lambda x: x.bernoulli_(1.5), "got 1.5"),
        (lambda x: x.bernoulli_(x * math.nan), "got nan"),
        (lambda x: x.random_(3, 3), "3 and 3"),
        (lambda x: x.random_(2**30), "out of bounds for .*float32"),
        (lambda x: x.long().normal_(), "int64"),
        (lambda x: opsmith.randint(257, (2,), dtype=opsmith.uint8), "out of bounds"),
        (lambda x: opsmith.randperm(-1), "negative"),
        (lambda x: opsmith.randperm(200, dtype=opsmith.int8), "cannot hold"),
        (lambda x: x.multinomial(4), "4 of 3 categories without replacement"),
        (lambda x: (x * 0).multinomial(1), "all 0"),
        (lambda x: (-x).multinomial(1), "got -1"),
        (lambda x: (x * math.inf).multinomial(2), "got inf"),
    ],
)
def test_bad_parameters_write_nothing(call, message):
    x = opsmith.ones(3)
    with pytest.raises(RuntimeError, match=message):
        call(x)
    assert x.tolist() == [1] * 3
