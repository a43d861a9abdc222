"""Reshaping, joining, splitting, padding and slicing."""

from __future__ import annotations

import math
from collections.abc import Sequence

import opsmith as ops
import opsmith.nn.functional as F
from opsmith import Tensor

from .common import (
    Ints,
    as_matrix as as_matrix,
    at_least_1d,
    check_rank,
    of_one_dtype as of_one_dtype,
    shape_of,
    wrap_axis,
)

Bounds = tuple[int | None, ...]
MAX_OUTPUTS = 100_000


def reshape(data: Tensor, codes: Ints, reverse: bool, target: Ints, keep_highest: bool) -> Tensor:
    def error(cause: str) -> RuntimeError:
        return RuntimeError(f"cannot reshape {shape_of(data)} by {codes}: {cause}")

    def take() -> int:
        if not source:
            raise error("it uses more dims than there are")
        return source.pop(0)

    if not codes:
        if not target:
            raise error("shape is missing")
        # In the older attribute, 0 is the size to infer.
        codes = tuple(0 if keep_highest and i == 0 else n or -1 for i, n in enumerate(target))
        reverse = False
    order = -1 if reverse else 1
    source, pending = list(data.shape)[::order], list(codes)[::order]
    sizes: list[int] = []
    while pending:
        code = pending.pop(0)
        if code == 0:
            sizes.append(take())
        elif code == -2:
            sizes += source
            source.clear()
        elif code == -3:
            sizes.append(take() * take())
        elif code == -4:
            whole, parts, pending = take(), pending[:2], pending[2:]
            if len(parts) < 2 or max(parts) < 1 or min(parts) < -1 or 0 in parts:
                raise error("-4 needs two sizes after it, of which one may be -1")
            parts = [whole // max(parts) if part == -1 else part for part in parts]
            if parts[0] * parts[1] != whole:
                raise error(f"the sizes after -4 do not multiply to {int(whole)}")
            sizes += parts
        elif code < -4:
            raise error(f"{code} is neither a size nor a code")
        else:
            sizes.append(code)
            del source[:1]
    return data.reshape(sizes[::order])


def reshape_like(lhs: Tensor, rhs: Tensor, replaced: Bounds, taken: Bounds) -> Tensor:
    def span(data: Tensor, bounds: Bounds) -> Ints:
        rank = data.dim()
        given = (bounds[0] or 0, rank if bounds[1] is None else bounds[1])
        begin, end = (bound + rank if bound < 0 else bound for bound in given)
        if not 0 <= begin < end <= rank:
            raise RuntimeError(f"dims {given[0]} to {given[1]} are no range of {shape_of(data)}")
        return begin, end

    (begin, end), (first, last) = span(lhs, replaced), span(rhs, taken)
    return lhs.reshape([*lhs.shape[:begin], *rhs.shape[first:last], *lhs.shape[end:]])


def squeeze(data: Tensor, axes: Ints | None) -> Tensor:
    if axes is None:
        return ops.atleast_1d(data.squeeze())  # Even in a trace, the rank follows the sizes.
    for axis in axes:
        if data.shape[wrap_axis(axis, data.dim())] != 1:
            raise RuntimeError(f"cannot squeeze axis {axis} of {shape_of(data)}, which is not 1")
    return at_least_1d(data.squeeze(axes))


class _Numbered(Sequence[str]):
    """Names that are made when asked for, since a few bytes of a file can claim many."""

    def __init__(self, count: int) -> None:
        self._numbers = range(count)

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: int) -> str:  # type: ignore[override]
        return f"output{self._numbers[index]}"


def numbered(count: int) -> Sequence[str]:
    if not 1 <= count <= MAX_OUTPUTS:
        raise RuntimeError(f"num_outputs must be 1 to {MAX_OUTPUTS}, got {count}")
    return _Numbered(count)


def split(data: Tensor, count: int, axis: int, squeeze_axis: bool) -> Sequence[Tensor]:
    size = data.shape[wrap_axis(axis, data.dim())]
    if not 1 <= count <= MAX_OUTPUTS or size % count != 0:
        raise RuntimeError(f"cannot split axis {axis} of {shape_of(data)} into {count} equal parts")
    if not squeeze_axis:
        return data.tensor_split(count, axis)
    if size != count:
        raise RuntimeError(f"squeeze_axis needs {count} along axis {axis}, got {shape_of(data)}")
    return [at_least_1d(part) for part in data.unbind(axis)]


