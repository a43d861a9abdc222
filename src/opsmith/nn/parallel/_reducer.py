"""Averaging gradients over the ranks, in buckets, while the backward pass is still running."""

from __future__ import annotations

import weakref
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain

import opsmith
from opsmith import Tensor
from opsmith._autograd import RemovableHandle, after_backward, is_accumulating
from opsmith.autograd.engine import IS_PARTIAL
from opsmith.distributed import ProcessGroup, ReduceOp, Work
from opsmith.distributed._collectives import broadcast_as
from opsmith.distributed._groups import find_group
from opsmith.distributed._reduce_op import working_dtype

NAME = "DistributedDataParallel"
_SMALL_BYTES = 1 << 20  # Below this, joining tensors costs less than sending them one by one.


def plan_buckets(
    tensors: Sequence[Tensor], order: Iterable[int], cap_bytes: int, first_cap_bytes: int
) -> list[list[int]]:
    """Groups indices by dtype and device. Only a tensor that is alone may exceed the cap."""
    buckets: list[list[int]] = []
    filling: dict[object, tuple[list[int], int]] = {}
    for i in order:
        kind, nbytes = (tensors[i].dtype, tensors[i].device), tensors[i].nbytes
        bucket, room = filling.get(kind, ([], -1))
        if nbytes > room:
            bucket, room = [], cap_bytes if buckets else first_cap_bytes
            buckets.append(bucket)
        bucket.append(i)
        filling[kind] = bucket, room - nbytes
    return buckets


def _unexpanded(x: Tensor) -> Tensor:
    """A view that can be written to: it has each element of an expanded tensor once."""
    if x.is_contiguous():
        return x
    return x[tuple(slice(None if stride else 1) for stride in x.stride())]


def broadcast_all(purpose: str, tensors: Sequence[Tensor], group: ProcessGroup) -> None:
    """Gives every rank the first one's values. Graphs that have saved them stay usable."""
    for bucket in plan_buckets(tensors, range(len(tensors)), _SMALL_BYTES, _SMALL_BYTES):
        members = [_unexpanded(tensors[i].data) for i in bucket]
        flat = members[0] if len(members) == 1 else opsmith.cat([x.reshape(-1) for x in members])
        broadcast_as(NAME, purpose, flat, 0, find_group(NAME, group))
        if group.rank() != 0 and len(members) > 1:
            for x, part in zip(members, flat.split([x.numel() for x in members]), strict=True):
                x.copy_(part.view(x.shape))


def _notify(reducer: weakref.ref[Reducer], index: int, grad: Tensor) -> None:
    if alive := reducer():
        alive.on_gradient(index)


def _remove(handles: list[RemovableHandle]) -> None:
    for handle in handles:
        handle.remove()


class _Pass:
    """What one backward pass has done so far."""

    def __init__(self, parameters: int, missing: list[int]) -> None:
        self.arrivals = [0] * parameters
        self.missing = missing  # For each bucket, the gradients that it still expects.
        self.order: list[int] = []
        self.sent: list[tuple[Tensor, Work]] = []
        self.stale: set[int] = set()  # Buckets that got a gradient after they were sent.
        self.has_inputs = IS_PARTIAL.get()  # Such a pass adds to `.grad` only at its end.


