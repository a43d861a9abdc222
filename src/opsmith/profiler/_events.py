"""What a profile found: events, their averages, and both as a table."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce
from typing import ClassVar, Literal, NamedTuple, TypeVar

_TIMES = ("self_cpu_time_total", "cpu_time_total", "cpu_time")
# An op on a GPU is waited for, so one clock serves for both.
_SORT_KEYS = {"count": "count"} | {
    key.replace("cpu", device): key for key in _TIMES for device in ("cpu", "cuda", "device")
}
_MICROSECONDS = {"s": 1e6, "ms": 1e3, "us": 1.0}
STEP_LABEL = "ProfilerStep#"  # The step's number follows, which averages leave out.


@dataclass
class FunctionEventAvg:
    """All the calls of one name. Times are in microseconds.

    A device time is the CPU's if the profile covered a GPU, and otherwise 0.
    """

    key: str
    input_shapes: list[list[int]]
    use_device: Literal["cuda"] | None = None
    count: int = 0
    cpu_time_total: float = 0.0
    self_cpu_time_total: float = 0.0  # Without the events that lie within.
    cpu_parent: FunctionEvent | None = field(default=None, repr=False, compare=False)

    # As in PyTorch without `with_flops` and `profile_memory`.
    flops: ClassVar[int] = 0
    cpu_memory_usage: ClassVar[int] = 0
    self_cpu_memory_usage: ClassVar[int] = 0
    device_memory_usage: ClassVar[int] = 0
    self_device_memory_usage: ClassVar[int] = 0

    def add(self, other: FunctionEventAvg) -> FunctionEventAvg:
        """Counts the calls of `other` too."""
        self.use_device = self.use_device or other.use_device
        self.count += other.count
        self.cpu_time_total += other.cpu_time_total
        self.self_cpu_time_total += other.self_cpu_time_total
        return self

    @property
    def cpu_time(self) -> float:
        return self.cpu_time_total / (self.count or 1)

    @property
    def device_time(self) -> float:
        return self.cpu_time if self.use_device else 0.0

    @property
    def device_time_total(self) -> float:
        return self.cpu_time_total if self.use_device else 0.0

    @property
    def self_device_time_total(self) -> float:
        return self.self_cpu_time_total if self.use_device else 0.0

    cuda_time, cuda_time_total = device_time, device_time_total
    self_cuda_time_total = self_device_time_total


class Interval(NamedTuple):
    """In microseconds since the recording began."""

    start: float
    end: float

    def elapsed_us(self) -> float:
        return self.end - self.start


@dataclass(kw_only=True)
class FunctionEvent(FunctionEventAvg):
    """One call of an op, an autograd node or a `record_function` block."""

    id: int
    thread: int
    trace_name: str
    category: str
    start_us: float  # Since the recording began.
    cpu_children: list[FunctionEvent] = field(default_factory=list, repr=False, compare=False)

    @property
    def name(self) -> str:
        return self.key

    @property
    def time_range(self) -> Interval:
        return Interval(self.start_us, self.start_us + self.cpu_time_total)

    @property
    def is_user_annotation(self) -> bool:
        return self.category == "user_annotation"


Row = TypeVar("Row", bound=FunctionEventAvg)
# Name, category, start and end in nanoseconds, and shapes.
Span = tuple[str, str, int, int, list[list[int]]]


def _duration(microseconds: float, unit: str | None) -> str:
    unit = unit or next((u for u, size in _MICROSECONDS.items() if microseconds >= size), "us")
    return f"{microseconds / _MICROSECONDS[unit]:.3f}{unit}"


class EventList(list[Row]):
    @property
    def self_cpu_time_total(self) -> float:
        return sum(row.self_cpu_time_total for row in self)

    def key_averages(self, group_by_input_shape: bool = False) -> EventList[FunctionEventAvg]:
        groups: dict[tuple[str, str], FunctionEventAvg] = {}
        for row in self:
            shapes = row.input_shapes if group_by_input_shape else []
            first = FunctionEventAvg(row.key, shapes, cpu_parent=row.cpu_parent)
            groups.setdefault((row.key, str(shapes)), first).add(row)
        return EventList(groups.values())

    def total_average(self) -> FunctionEventAvg:
        """All the rows as one. Its `cpu_time_total` counts nested events again, as in PyTorch."""
        return reduce(FunctionEventAvg.add, self, FunctionEventAvg("Total", []))

    def table(
        self,
        sort_by: str | None = None,
        row_limit: int = 100,
        *,
        max_name_column_width: int = 55,
        max_shapes_column_width: int = 80,
        header: str | None = None,
        top_level_events_only: bool = False,
        time_unit: Literal["s", "ms", "us"] | None = None,
    ) -> str:
        """The largest `sort_by` comes first. A `row_limit` of -1 shows all rows."""
        if sort_by is not None and sort_by not in _SORT_KEYS:
            choices = ", ".join(_SORT_KEYS)
            raise AttributeError(f"table: sort_by must be one of {choices}, got {sort_by!r}")
        if time_unit not in (None, *_MICROSECONDS):
            raise ValueError(f"table: time_unit must be 's', 'ms', 'us' or None, got {time_unit!r}")
        rows = sorted(self, key=lambda row: -getattr(row, _SORT_KEYS[sort_by]) if sort_by else 0)
        if top_level_events_only:
            rows = [row for row in rows if not row.cpu_parent]
        total = self.self_cpu_time_total
        titles = "Name,Self CPU %,Self CPU,CPU total %,CPU total,CPU time avg,# of Calls"
        lines = [[*titles.split(","), "Input Shapes"]] + [
            [
                row.key[:max_name_column_width],
                f"{row.self_cpu_time_total / (total or 1):.2%}",
                _duration(row.self_cpu_time_total, time_unit),
                f"{row.cpu_time_total / (total or 1):.2%}",
                _duration(row.cpu_time_total, time_unit),
                _duration(row.cpu_time, time_unit),
                str(row.count),
                str(row.input_shapes)[:max_shapes_column_width],
            ]
            for row in (rows if row_limit < 0 else rows[:row_limit])
        ]
        columns = len(lines[0]) - (not any(row.input_shapes for row in self))
        widths = [max(len(line[column]) for line in lines) for column in range(columns)]
        rule = "  ".join("-" * width for width in widths)
        head, *body = ("  ".join(map(str.rjust, line, widths)) for line in lines)
        foot = f"Self CPU time total: {_duration(total, time_unit)}\n"
        return "\n".join([*filter(None, [header]), rule, head, rule, *body, rule, foot])

    def __str__(self) -> str:
        return self.table()


def nested(
    spans: Iterable[Span], origin: int, thread: int, use_device: Literal["cuda"] | None
) -> EventList[FunctionEvent]:
    """The events in order of their starts, each a child of the last that it lies within."""
    events: EventList[FunctionEvent] = EventList()
    enclosing: list[tuple[int, FunctionEvent]] = []
    for name, category, start, end, shapes in sorted(spans, key=lambda span: (span[2], -span[3])):
        length = (end - start) / 1e3
        key = "ProfilerStep*" if name.startswith(STEP_LABEL) else name
        event = FunctionEvent(
            key, shapes, use_device, 1, length, length, id=len(events), thread=thread,
            trace_name=name, category=category, start_us=(start - origin) / 1e3,
        )  # fmt: skip
        while enclosing and enclosing[-1][0] < end:
            enclosing.pop()
        if enclosing:
            event.cpu_parent = parent = enclosing[-1][1]
            parent.cpu_children.append(event)
            parent.self_cpu_time_total -= length
        enclosing.append((end, event))
        events.append(event)
    return events
