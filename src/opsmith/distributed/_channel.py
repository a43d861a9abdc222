"""A group's communicator, and the steps that its operations are made of."""

from __future__ import annotations

import time
import zlib
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from mpi4py import MPI

import opsmith
from opsmith import Tensor

from ._arguments import describe, outline
from ._job import Job
from ._reduce_op import ReduceOp, working_dtype
from ._staging import Staged, memory_of, message_of
from ._work import Step, Steps

PIECE_BYTES = 8 << 20  # Of a reduction. It bounds MPI's scratch memory, and keeps counts small.
_EAGER_BYTES = 4096  # A send of up to this size need not wait for its receiver.
_TEXT_BYTES = 400
_GRACE_SECONDS = 1.0  # For messages that a rank sent before it left.

_DATATYPES = {
    opsmith.bool: MPI.UINT8_T,
    opsmith.uint8: MPI.UINT8_T,
    opsmith.int8: MPI.INT8_T,
    opsmith.int16: MPI.INT16_T,
    opsmith.int32: MPI.INT32_T,
    opsmith.int64: MPI.INT64_T,
    opsmith.float32: MPI.FLOAT,
    opsmith.float64: MPI.DOUBLE,
}
_OPS = {
    ReduceOp.SUM: MPI.SUM,
    ReduceOp.AVG: MPI.SUM,
    ReduceOp.PRODUCT: MPI.PROD,
    ReduceOp.MIN: MPI.MIN,
    ReduceOp.MAX: MPI.MAX,
    ReduceOp.BAND: MPI.BAND,
    ReduceOp.BOR: MPI.BOR,
    ReduceOp.BXOR: MPI.BXOR,
}
_BOOL_OPS = _OPS | {ReduceOp.SUM: MPI.BOR, ReduceOp.MAX: MPI.BOR, ReduceOp.MIN: MPI.BAND}
_DTYPES = (*_DATATYPES, opsmith.float16, opsmith.bfloat16)

_made: Counter[tuple[int, ...]] = Counter()


