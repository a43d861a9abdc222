"""Where the time goes, op by op: `with profile() as p: ...`, then `p.key_averages().table()`."""

from ._events import (
    EventList as EventList,
    FunctionEvent as FunctionEvent,
    FunctionEventAvg as FunctionEventAvg,
)
from ._profile import (
    ProfilerActivity as ProfilerActivity,
    profile as profile,
    record_function as record_function,
    supported_activities as supported_activities,
    tensorboard_trace_handler as tensorboard_trace_handler,
)
from ._schedule import ProfilerAction as ProfilerAction, schedule as schedule