class Reducer:
    """Buckets go in one order on all ranks, each once it has the gradients that it expects.

    A parameter that checkpoints share gets several gradients in a pass, and some get none. So
    each is expected to get as many as it ever has, and a bucket that went too early goes again.
    `.grad` is written only at the end, when all ranks know that the pass was sound.
    """

    def __init__(
        self,
        named: Sequence[tuple[str, Tensor]],
        group: ProcessGroup,
        cap_bytes: int,
        allow_unused: bool,
        as_views: bool,
    ) -> None:
        self._names, self._parameters = [name for name, _ in named], [x for _, x in named]
        self._group, self._cap_bytes = group, cap_bytes
        self._allow_unused, self._as_views = allow_unused, as_views
        self._expected = [0] * len(named)
        self._buckets: list[list[int]] = []  # Planned at the end of the first pass.
        self._bucket_of: dict[int, int] = {}
        self._missing: list[int] = []
        self._unused = set(range(len(named)))  # Since the last averaging.
        self._pass: _Pass | None = None
        self.is_armed = False
        me = weakref.ref(self)
        handles = [x.register_hook(partial(_notify, me, i)) for i, x in enumerate(self._parameters)]
        self.remove_hooks = weakref.finalize(self, _remove, handles)

    def _plan(self, arrivals: list[int]) -> None:
        """Orders the buckets as the first rank's gradients came, with those that did not last."""
        everyone = range(len(self._parameters))
        last_to_first = [*set(everyone).difference(arrivals), *dict.fromkeys(arrivals[::-1])]
        order = opsmith.tensor(last_to_first)
        broadcast_all("gradients in backward(): their order, ", [order], self._group)
        last_cap = min(self._cap_bytes, _SMALL_BYTES)  # No computation is left to hide the last.
        buckets = plan_buckets(self._parameters, order.tolist(), self._cap_bytes, last_cap)
        self._buckets = buckets[::-1]
        self._bucket_of = {i: b for b, bucket in enumerate(self._buckets) for i in bucket}

    def on_output(self) -> None:
        """Makes this rank take part, even if none of its parameters gets a gradient."""
        if is_accumulating():
            self.is_armed = True
            if not IS_PARTIAL.get():
                self._current_pass()

    def _current_pass(self) -> _Pass:
        if self._pass is None:
            self._pass = _Pass(len(self._parameters), self._missing.copy())
            after_backward(self._send_the_rest)
        return self._pass

    def on_gradient(self, index: int) -> None:
        """Runs just before a gradient is added to `.grad`, and so after the one before it was."""
        if not is_accumulating():
            return
        self._unused.discard(index)
        if not self.is_armed:
            return
        now = self._current_pass()
        if self._buckets and not now.has_inputs:
            if now.order and now.arrivals[added := now.order[-1]] <= self._expected[added]:
                now.missing[self._bucket_of[added]] -= 1
            while len(now.sent) < len(self._buckets) - 1 and not now.missing[len(now.sent)]:
                now.sent.append(self._send(len(now.sent)))
            if self._bucket_of[index] < len(now.sent):
                now.stale.add(self._bucket_of[index])
        now.arrivals[index] += 1
        now.order.append(index)

    def _send(self, number: int, notes: Sequence[Tensor] = ()) -> tuple[Tensor, Work]:
        members = [self._parameters[i] for i in self._buckets[number]]
        rows = [
            x.new_zeros(x.numel()) if (grad := x.grad) is None else grad.detach().reshape(-1)
            for x in members
        ]
        flat = opsmith.cat([*rows, *notes]).to(working_dtype(ReduceOp.SUM, members[0].dtype))
        channel = find_group(NAME, self._group)._channel
        terms = f"gradients in backward(): bucket {number}, {flat.numel()} of {members[0].dtype}"
        steps = chain(channel.agree(NAME, terms), channel.reduce({None: flat}, ReduceOp.SUM))
        return flat, self._group._start(NAME, steps)._detach()

    def _send_the_rest(self, succeeded: bool) -> None:
        now, self._pass, self.is_armed = self._pass, None, False
        if not (succeeded and now):
            return
        if not self._buckets:
            self._plan(now.order)
        if now.arrivals != self._expected or not self._missing:
            self._expected = list(map(max, now.arrivals, self._expected))
            self._missing = [sum(self._expected[i] for i in bucket) for bucket in self._buckets]
        last = len(self._buckets) - 1
        now.sent += [self._send(number) for number in range(len(now.sent), last)]
        # The last bucket also counts the ranks that did not use a parameter, or sent too early.
        count, like = len(self._parameters), self._parameters[self._buckets[last][0]]
        notes = like.new_zeros(count + last)
        if marks := [*self._unused, *(count + number for number in now.stale)]:
            notes[marks] = 1
        now.sent.append(self._send(last, [notes]))
        self._unused = set(range(count))
        after_backward(partial(self._finish, now))  # After other models have sent theirs.

    def _finish(self, now: _Pass, succeeded: bool) -> None:
        if not succeeded:
            return
        count, ranks = len(self._parameters), self._group.size()
        for _, work in now.sent:
            work.wait()
        notes: list[float] = now.sent[-1][0][1 - count - len(self._buckets) :].tolist()
        if not (self._allow_unused or now.has_inputs) and any(notes[:count]):
            names = [name for name, absent in zip(self._names, notes, strict=False) if absent]
            raise RuntimeError(
                f"{NAME}: {len(names)} parameters got no gradient on some rank, such as "
                f"{names[:8]}; pass find_unused_parameters=True, or freeze them"
            )
        for number, (flat, _) in enumerate(now.sent):
            if any(notes[count + number : count + number + 1]):
                flat, work = self._send(number)
                work.wait()
            self._write(self._buckets[number], flat, notes, ranks)

    def _write(self, bucket: list[int], sums: Tensor, absent: list[float], ranks: int) -> None:
        start = 0
        for i in bucket:
            x = self._parameters[i]
            part = sums[start : (start := start + x.numel())].view(x.shape)
            if absent[i] == ranks:
                continue
            if self._as_views or (grad := x.grad) is None:
                x.grad = part.div_(ranks).to(x.dtype).detach()
            else:
                opsmith.div(part, ranks, out=grad.detach())
