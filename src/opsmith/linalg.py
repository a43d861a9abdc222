"""Linear algebra."""

from __future__ import annotations

from collections.abc import Sequence as _Sequence

from opsmith._api.linalg import *  # noqa: F403
from opsmith._api.linalg import vector_norm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from opsmith import Tensor, dtype as _dtype


def matrix_norm(
    A: Tensor,
    ord: float | str = "fro",
    dim: _Sequence[int] = (-2, -1),
    keepdim: bool = False,
    *,
    dtype: _dtype | None = None,
) -> Tensor:
    """The Frobenius norm, or the extreme sum of a column (order 1, -1) or a row (inf, -inf)."""
    if A.ndim < 2 or len(dim) != 2:
        raise RuntimeError(f"matrix_norm: expected two dims, got {dim} of shape {list(A.shape)}")
    if ord == "fro":
        return vector_norm(A, 2, dim, keepdim, dtype=dtype)
    if isinstance(ord, str) or abs(ord) not in (1, 1e999):
        kind = NotImplementedError if ord in ("nuc", 2, -2) else RuntimeError
        raise kind(
            f"matrix_norm: ord must be 'fro', 1, -1, inf or -inf, got {ord!r}; "
            "there are no singular values"
        )
    sums = vector_norm(A, 1, dim[abs(ord) != 1], True, dtype=dtype)
    if ord > 0 and sums.numel() == 0:  # The largest of no sums is 0, as in PyTorch.
        return sums.sum(dim, keepdim)
    return sums.amax(dim, keepdim) if ord > 0 else sums.amin(dim, keepdim)


def norm(
    input: Tensor,
    ord: float | str | None = None,
    dim: int | _Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: _dtype | None = None,
) -> Tensor:
    """`vector_norm` along one dim, or `matrix_norm` over two. Without `ord` it is the 2-norm."""
    dims = range(input.ndim) if dim is None else dim if isinstance(dim, _Sequence) else [dim]
    if ord is None and (dim is None or len(dims) <= 2):
        return vector_norm(input, 2, dim, keepdim, dtype=dtype)
    if len(dims) == 1 and ord is not None and not isinstance(ord, str):
        return vector_norm(input, ord, dim, keepdim, dtype=dtype)
    return matrix_norm(input, "fro" if ord is None else ord, tuple(dims), keepdim, dtype=dtype)
