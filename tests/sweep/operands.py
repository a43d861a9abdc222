"""Describes tensors, and builds them against unreadable pages, so that a stray access crashes."""

import ctypes
import math
import mmap
from dataclasses import dataclass, field

import numpy as np

import opsmith

FLOATS = ("float16", "bfloat16", "float32", "float64")
DTYPES = (*FLOATS, "bool", "uint8", "int8", "int16", "int32", "int64")
LAYOUTS = ("reversed", "channels_last", "gaps", "expanded", "flipped", "overlapping", "odd_units")
MOST_ELEMENTS = 2**14
SLOTS, SLOT_BYTES, MARGIN_BYTES = 64, 2**20, 64


class Unbuildable(Exception):
    """The mutations describe a tensor that cannot exist, or is too large to be quick."""


@dataclass(frozen=True, eq=False)
class Operand:
    dtype: str
    sizes: tuple[int, ...]
    values: np.ndarray = field(repr=False)  # Repeated or cut to fill the sizes.
    layout: str = "contiguous"
    planted: tuple[tuple[int | None, float], ...] = ()  # A place, or None for all, and its value.
    grad: bool = False
    meta: bool = False
    read_only: bool = False
    owned: bool = False  # In the library's own memory, which an op may replace.
    within: "Operand | None" = None  # It lies in the memory of this one, if it fits.

    def __repr__(self):
        notes = [self.layout] * (self.layout != "contiguous")
        notes += [name for name in ("grad", "meta", "read_only", "owned") if getattr(self, name)]
        notes += [f"[{':' if place is None else place}]={value}" for place, value in self.planted]
        notes += [f"within {self.within}"] * bool(self.within)
        return f"<{' '.join([f'{self.dtype}{list(self.sizes)}', *notes])}>"

    def strides(self):
        order = list(range(len(self.sizes)))
        if self.layout == "reversed":
            order.reverse()
        elif self.layout == "channels_last":
            order = order[:1] + order[2:] + order[1:2]
        strides, step = [0] * len(order), 2 if self.layout == "gaps" else 1
        for dim in reversed(order):
            strides[dim], step = step, step * max(self.sizes[dim], 1)
        bend = {
            "expanded": lambda dim, stride: stride * (dim > 0 and dim % 2),
            "flipped": lambda dim, stride: stride if dim == 1 and len(order) > 2 else -stride,
            "overlapping": lambda dim, stride: 1,
            "odd_units": lambda dim, stride: 2**59 * (dim % 2) if self.sizes[dim] == 1 else stride,
        }.get(self.layout, lambda dim, stride: stride)
        return [bend(dim, stride) for dim, stride in enumerate(strides)]

    def elements(self):
        """Its values as NumPy holds them, where bfloat16 is int16."""
        held = np.dtype("float32" if self.dtype == "bfloat16" else self.dtype)
        source = self.values.ravel() if self.values.size else np.ones(1)
        flat = source[np.arange(math.prod(self.sizes)) % source.size].astype(held)
        for place, value in self.planted:
            if held.kind in "iu":
                limits = np.iinfo(held)
                value = int(max(limits.min, min(limits.max, value)))  # NaN becomes the largest.
            flat[slice(None) if place is None else place % flat.size] = value
        if self.dtype == "bfloat16":
            flat = (flat.view(np.int32) >> 16).astype(np.int16)
        return flat.reshape(self.sizes)


def fenced_slots():
    arena = mmap.mmap(-1, (2 * SLOTS + 1) * SLOT_BYTES, mmap.MAP_PRIVATE)
    pieces = np.frombuffer(arena, np.uint8).reshape(-1, SLOT_BYTES)
    for fence in pieces[::2]:
        if ctypes.CDLL(None).mprotect(ctypes.c_void_p(fence.ctypes.data), SLOT_BYTES, 0):
            raise OSError("mprotect failed")
    return list(pieces[1::2])


FENCED = fenced_slots()


class Memory:
    """The tensors of one call. Each ends at a fence, or with `from_start` starts at one.

    The bytes between their elements and beyond their other end hold `filler`.
    """

    def __init__(self, from_start=False, filler=1):
        self.from_start, self.filler = from_start, filler
        self.tensors = {}
        self.places = {}  # By operand: its bytes with a margin, and its geometry in them.

    def tensor(self, operand):
        if operand not in self.tensors:
            try:
                with np.errstate(all="ignore"):
                    tensor = self._build(operand)
                tensor.requires_grad_(operand.grad and operand.dtype in FLOATS)
                self.tensors[operand] = tensor.clone() if operand.owned else tensor
            except (RuntimeError, OverflowError, ValueError) as error:  # Its sizes overflow.
                raise Unbuildable from error
        return self.tensors[operand]

    def _build(self, operand):
        dtype, sizes, strides = getattr(opsmith, operand.dtype), operand.sizes, operand.strides()
        if operand.meta:
            return opsmith.empty_strided(sizes, [*map(abs, strides)], dtype=dtype, device="meta")
        if operand.within:
            self.tensor(operand.within)
        if math.prod(sizes) > MOST_ELEMENTS or len(self.places) == SLOTS:
            raise Unbuildable
        slot = FENCED[len(self.places)]
        if 0 in sizes:  # NumPy refuses some shapes that hold nothing.
            nothing = np.ndarray(0, f"i{dtype.itemsize}", slot, SLOT_BYTES)
            flat = opsmith.from_numpy(nothing).view(dtype)
            return flat.as_strided(sizes, [*map(abs, strides)]).detach()
        elements = operand.elements()
        strides = [stride * dtype.itemsize for stride in strides]
        reaches = [(size - 1) * stride for size, stride in zip(sizes, strides, strict=True)]
        below, span = -sum(min(x, 0) for x in reaches), sum(map(abs, reaches)) + dtype.itemsize
        host = self.places.get(operand.within, [()])[0]
        shared = len(host) >= span
        if shared:  # At the end without a fence, so that it is shifted against its host.
            block, start = host, max(0, min(MARGIN_BYTES - 8, len(host) - span)) // 8 * 8
            start = min(8, start) if self.from_start else start
        else:
            length = span + MARGIN_BYTES
            block, start = (slot[:length], 0) if self.from_start else (slot[-length:], MARGIN_BYTES)
            block[:] = self.filler
        geometry = {"shape": sizes, "dtype": elements.dtype, "strides": strides}
        geometry["offset"] = start + below
        self.places[operand] = block, geometry
        array = np.ndarray(buffer=block, **geometry)
        array[...] = elements
        array.flags.writeable = not operand.read_only
        tensor = opsmith.from_numpy(array)
        return tensor.view(dtype).detach() if operand.dtype == "bfloat16" else tensor

    def remember(self):
        self.bytes = {id(block): block.copy() for block, _ in self.places.values()}
        self.forms = {operand: form(tensor) for operand, tensor in self.tensors.items()}

    def damage(self, written):
        """An operand that changed although it is not one of `written`, or outside its elements."""
        for operand in written:
            if operand in self.places and not operand.read_only:
                block, geometry = self.places[operand]
                expected = np.ndarray(buffer=self.bytes[id(block)], **geometry)
                expected[...] = np.ndarray(buffer=block, **geometry)
        for operand, (block, _) in self.places.items():
            if block.tobytes() != self.bytes[id(block)].tobytes():
                return operand
        reshaped = (x for x, tensor in self.tensors.items() if form(tensor) != self.forms[x])
        return next((operand for operand in reshaped if operand not in written), None)


def form(tensor):
    return tensor.shape, tensor.stride(), tensor.dtype