class Channel:
    """Ranks here are places in the group. Tag 0 is for collectives; see `send` for the others."""

    def __init__(self, job: Job, ranks: tuple[int, ...]) -> None:
        """Blocks until all of `ranks` have called it."""
        everyone = job.comm.Get_group()
        members = everyone.Incl(ranks)
        self.comm = job.comm.Create_group(members, tag=1)
        members.Free()
        everyone.Free()
        self.job, self.ranks = job, ranks
        self.rank, self.size = self.comm.Get_rank(), len(ranks)
        self.tag_limit: int = (MPI.COMM_WORLD.Get_attr(MPI.TAG_UB) or 32767) // 2
        self._key = (ranks, _made[ranks])  # Names the group alike on all its ranks.
        _made[ranks] += 1
        self._sends = 0
        self.own_messages = 0  # Those that this rank has sent itself, and not yet received.

    def close(self) -> Steps:
        self.comm.Free()
        yield Step(())

    def agree(self, name: str, terms: str, balance: int = 0, shown: str = "") -> Steps:
        """Waits for all ranks, and raises on each unless their calls are alike.

        They must give the same `name` and `terms`, and their `balance` must sum to zero.
        The error has `shown` in place of the terms, if it is given.
        """
        number = self.job.collectives[self._key]
        self.job.collectives[self._key] += 1

        def find_absent() -> int | None:
            for rank, departure in self.job.departures().items():
                if rank in self.ranks and departure.collectives[self._key] <= number:
                    return rank
            return None

        digest = zlib.crc32(f"{name}({terms})".encode())
        sums = array("q", (digest, balance))
        yield Step([self.comm.Iallreduce(MPI.IN_PLACE, sums)], find_absent)
        if sums[0] == digest * self.size and sums[1] == 0:
            return
        mine = f"{name}({shown or terms})".encode()[:_TEXT_BYTES].ljust(_TEXT_BYTES)
        texts = bytearray(_TEXT_BYTES * self.size)
        yield Step([self.comm.Iallgather(mine, texts)])
        callers: dict[str, int] = {}
        for place, rank in enumerate(self.ranks):
            text = texts[place * _TEXT_BYTES : (place + 1) * _TEXT_BYTES]
            callers.setdefault(text.decode(errors="ignore").rstrip(), rank)
        calls = [f"\n  rank {rank}: {text}" for text, rank in callers.items()]
        raise RuntimeError(f"{name}: the ranks' calls do not match:{''.join(calls[:8])}")

    def agree_on(self, name: str, tensor: Tensor, terms: str, purpose: str = "") -> Steps:
        """`agree`, on a tensor's dtype and shape too."""
        shown = f"{purpose}{describe(tensor)}, {terms}"
        return self.agree(name, f"{purpose}{tensor.dtype} {outline(tensor)}, {terms}", shown=shown)

    def broadcast(self, tensor: Tensor, root: int) -> Steps:
        staged = Staged(tensor, read=root == self.rank)
        yield Step([self.comm.Ibcast(message_of(memory_of(staged.flat)), root)])
        if root != self.rank:
            staged.write_back()

    def reduce(self, tensors: Mapping[int | None, Tensor], op: ReduceOp) -> Steps:
        """Reduces each tensor in place on the rank that is its key, or on all for None."""
        dtype = working_dtype(op, next(iter(tensors.values())).dtype)
        staged = {root: Staged(tensor, dtype=dtype) for root, tensor in tensors.items()}
        rows = {root: x.flat for root, x in staged.items()}
        # What MPI's minimum and maximum make of NaN depends on the order, and so on the rank.
        can_lose_nan = dtype.is_floating_point and op in (ReduceOp.MIN, ReduceOp.MAX)
        nans = {root: row.isnan() for root, row in rows.items() if can_lose_nan}
        yield from self._reduce_rows(rows, (_BOOL_OPS if dtype is opsmith.bool else _OPS)[op])
        if nans:
            yield from self._reduce_rows(nans, MPI.BOR)
        for root in rows.keys() & {None, self.rank}:
            if nans:
                rows[root].masked_fill_(nans[root], opsmith.nan)
            if op is ReduceOp.AVG:
                rows[root].div_(
                    self.size, rounding_mode=None if dtype.is_floating_point else "trunc"
                )
            staged[root].write_back()

    def _reduce_rows(self, rows: Mapping[int | None, Tensor], op: MPI.Op) -> Steps:
        datatype = _DATATYPES[next(iter(rows.values())).dtype]
        memories = {root: memory_of(row) for root, row in rows.items()}
        for start in range(0, max(map(len, memories.values())), PIECE_BYTES):
            requests = []
            for root, memory in memories.items():
                piece = (memory[start : start + PIECE_BYTES], datatype)
                if root is None:
                    requests.append(self.comm.Iallreduce(MPI.IN_PLACE, piece, op))
                elif root == self.rank:
                    requests.append(self.comm.Ireduce(MPI.IN_PLACE, piece, op, root))
                else:
                    requests.append(self.comm.Ireduce(piece, None, op, root))
            yield Step(requests)

    def exchange(
        self,
        name: str,
        terms: str,
        sends: Mapping[int, Tensor],
        receives: Mapping[int, Tensor],
        measure: Callable[[Tensor], object] = outline,
    ) -> Steps:
        """Agrees, and then moves each tensor straight to or from the rank that is its key.

        A tensor's `measure` must be that of the one that receives it.
        """

        def digest(source: int, target: int, x: Tensor) -> int:
            # Squared, since a checksum is so nearly linear that two errors could cancel.
            code = zlib.crc32(f"{source} {target} {measure(x)} {x.dtype}".encode())
            return code * code % 4_294_967_291

        balance = sum(digest(self.rank, rank, x) for rank, x in sends.items())
        balance -= sum(digest(rank, self.rank, x) for rank, x in receives.items())
        shown = f"sends {self._shapes(sends)} and expects {self._shapes(receives)}"
        yield from self.agree(name, terms, balance, f"{terms}, {shown}" if terms else shown)

        targets = {rank: Staged(x, read=False) for rank, x in receives.items()}
        incoming = {rank: memory_of(x.flat) for rank, x in targets.items() if rank != self.rank}
        is_overwritten = _overlap_test(list(incoming.values()))
        sources: dict[int, tuple[Tensor, MPI.buffer]] = {}  # By id: one tensor may go to many.
        for x in {id(x): x for x in sends.values()}.values():
            flat = Staged(x).flat
            flat = flat.clone() if is_overwritten(memory_of(flat)) else flat
            sources[id(x)] = flat, memory_of(flat)
        requests = [self.comm.Irecv(message_of(x), rank, 0) for rank, x in incoming.items()]
        # Each rank starts with its neighbour, so that they do not all queue for rank 0.
        for rank in sorted(sends.keys() - {self.rank}, key=lambda x: (x - self.rank) % self.size):
            requests.append(self.comm.Isend(message_of(sources[id(sends[rank])][1]), rank, 0))
        yield Step(requests)
        if self.rank in targets:
            targets[self.rank].flat.copy_(sources[id(sends[self.rank])][0])
        for target in targets.values():
            target.write_back()

    def _shapes(self, tensors: Mapping[int, Tensor]) -> str:
        return str({self.ranks[place]: list(x.shape) for place, x in tensors.items()})

    def send(self, tensor: Tensor, target: int, tag: int) -> Steps:
        """A header goes under an odd tag, and names the even one that the data goes under."""
        self._sends += 1
        self.own_messages += target == self.rank
        data_tag = 2 + 2 * (self._sends % (self.tag_limit - 1))
        header = array("q", (self.rank, data_tag, _DTYPES.index(tensor.dtype), tensor.numel()))
        # The synchronous form tells when the receiver arrives, and so when polling hard pays.
        start = self.comm.Isend if tensor.nbytes <= _EAGER_BYTES else self.comm.Issend
        flat = Staged(tensor).flat
        announced = start(header, target, 2 * tag + 1)
        sent = self.comm.Isend(message_of(memory_of(flat)), target, data_tag)
        yield Step([announced], lambda: self._find_gone([target]))
        yield Step([sent])

    def receive(
        self, name: str, tensor: Tensor, source: int | None, tag: int, sender: list[int]
    ) -> Steps:
        """Appends the global rank of the sender to `sender`."""
        header = array("q", [-1] * 4)
        request = self.comm.Irecv(header, MPI.ANY_SOURCE if source is None else source, 2 * tag + 1)
        others = [x for x in range(self.size) if x != self.rank] if source is None else [source]
        yield Step([request], lambda: self._find_gone(others))
        source, data_tag, code, numel = header
        if source < 0:  # Cancelled at exit.
            return
        self.own_messages -= source == self.rank
        sender.append(self.ranks[source])
        fits = (_DTYPES[code], numel) == (tensor.dtype, tensor.numel())
        staged = Staged(tensor if fits else opsmith.empty(numel, dtype=_DTYPES[code]), read=False)
        yield Step([self.comm.Irecv(message_of(memory_of(staged.flat)), source, data_tag)])
        if not fits:
            raise RuntimeError(
                f"{name}: rank {sender[0]} sent {numel} elements of {_DTYPES[code]}, "
                f"but the tensor has {tensor.numel()} of {tensor.dtype}"
            )
        staged.write_back()

    def _find_gone(self, places: Sequence[int]) -> int | None:
        """One of them, once they have all left."""
        deadline = time.monotonic() - _GRACE_SECONDS
        gone = {rank for rank, x in self.job.departures().items() if x.heard_at < deadline}
        ranks = {self.ranks[place] for place in places}
        return min(ranks) if ranks and ranks <= gone else None


def _overlap_test(memories: list[MPI.buffer]) -> Callable[[MPI.buffer], bool]:
    spans = sorted((x.address, x.address + len(x)) for x in memories if len(x))

    def overlaps(memory: MPI.buffer) -> bool:
        before = bisect_left(spans, (memory.address + len(memory), 0))
        return before > 0 and spans[before - 1][1] > memory.address

    return overlaps
