"""Starting and stopping a recording, and labelling parts of it."""

from __future__ import annotations

import gzip
import json
import os
import threading
from collections.abc import Callable, Iterable
from contextlib import ContextDecorator
from enum import Enum
from time import CLOCK_MONOTONIC, clock_gettime_ns, time_ns
from typing import TYPE_CHECKING

from opsmith import _cuda, _script

from ._events import STEP_LABEL, EventList, FunctionEvent, FunctionEventAvg, Span, nested
from ._schedule import ProfilerAction

if TYPE_CHECKING:
    from typing_extensions import Self


class ProfilerActivity(Enum):
    CPU = 0
    CUDA = 2


def supported_activities() -> set[ProfilerActivity]:
    return set(ProfilerActivity) if _cuda.device_count() else {ProfilerActivity.CPU}


class _Thread(threading.local):
    def __init__(self) -> None:
        self.labels: list[list[Span]] = []  # One list for each recording.
        self.starts: dict[int, list[int]] = {}  # Of the open blocks of each `record_function`.


_thread = _Thread()


def _now() -> int:
    return clock_gettime_ns(CLOCK_MONOTONIC)


class record_function(ContextDecorator):
    """Labels a `with` block or a function in any profile that is recording this thread."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __enter__(self) -> record_function:
        _thread.starts.setdefault(id(self), []).append(_now())
        return self

    def __exit__(self, *exception: object) -> None:
        starts = _thread.starts[id(self)]
        span: Span = (self.name, "user_annotation", starts.pop(), _now(), [])
        if not starts:
            del _thread.starts[id(self)]
        for labels in _thread.labels:
            labels.append(span)


class profile:
    """Records the ops and autograd nodes that this thread runs within a `with` block.

    Args:
        activities: Ops on every device are recorded, and one on a GPU is waited for.
        schedule: Says what to do in each step, as counted by `step`. By default all is recorded.
        on_trace_ready: Called with the profile whenever a recording ends.
        record_shapes: Whether to note the shapes of each op's arguments.
        acc_events: Whether a recording adds to the earlier ones, or replaces them.
    """

    def __init__(
        self,
        *,
        activities: Iterable[ProfilerActivity] | None = None,
        schedule: Callable[[int], ProfilerAction] | None = None,
        on_trace_ready: Callable[[profile], object] | None = None,
        record_shapes: bool = False,
        profile_memory: bool = False,
        with_stack: bool = False,
        with_flops: bool = False,
        with_modules: bool = False,
        acc_events: bool = False,
    ) -> None:
        if profile_memory or with_stack or with_flops or with_modules:
            raise NotImplementedError(
                "profile: no profile_memory, with_stack, with_flops or with_modules"
            )
        self.activities = set(ProfilerActivity if activities is None else activities)
        if not self.activities or not self.activities <= set(ProfilerActivity):
            raise ValueError(f"profile: activities must list ProfilerActivity, got {activities!r}")
        self.schedule = schedule or (lambda step: ProfilerAction.RECORD)
        self.on_trace_ready, self.record_shapes = on_trace_ready, record_shapes
        self.acc_events, self.record_steps = acc_events, schedule is not None
        self.step_num = 0
        self._spans: list[Span] = []
        self._metadata: dict[str, object] = {}
        self._running = False
        self._timeline: _script.Timeline | None = None
        self._events: EventList[FunctionEvent] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def start(self) -> None:
        if self._running:
            raise RuntimeError("profile: it is running already")
        self._running = True
        self._follow_schedule()

    def stop(self) -> None:
        self._end_step()
        self._finish()
        self._running = False

    def step(self) -> None:
        """Moves on to the schedule's next step."""
        self._end_step()
        ends_cycle = self.current_action is ProfilerAction.RECORD_AND_SAVE
        self.step_num += 1  # First, since handlers name their files by it.
        if ends_cycle:
            self._finish()
        if self._running:
            self._follow_schedule()

    @property
    def current_action(self) -> ProfilerAction:
        return self.schedule(self.step_num)

    def _follow_schedule(self) -> None:
        if self.current_action in (ProfilerAction.NONE, ProfilerAction.WARMUP):
            self._finish()
        elif self._timeline is None:
            self._labels: list[Span] = []
            _thread.labels.append(self._labels)
            self._thread_id, self._began = threading.get_native_id(), _now()
            if not (self.acc_events and self._spans):
                self._spans, self._origin = [], self._began
            self._timeline = _script.Timeline(self.record_shapes)
        self._step_began = _now()

    def _end_step(self) -> None:
        if self.record_steps and self._timeline is not None:
            label = f"{STEP_LABEL}{self.step_num}"
            self._labels.append((label, "user_annotation", self._step_began, _now(), []))

    def _finish(self) -> None:
        if self._timeline is None:
            return
        self._spans += [
            (f"aten::{name}" if is_op else name, "cpu_op", start, end, shapes)
            for name, is_op, start, end, shapes in self._timeline.end()
        ]
        self._timeline = None
        _thread.labels = [labels for labels in _thread.labels if labels is not self._labels]
        self._spans += (label for label in self._labels if label[2] >= self._began)
        on_gpu = ProfilerActivity.CUDA in self.activities and _cuda.is_initialized()
        self._events = nested(
            self._spans, self._origin, self._thread_id, "cuda" if on_gpu else None
        )
        if self.on_trace_ready:
            self.on_trace_ready(self)

    def events(self) -> EventList[FunctionEvent]:
        """Those of the last recording, in order of their starts."""
        if self._events is None:
            raise RuntimeError("profile: no recording has ended yet; ask after the `with` block")
        return self._events

    def key_averages(self, group_by_input_shape: bool = False) -> EventList[FunctionEventAvg]:
        """A row for each name, or for each name and set of shapes."""
        return self.events().key_averages(group_by_input_shape)

    def add_metadata(self, key: str, value: str) -> None:
        """Puts a string at the top level of the exported trace."""
        self._metadata[key] = value

    def add_metadata_json(self, key: str, value: str) -> None:
        """The same for any value, given as JSON."""
        self._metadata[key] = json.loads(value)

    def export_chrome_trace(self, path: str | os.PathLike[str]) -> None:
        """Writes the events as JSON, for chrome://tracing or Perfetto; gzipped in a .gz file."""
        events = [
            {
                "ph": "X",
                "name": event.trace_name,
                "cat": event.category,
                "ts": event.start_us,
                "dur": event.cpu_time_total,
                "pid": os.getpid(),
                "tid": event.thread,
                "args": {"Input Dims": event.input_shapes} if event.input_shapes else {},
            }
            for event in self.events()
        ]
        opener = gzip.open if os.fspath(path).endswith(".gz") else open
        with opener(path, "wt", encoding="utf-8") as file:
            json.dump(self._metadata | {"displayTimeUnit": "ms", "traceEvents": events}, file)


def tensorboard_trace_handler(
    dir_name: str | os.PathLike[str], worker_name: str | None = None, use_gzip: bool = False
) -> Callable[[profile], None]:
    """For `on_trace_ready`: writes each recording into the folder, under PyTorch's file name."""

    def write(finished: profile) -> None:
        os.makedirs(dir_name, exist_ok=True)
        worker = worker_name or f"{os.uname().nodename}_{os.getpid()}"
        name = f"{worker}.{time_ns()}.pt.trace.json{'.gz' if use_gzip else ''}"
        finished.export_chrome_trace(os.path.join(dir_name, name))

    return write
