"""The memory-bound and compute-bound work on random shapes, which no kernel was tuned for."""

import math
from collections.abc import Callable
from random import Random

from .case import Case, case
from .cases import ATTENTION

CASES_PER_GROUP = 200
ELEMENTS, MULTIPLY_ADDS = (1e5, 1e7), (1e6, 1e9)


def _size(rng: Random, least: float, most: float) -> int:
    return round(math.exp(rng.uniform(math.log(least), math.log(most))))


def _shape(rng: Random, rank: int, elements: tuple[float, float]) -> tuple[int, ...]:
    total, shares = _size(rng, *elements), [rng.expovariate(1) for _ in range(rank)]
    return tuple(max(2, round(total ** (share / sum(shares)))) for share in shares)


def _memory(rng: Random) -> Case:
    rank = rng.randint(2, 4)
    shape, dim = _shape(rng, rank, ELEMENTS), rng.randrange(rank)
    broadcast = tuple(rng.choice((1, size)) for size in shape)
    channels, order = shape[1], tuple(rng.sample(range(rank), rank))
    return rng.choice(
        [
            case(f"lib.{rng.choice(('exp', 'tanh', 'relu', 'sigmoid'))}(x)", shape),
            case("x + y", shape, broadcast),
            case("x[..., ::2] * 2.0", shape),
            case(f"x.{rng.choice(('sum', 'mean'))}({dim})", shape, positive=True),
            case(f"x.{rng.choice(('amax', 'var', 'argmax'))}({dim})", shape),
            case(f"x.{rng.choice(('softmax', 'log_softmax'))}({dim})", shape),
            case("F.layer_norm(x, y.shape, y, z, 0.1)", shape, shape[-1], shape[-1]),
            case("F.batch_norm(x, None, None, y, z, True, eps=0.1)", shape, channels, channels),
            case(f"x.permute{order}.clone(memory_format=lib.contiguous_format)", shape),
            case(f"lib.cat([x, y], {dim})", shape, shape),
            case(f"x.gather({dim}, i)", shape, indices=(shape[dim], shape)),
            case(f"x.index_select({dim}, i)", shape, indices=(shape[dim], (shape[dim],))),
        ]
    )


def _compute(rng: Random) -> Case:
    backward = rng.random() < 0.5
    while True:
        m, n, k = (_size(rng, 1, 3000) for _ in range(3))
        batch, inputs, outputs = _size(rng, 1, 32), _size(rng, 1, 512), _size(rng, 4, 512)
        image = (batch, inputs, _size(rng, 7, 128), _size(rng, 7, 128))
        side, stride = rng.choice((1, 3, 3, 5)), rng.choice((1, 1, 2))
        conv = f"F.conv2d(x, y, None, {stride}, {side // 2}"
        taps = math.prod(image) * side**2 // stride**2
        heads = (batch, rng.randint(1, 12), _size(rng, 8, 1024), rng.choice((16, 32, 64, 80, 128)))
        kinds: list[tuple[int, str, list[tuple[int, ...]]]] = [
            (m * n * k, "x @ y", [(m, k), (k, n)]),
            (m * n * k, "x.T @ y", [(k, m), (k, n)]),
            (m * n * k, "F.linear(x, y, z)", [(m, k), (n, k), (n,)]),
            (batch * m * n * k, "x @ y", [(batch, m, k), (batch, k, n)]),
            (taps * outputs, f"{conv})", [image, (outputs, inputs, side, side)]),
            (taps * 8, f"{conv}, 1, {inputs})", [image, (inputs, 1, side, side)]),
            (2 * math.prod(heads) * heads[2], f"{ATTENTION}(x, y, z)", [heads] * 3),
        ]
        work, expression, shapes = rng.choice(kinds)
        if MULTIPLY_ADDS[0] <= work <= MULTIPLY_ADDS[1]:
            return case(expression, *shapes, backward=backward)


GROUPS: dict[str, Callable[[Random], Case]] = {"memory": _memory, "compute": _compute}


def cases(group: str, seed: int) -> list[Case]:
    rng = Random(seed)
    return [GROUPS[group](rng) for _ in range(CASES_PER_GROUP)]
