from typing import Protocol, TypeAlias

from opsmith import Tensor, dtype

_Optional: TypeAlias = Tensor | None
_Results: TypeAlias = tuple[Tensor, Tensor, _Optional, Tensor]

MODES: tuple[str, ...]

class _Layout(Protocol):
    input_size: int
    hidden_size: int
    num_layers: int
    bias: bool
    bidirectional: bool
    proj_size: int
    @property
    def mode(self) -> str: ...

def sizes(rnn: _Layout, dtype: dtype, steps: int, batch: int) -> tuple[int, int, int, int, int]: ...
def view(
    rnn: _Layout, weights: Tensor, cell: int
) -> tuple[Tensor, Tensor, _Optional, _Optional, _Optional]: ...
def forward(
    rnn: _Layout, weights: Tensor, input: Tensor, h_0: _Optional, c_0: _Optional
) -> _Results: ...
def backward(
    rnn: _Layout,
    weights: Tensor,
    input: Tensor,
    h_0: _Optional,
    c_0: _Optional,
    workspace: _Optional,
    grad_output: _Optional,
    grad_h: _Optional,
    grad_c: _Optional,
) -> _Results: ...
