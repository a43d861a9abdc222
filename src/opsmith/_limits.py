"""The range and precision of each dtype."""

from __future__ import annotations

import opsmith

# The bits of the exponent and of the fraction.
_FLOAT_FORMATS = {
    opsmith.float16: (5, 10),
    opsmith.bfloat16: (8, 7),
    opsmith.float32: (8, 23),
    opsmith.float64: (11, 52),
}
_BUILTINS: dict[object, opsmith.dtype] = {float: opsmith.float64, int: opsmith.int64}


class _Limits:
    def __init__(self, name: str, given: object, floating: bool) -> None:
        dtype = _BUILTINS.get(given, given)
        if not isinstance(dtype, opsmith.dtype):
            raise TypeError(f"{name}(): expected a dtype, got {given!r}")
        if dtype.is_floating_point != floating or dtype is opsmith.bool:
            kind = "a floating-point" if floating else "an integer"
            raise TypeError(f"{name}(): expected {kind} dtype, got {dtype}")
        self._dtype = dtype
        self.dtype = str(dtype).removeprefix("opsmith.")
        self.bits = 8 * dtype.itemsize

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Limits) and other._dtype is self._dtype

    def __hash__(self) -> int:
        return hash(self._dtype)


class finfo(_Limits):
    """The limits of a floating-point dtype; without one, of the default dtype."""

    def __init__(self, type: opsmith.dtype | type[float] | None = None) -> None:
        super().__init__("finfo", opsmith.get_default_dtype() if type is None else type, True)
        exponent_bits, fraction_bits = _FLOAT_FORMATS[self._dtype]
        highest_exponent = (1 << exponent_bits - 1) - 1
        self.eps: float = 2.0**-fraction_bits
        self.max: float = (2 - self.eps) * 2.0**highest_exponent
        self.min: float = -self.max
        self.smallest_normal: float = 2.0 ** (1 - highest_exponent)
        self.tiny: float = self.smallest_normal
        # Ten to the minus the number of decimal digits that the fraction always holds.
        self.resolution: float = 10.0 ** (1 - len(str(1 << fraction_bits)))

    def __repr__(self) -> str:
        names = "resolution", "min", "max", "eps", "smallest_normal", "tiny"
        numbers = ", ".join(f"{name}={getattr(self, name):g}" for name in names)
        return f"finfo({numbers}, dtype={self.dtype})"


class iinfo(_Limits):
    """The limits of an integer dtype."""

    def __init__(self, type: opsmith.dtype | type[int]) -> None:
        super().__init__("iinfo", type, False)
        self.min: int = -(1 << self.bits - 1) if self._dtype.is_signed else 0
        self.max: int = self.min + (1 << self.bits) - 1

    def __repr__(self) -> str:
        return f"iinfo(min={self.min:g}, max={self.max:g}, dtype={self.dtype})"
