"""Process groups: making them, finding them and asking about them."""

from __future__ import annotations

import faulthandler
import os
import sys
import warnings
from collections.abc import Iterable
from datetime import timedelta
from importlib.util import find_spec
from typing import TYPE_CHECKING, ClassVar, NoReturn

import opsmith
from opsmith._integers import to_int, to_ints

from ._launcher import VARIABLES, launch_settings
from ._work import Steps, Work, lock, seconds_of

if TYPE_CHECKING:
    from opsmith.nn.common_types import Device

    from ._channel import Channel
    from ._job import Job

_DEFAULT_TIMEOUT = timedelta(minutes=30)
_LEAST_START_SECONDS = 30  # A timeout that suits a collective may be too short to load MPI.


class Backend:
    """The names that scripts pass. Each of them means MPI."""

    GLOO, NCCL, MPI, UCC, XCCL = "gloo", "nccl", "mpi", "ucc", "xccl"


class ProcessGroup:
    """Ranks that take part in the same collectives. `new_group` makes one."""

    def __init__(
        self, caller: str, ranks: tuple[int, ...], backend: str, timeout_seconds: float
    ) -> None:
        self._ranks, self._backend, self._timeout = ranks, backend, timeout_seconds
        self._is_open = bool(ranks)
        if ranks:
            from ._channel import Channel

            assert _job is not None
            _job.check_process(caller)
            while _retired:
                _retired.pop()._close()
            # Making a communicator blocks all polling and has no timeout, so all must be there.
            Work(caller, _job.meet(ranks), self, max(timeout_seconds, _LEAST_START_SECONDS)).wait()
            with lock:
                self._channel: Channel = Channel(_job, ranks)
            _open_groups.append(self)

    def rank(self) -> int:
        """This process's place in the group, or -1 outside it."""
        return self._channel.rank if self._ranks else -1

    def size(self) -> int:
        """The number of ranks, or -1 outside the group."""
        return len(self._ranks) or -1

    def __repr__(self) -> str:
        return f"ProcessGroup(ranks={list(self._ranks)})"

    def __deepcopy__(self, memo: object) -> ProcessGroup:
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError("a ProcessGroup cannot be pickled")

    def _start(self, name: str, steps: Steps, *, in_order: bool = True) -> Work:
        self._channel.job.check_process(name)
        return Work(name, steps, self if in_order else steps, self._timeout)

    def _run(
        self, name: str, steps: Steps, async_op: bool = False, timeout: float | None = None
    ) -> Work | None:
        work = self._start(name, steps)
        work._timeout = timeout or self._timeout
        if async_op:
            return work._detach()
        work.wait()
        return None

    def _place(
        self, caller: str, role: str, rank: int | None, place: int | None, default: int | None
    ) -> int:
        """The place in the group of a rank that is given as `src` or `group_src`, say."""
        if place is not None:
            if rank is not None:
                raise ValueError(f"{caller}: give {role} or group_{role}, not both")
            if not 0 <= (place := to_int(caller, f"group_{role}", place)) < len(self._ranks):
                raise ValueError(f"{caller}: group_{role} {place} is outside {self}")
            return place
        if rank is None and (rank := default) is None:
            raise ValueError(f"{caller}: needs {role} or group_{role}")
        if (rank := to_int(caller, role, rank)) not in self._ranks:
            raise ValueError(f"{caller}: {role} {rank} is not a rank of {self}")
        return self._ranks.index(rank)

    def _duplicate(self, caller: str) -> ProcessGroup:
        """The same ranks, with an order of collectives of their own."""
        self._run(caller, self._channel.agree(caller, "new group"))
        return ProcessGroup(caller, self._ranks, self._backend, self._timeout)

    def _retire(self) -> None:
        """For finalizers, which may run in the midst of polling. The next new group closes it."""
        _retired.append(self)

    def _close(self) -> None:
        """It does not wait, since it may run in the `finally` of a rank that is failing."""
        if self._is_open:
            self._is_open = False
            _open_groups.remove(self)
            self._start("destroy_process_group", self._channel.close())._detach()