def pad(data: Tensor, mode: str, widths: Ints, value: float) -> Tensor:
    check_rank(data, 4, 5)
    if len(widths) != 2 * data.dim() or any(widths[:4]) or min(widths) < 0:
        raise RuntimeError(
            f"pad_width must be four zeros and then {2 * data.dim() - 4} widths, got {widths}"
        )
    ours = [width for i in range(len(widths) - 2, 3, -2) for width in widths[i : i + 2]]
    if mode == "constant":
        return ops.constant_pad_nd(data, ours, value)
    return F.pad(data, ours, "replicate" if mode == "edge" else "reflect")


def broadcast_to(data: Tensor, shape: Ints) -> Tensor:
    if len(shape) != data.dim() or min(shape, default=0) < 0:
        raise RuntimeError(f"cannot broadcast {shape_of(data)} to {shape}")
    return data.expand([size or -1 for size in shape])


def broadcast_axes(data: Tensor, axes: Sequence[int], sizes: Sequence[int]) -> Tensor:
    if len(axes) != len(sizes):
        raise RuntimeError(f"got {len(axes)} axes and {len(sizes)} sizes")
    wanted = {wrap_axis(axis, data.dim()): size for axis, size in zip(axes, sizes, strict=True)}
    return data.expand([wanted.get(dim, -1) for dim in range(data.dim())])


def broadcast_like(lhs: Tensor, rhs: Tensor, axes: Ints | None, sources: Ints | None) -> Tensor:
    if axes is None and sources is None:
        check_rank(lhs, rhs.dim())
        return lhs.expand_as(rhs)
    sizes = [rhs.shape[wrap_axis(axis, rhs.dim())] for axis in sources or ()]
    return broadcast_axes(lhs, axes or (), sizes)


def depth_to_space(data: Tensor, block: int) -> Tensor:
    check_rank(data, 4)
    blocks = data.unflatten(1, (block, block, -1))
    return blocks.permute(0, 3, 4, 1, 5, 2).flatten(4).flatten(2, 3)


def space_to_depth(data: Tensor, block: int) -> Tensor:
    check_rank(data, 4)
    blocks = data.unflatten(3, (-1, block)).unflatten(2, (-1, block))
    return blocks.permute(0, 3, 5, 1, 2, 4).flatten(1, 3)


def cut(data: Tensor, begins: Bounds, ends: Bounds, steps: Bounds) -> Tensor:
    if len(begins) > data.dim() or len(ends) != len(begins) or len(steps) not in (0, len(begins)):
        raise RuntimeError(
            f"begin {begins}, end {ends} and step {steps} do not fit shape {shape_of(data)}"
        )
    for dim, (begin, end) in enumerate(zip(begins, ends, strict=True)):
        step = steps[dim] if steps else None
        if step is not None and step < 0:  # Ours only go forward.
            data, step = data.flip(dim), -step
            begin, end = (None if bound is None else -1 - bound for bound in (begin, end))
        data = data[(*[slice(None)] * dim, slice(begin, end, step))]
    return data


def cut_axis(data: Tensor, axis: int, begin: int, end: int | None) -> Tensor:
    axis = wrap_axis(axis, data.dim())
    size = data.shape[axis]
    first, last = (n + size if n < 0 else n for n in (begin, size if end is None else end))
    if not 0 <= first < last <= size:
        raise RuntimeError(f"{begin} to {end} is no range of axis {axis} of {shape_of(data)}")
    return data.narrow(axis, first, last - first)


def cut_like(data: Tensor, like: Tensor, axes: Ints) -> Tensor:
    if not axes:
        check_rank(data, like.dim())
    for axis in axes or range(data.dim()):
        dim = wrap_axis(axis, data.dim())
        data = data.narrow(dim, 0, like.shape[wrap_axis(dim, like.dim())])
    return data


def crop(inputs: list[Tensor], offset: Ints, size: Ints, is_centered: bool) -> Tensor:
    if len(inputs) > 2 or len(offset) != 2 or len(size) != 2 or min(offset) < 0:
        raise RuntimeError("expected one or two inputs, and two numbers in offset and in h_w")
    for given in inputs:
        check_rank(given, 4)
    if len(inputs) == 1 and min(size) < 1:
        raise RuntimeError(f"one input needs positive sizes in h_w, got {size}")
    data = inputs[0]
    for dim, length in enumerate(inputs[1].shape[2:] if len(inputs) == 2 else size, 2):
        start = (data.shape[dim] - length) // 2 if is_centered else offset[dim - 2]
        data = data.narrow(dim, start, length)
    return data


def sizes(data: Tensor, is_product: bool) -> Tensor:
    entries = [math.prod(data.shape)] if is_product else data.shape
    return ops.cat([data.new_zeros(1, dtype=ops.int64) + size for size in entries])
