"""Tensors as MPI's messages."""

from __future__ import annotations

import os
from functools import cache

from mpi4py import MPI

import opsmith
from opsmith import Tensor

Message = tuple[MPI.buffer, int, MPI.Datatype]

BLOCK_BYTES = 1 << 30
_CUDA_AWARE = os.environ.get("OPSMITH_MPI_CUDA_AWARE") == "1"


def memory_of(flat: Tensor) -> MPI.buffer:
    """A CPU tensor's memory is on loan for as long as the result lives."""
    if flat.is_cuda:
        opsmith.cuda.synchronize(flat.device)  # MPI knows nothing of our stream.
        return MPI.buffer.fromaddress(flat.data_ptr(), flat.nbytes)
    return MPI.buffer(memoryview(flat.view(opsmith.uint8)))


@cache
def _blocks_and_rest(nbytes: int) -> MPI.Datatype:
    count, rest = divmod(nbytes, BLOCK_BYTES)
    parts = [MPI.BYTE.Create_contiguous(BLOCK_BYTES), MPI.BYTE]
    return MPI.Datatype.Create_struct([count, rest], [0, nbytes - rest], parts).Commit()


def message_of(memory: MPI.buffer) -> Message:
    """Before MPI 4 counts have 32 bits, so a long message is one item of a long type."""
    size = len(memory)
    return (memory, size, MPI.BYTE) if size <= BLOCK_BYTES else (memory, 1, _blocks_and_rest(size))


class Staged:
    """A tensor's elements in a row that MPI can reach: its own memory, where possible."""

    def __init__(self, tensor: Tensor, *, read: bool = True, dtype: opsmith.dtype | None = None):
        """`dtype` is given for arithmetic, which only the host's MPI is sure to have."""
        self._tensor = tensor
        device = tensor.device if _CUDA_AWARE and dtype is None else opsmith.device("cpu")
        dtype = dtype or tensor.dtype
        self._is_copy = not (
            tensor.is_contiguous() and tensor.dtype is dtype and tensor.device == device
        )
        if self._is_copy:
            self.flat = opsmith.empty(tensor.numel(), dtype=dtype, device=device)
            if read:
                self.flat.view(tensor.shape).copy_(tensor)
        else:
            self.flat = tensor.view(-1)

    def write_back(self) -> None:
        if self._is_copy:
            self._tensor.copy_(self.flat.view(self._tensor.shape))