class GroupMember:
    """`WORLD` is the group of all ranks. `new_group` gives the ranks it leaves out the other."""

    WORLD: ClassVar[ProcessGroup | None] = None
    NON_GROUP_MEMBER: ClassVar[ProcessGroup] = ProcessGroup("", (), "", 0)


_job: Job | None = None
_open_groups: list[ProcessGroup] = []
_retired: list[ProcessGroup] = []


def find_group(caller: str, group: ProcessGroup | None) -> ProcessGroup:
    if group is None and (group := GroupMember.WORLD) is None:
        raise ValueError(f"{caller}: there is no process group; call init_process_group first")
    if not isinstance(group, ProcessGroup):
        raise TypeError(f"{caller}: group must be a ProcessGroup, got {group!r}")
    if group._ranks and not group._is_open:
        raise ValueError(f"{caller}: the process group has been destroyed")
    return group


def own_group(caller: str, group: ProcessGroup | None) -> ProcessGroup | None:
    """None, with a warning, on a rank outside it."""
    found = find_group(caller, group)
    if not found._ranks:
        warnings.warn(f"{caller}: does nothing on a rank outside the group", stacklevel=3)
    return found if found._ranks else None


def is_available() -> bool:
    """Whether mpi4py is installed."""
    return find_spec("mpi4py") is not None


is_mpi_available = is_gloo_available = is_available


def is_nccl_available() -> bool:
    """False, though the name "nccl" is accepted as a backend."""
    return False


def is_initialized() -> bool:
    """Whether `init_process_group` has been called, and its group not destroyed."""
    return GroupMember.WORLD is not None


def _backend_name(caller: str, backend: str) -> str:
    known = [name for key, name in vars(Backend).items() if key.isupper()]
    parts = backend.lower().split(",") if isinstance(backend, str) else [""]
    if not all(part.rpartition(":")[2] in known for part in parts):  # As in "cpu:gloo,cuda:nccl".
        raise ValueError(f"{caller}: backend must be one of {known}, got {backend!r}")
    return backend.lower()


def _refuse(caller: str, **arguments: object) -> None:
    for name, value in arguments.items():
        if value is not None:
            raise NotImplementedError(f"{caller}: {name} has no meaning under MPI; leave it out")


def _select(device: Device) -> None:
    if device is not None and opsmith.device(device).type != "cpu":
        opsmith.cuda.set_device(device)


def _join_job(timeout_seconds: float) -> Job:
    if not is_available():
        raise ImportError("init_process_group: needs mpi4py; install the extra opsmith[mpi]")
    # MPI starts with the GIL held and cannot be interrupted, so only this watchdog can end it.
    watched = "mpi4py.MPI" not in sys.modules and bool(launch_settings())
    if watched:
        limit = min(max(timeout_seconds, _LEAST_START_SECONDS), 1e8)
        faulthandler.dump_traceback_later(limit, exit=True, file=2)
    try:
        from ._job import Job

        return Job()
    finally:
        if watched:
            faulthandler.cancel_dump_traceback_later()


def _check_claims(job: Job, rank: int, world_size: int) -> None:
    launch = launch_settings()
    claims = [
        ("world_size", world_size, job.size),
        ("rank", rank, job.rank),
        ("the launcher's process count", launch.get("WORLD_SIZE", -1), job.size),
        ("the variable WORLD_SIZE", os.environ.get("WORLD_SIZE", -1), job.size),
        ("the variable RANK", os.environ.get("RANK", -1), job.rank),
    ]
    for source, claimed, actual in claims:
        if str(claimed) not in ("-1", str(actual)):
            raise ValueError(
                f"init_process_group: {source} is {claimed}, but MPI made this process rank "
                f"{job.rank} of {job.size}. Start the job as `mpiexec -n N python script.py`, "
                "with the mpiexec of the MPI library that mpi4py loads"
            )


