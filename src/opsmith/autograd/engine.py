"""The two ways to start a backward pass."""

from __future__ import annotations

from collections.abc import Mapping

from opsmith import Tensor, zeros_like
from opsmith._backward import (
    ANCHORS as ANCHORS,
    IS_PARTIAL as IS_PARTIAL,
    as_tuple,
    backward as backward,
    run_pass,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, overload

    from opsmith._backward import Seeds, Tensors


if TYPE_CHECKING:

    @overload
    def grad(
        outputs: Tensors,
        inputs: Tensors,
        grad_outputs: Seeds = None,
        retain_graph: bool | None = None,
        create_graph: bool = False,
        only_inputs: bool = True,
        allow_unused: Literal[False] | None = None,
        *,
        materialize_grads: bool = False,
    ) -> tuple[Tensor, ...]: ...
    @overload
    def grad(
        outputs: Tensors,
        inputs: Tensors,
        grad_outputs: Seeds = None,
        retain_graph: bool | None = None,
        create_graph: bool = False,
        only_inputs: bool = True,
        allow_unused: bool | None = None,
        *,
        materialize_grads: bool = False,
    ) -> tuple[Tensor | None, ...]: ...
    @overload
    def grad(
        outputs: Tensors,
        inputs: Mapping[str, Tensor],
        grad_outputs: Seeds = None,
        retain_graph: bool | None = None,
        create_graph: bool = False,
        only_inputs: bool = True,
        allow_unused: bool | None = None,
        *,
        materialize_grads: bool = False,
    ) -> dict[str, Tensor | None]: ...


def grad(
    outputs: Tensors,
    inputs: Tensors | Mapping[str, Tensor],
    grad_outputs: Seeds = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    only_inputs: bool = True,
    allow_unused: bool | None = None,
    *,
    materialize_grads: bool = False,
) -> tuple[Tensor | None, ...] | dict[str, Tensor | None]:
    """The gradient of `outputs` for each of `inputs`, in a dict for a dict. No `.grad` changes."""
    if not only_inputs:
        import warnings

        message = "grad: only_inputs=False has no effect; use backward to add to .grad"
        warnings.warn(message, FutureWarning, stacklevel=2)
    if materialize_grads and allow_unused is False:
        raise ValueError("grad: materialize_grads=True needs allow_unused to be True or None")
    roots, wanted = as_tuple(outputs), as_tuple(inputs)
    found = run_pass(roots, grad_outputs, wanted, retain_graph, create_graph, False)
    if materialize_grads:
        found = tuple(
            zeros_like(x, requires_grad=create_graph) if gradient is None else gradient
            for x, gradient in zip(wanted, found, strict=True)
        )
    for index, gradient in enumerate(found):
        if gradient is None and not allow_unused:
            raise RuntimeError(
                f"grad: the differentiated Tensor at index {index} appears to not have been used "
                "in the graph; set allow_unused=True to get None for it"
            )
    return dict(zip(inputs, found, strict=True)) if isinstance(inputs, Mapping) else found
