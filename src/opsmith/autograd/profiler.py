"""The older spelling of `opsmith.profiler`."""

from __future__ import annotations

from opsmith import profiler
from opsmith.profiler import EventList, FunctionEvent, FunctionEventAvg, record_function

__all__ = ["profile", "record_function"]


class profile(profiler.profile):
    """It prints as its table. Unless `enabled` it records nothing, and `with` gives None."""

    def __init__(
        self,
        enabled: bool = True,
        *,
        use_cuda: bool = False,
        use_device: str | None = None,
        record_shapes: bool = False,
        with_flops: bool = False,
        profile_memory: bool = False,
        with_stack: bool = False,
    ) -> None:
        if use_device not in (None, "cuda"):
            raise ValueError(f"profile: use_device must be None or 'cuda', got {use_device!r}")
        super().__init__(
            activities=None if use_cuda or use_device else [profiler.ProfilerActivity.CPU],
            record_shapes=record_shapes,
            with_flops=enabled and with_flops,
            profile_memory=enabled and profile_memory,
            with_stack=enabled and with_stack,
        )
        self.enabled = enabled

    def __enter__(self) -> profile | None:  # type: ignore[override]
        return super().__enter__() if self.enabled else None

    @property
    def function_events(self) -> EventList[FunctionEvent]:
        return self.events()

    @property
    def self_cpu_time_total(self) -> float:
        return self.events().self_cpu_time_total

    def total_average(self) -> FunctionEventAvg:
        return self.events().total_average()

    def table(self, sort_by: str | None = None, row_limit: int = 100) -> str:
        return self.events().table(sort_by, row_limit)

    def __str__(self) -> str:
        return self.table()