def init_process_group(
    backend: str | None = None,
    init_method: str | None = None,
    timeout: timedelta | None = None,
    world_size: int = -1,
    rank: int = -1,
    store: None = None,
    group_name: str = "",
    pg_options: None = None,
    device_id: Device = None,
) -> None:
    """Joins the processes that `mpiexec` started, or else makes a world of one.

    MPI decides `rank` and `world_size`, so they are only checked. `timeout` bounds every wait.
    """
    global _job
    caller = "init_process_group"
    if is_initialized():
        raise ValueError(f"{caller}: the default process group already exists")
    name = _backend_name(caller, Backend.MPI if backend is None else backend)
    seconds = seconds_of(caller, _DEFAULT_TIMEOUT if timeout is None else timeout)
    _refuse(caller, store=store, group_name=group_name or None, pg_options=pg_options)
    if "TORCHELASTIC_RUN_ID" in os.environ and os.environ.get("WORLD_SIZE") != "1":
        raise RuntimeError(
            f"{caller}: torchrun cannot start an opsmith job; use `mpiexec -n N python script.py`"
        )
    if init_method not in (None, "env://"):
        message = f"{caller}: MPI connects the ranks, so init_method={init_method!r} is not used"
        warnings.warn(message, stacklevel=2)
    _job = _job or _join_job(seconds)
    _check_claims(_job, rank, world_size)
    settings = (_job.rank, _job.size, _job.local_rank, _job.local_size)
    os.environ.update(zip(VARIABLES, map(str, settings), strict=True))
    _select(device_id)
    GroupMember.WORLD = ProcessGroup(caller, tuple(range(_job.size)), name, seconds)


def new_group(
    ranks: Iterable[int] | None = None,
    timeout: timedelta | None = None,
    backend: str | None = None,
    pg_options: None = None,
    use_local_synchronization: bool = False,
    group_desc: str | None = None,
    device_id: Device = None,
    sort_ranks: bool = True,
) -> ProcessGroup:
    """Every rank calls it alike or, with `use_local_synchronization`, only those in `ranks`."""
    caller = "new_group"
    world = find_group(caller, None)
    members = world._ranks if ranks is None else tuple(to_ints(caller, "ranks", ranks))
    if sort_ranks:
        members = tuple(sorted(members))
    if not members or len(set(members) & set(world._ranks)) < len(members):
        raise ValueError(
            f"{caller}: needs distinct ranks from 0 to {world.size() - 1}, got {list(members)}"
        )
    name = world._backend if backend is None else _backend_name(caller, backend)
    seconds = world._timeout if timeout is None else seconds_of(caller, timeout)
    _refuse(caller, pg_options=pg_options)
    _select(device_id)
    if not use_local_synchronization:
        world._run(group_desc or caller, world._channel.agree(caller, str(list(members))))
    if world.rank() not in members:
        return GroupMember.NON_GROUP_MEMBER
    return ProcessGroup(caller, members, name, seconds)


def destroy_process_group(group: ProcessGroup | None = None) -> None:
    """Frees `group`, or all groups. Operations that have been started still complete."""
    found = find_group("destroy_process_group", group)
    if found is GroupMember.WORLD:
        GroupMember.WORLD = None
        for each in list(_open_groups):
            each._close()
    found._close()


def get_rank(group: ProcessGroup | None = None) -> int:
    """This process's place in the group, or -1 outside it."""
    return find_group("get_rank", group).rank()


def get_world_size(group: ProcessGroup | None = None) -> int:
    """The number of ranks in the group, or -1 outside it."""
    return find_group("get_world_size", group).size()


def get_backend(group: ProcessGroup | None = None) -> str:
    """The name that the group was made with, by default "mpi"."""
    found = find_group("get_backend", group)
    if not found._ranks:
        raise ValueError("get_backend: this rank is outside the group")
    return found._backend


def get_process_group_ranks(group: ProcessGroup | None) -> list[int]:
    """The global ranks of its members."""
    return list(find_group("get_process_group_ranks", group)._ranks)


def get_group_rank(group: ProcessGroup | None, global_rank: int) -> int:
    """A rank's place in the group."""
    caller = "get_group_rank"
    return find_group(caller, group)._place(caller, "rank", global_rank, None, None)


def get_global_rank(group: ProcessGroup | None, group_rank: int) -> int:
    """The rank at a place in the group."""
    found = find_group("get_global_rank", group)
    return found._ranks[found._place("get_global_rank", "rank", None, group_rank, None)]
