"""NumPy's scalars and arrays in checkpoints. NumPy trusts a pickle's state, so we check it."""

from __future__ import annotations

import numpy as np

from ._meaning import expect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._meaning import Meaning


def _plain_dtype(code: object, *flags: object) -> np.dtype[Any]:
    name = expect(code, str)
    if not (name.startswith(tuple("biufcSU")) and name[1:].isdecimal()):
        raise NotImplementedError(
            f"NumPy values of dtype {name[:20]!r} are not supported, only numbers and strings"
        )
    return np.dtype(name, False, True)  # A copy, whose byte order may be set.


def _fixed(dtype: object) -> np.dtype[Any]:
    """An equal dtype, whose byte order the pickle cannot change once the elements are checked."""
    return np.dtype(expect(dtype, np.dtype).str)


def _shape(sizes: object) -> tuple[int, ...]:
    return tuple(expect(size, int) for size in expect(sizes, tuple))


def _empty_array(cls: object, *placeholders: object) -> np.ndarray[Any, Any]:
    if cls is not np.ndarray:
        raise TypeError("an array has another class")
    return np.empty(0, np.int8)


def _raw(data: object, encoding: str) -> bytes:
    # Python 2's bytes arrive as strings.
    return (
        data.encode(encoding, "surrogateescape") if isinstance(data, str) else expect(data, bytes)
    )


def _elements(data: bytes | bytearray, dtype: np.dtype[Any]) -> np.ndarray[Any, Any]:
    array = np.frombuffer(data, dtype)
    if dtype.kind == "U" and np.frombuffer(data, dtype.byteorder + "u4").max(initial=0) > 0x10FFFF:
        raise ValueError("a NumPy string is not Unicode")
    return array


def _scalar(dtype: object, data: object, encoding: str) -> object:
    element = expect(dtype, np.dtype)
    return _elements(_raw(data, encoding), element)[0] if element.itemsize else element.type()


def _from_buffer(data: object, dtype: object, shape: object, order: Any) -> np.ndarray[Any, Any]:
    if not isinstance(data, (bytes, bytearray)):
        raise TypeError(f"expected bytes, got {type(data).__name__}")
    # A copy, so that no array depends on a buffer that the pickle can still reach.
    array = _elements(data, _fixed(dtype))
    return array.reshape(_shape(shape), order=order).copy("K")


def set_state(target: Any, state: object, encoding: str) -> None:
    if isinstance(target, np.dtype):
        order = expect(expect(state, tuple)[1], str)
        if order not in ("<", ">", "|", "="):
            raise ValueError("a dtype has an unknown byte order")
        version, _, *rest = expect(target.__reduce__()[2], tuple)
        target.__setstate__((version, order, *rest))  # type: ignore[attr-defined]
    else:
        _, sizes, dtype, fortran, data = expect(state, tuple)
        shape, element, raw = _shape(sizes), _fixed(dtype), _raw(data, encoding)
        if _elements(raw, element).reshape(shape).shape != shape:
            raise ValueError("an array has a negative size")
        checked: Any = 1, shape, element, bool(fortran), raw  # NumPy's stub wants its own bool.
        expect(target, np.ndarray).__setstate__(checked)


def meaning_of(name: str, encoding: str) -> Meaning | None:
    meanings: dict[str, Meaning] = {
        "dtype": (np.dtype, _plain_dtype),
        "ndarray": (np.ndarray, None),
        "_core.multiarray._reconstruct": (_empty_array, _empty_array),
        "_core.multiarray.scalar": (_scalar, lambda dtype, data: _scalar(dtype, data, encoding)),
        "_core.numeric._frombuffer": (_from_buffer, _from_buffer),
    }
    return meanings.get(name.replace("numpy.core.", "_core.").removeprefix("numpy."))
