"""Every op by name, for programs that learn at run time which ones they need."""

from collections.abc import Sequence
from typing import Any

from opsmith._core import Tensor

__all__ = ["invoke", "names", "schema"]

def names() -> list[str]:
    """The name of every op and in-place form, sorted."""

def schema(name: str) -> str:
    """The signature of each overload of `name`, a line each, or of the one `name.overload`."""

def invoke(
    name: str,
    /,
    *inputs: object,
    out: Tensor | Sequence[Tensor] | None = None,
    **attributes: object,
) -> Any:
    """Calls the op `name`, with the first overload that suits the arguments, or `name.overload`.

    Arguments have the order and names of `schema(name)`, and any may be text, such as "(3, 3)",
    "True" or "float32". The result is a tensor, a tuple of them or a number.
    """
