"""The builds that `scripts/sanitize` tests: their flags, chosen so that they compile in minutes."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

COMMON_FLAGS = "-O1 -g1 -w -fno-omit-frame-pointer"
# These test every use of a pointer, and together double the time to compile.
POINTER_CHECKS = "null,alignment,pointer-overflow"
# Each instruction set above the baseline, and its flag in /proc/cpuinfo.
CPU_FLAGS = {"avx2": "avx2", "avx512": "avx512vl"}


@dataclass(frozen=True, slots=True)
class Sanitizer:
    """Flags that follow the ordinary ones. The default instruments nothing."""

    omitted_sets: tuple[str, ...] = ()
    link_flags: str = ""
    flags: str = ""
    # In addition: for the core and the readers of files, and for the kernels.
    core_flags: str = ""
    kernel_flags: str = ""


def _sanitizer(checks: str, sets: list[str], flags: str, core: str, kernel: str) -> Sanitizer:
    omitted = tuple(isa for isa in CPU_FLAGS if isa not in sets)
    # The library names every set's namespace, so those left out become the widest that is built.
    aliases = "".join(f" -D{isa}={sets[-1]}" for isa in omitted)
    link_flags = f"-fsanitize={checks}"
    return Sanitizer(
        omitted, link_flags, f"{COMMON_FLAGS} {link_flags} {flags}{aliases}", core, kernel
    )


def address() -> Sanitizer:
    """AddressSanitizer and UndefinedBehaviorSanitizer, for the sets that this processor has."""
    present = set(Path("/proc/cpuinfo").read_text("utf-8").split())
    return _sanitizer(
        "address,undefined",
        ["baseline", *(isa for isa, flag in CPU_FLAGS.items() if flag in present)],
        "-fsanitize=float-cast-overflow -D_GLIBCXX_ASSERTIONS "
        f"-fno-sanitize=vptr,object-size,{POINTER_CHECKS}",
        f"-fsanitize={POINTER_CHECKS}",
        # An element that does not fit an integer dtype converts as the processor does, as in
        # PyTorch. Watching scopes would move every temporary vector from its register to memory.
        "-fno-sanitize=float-cast-overflow -fno-sanitize-address-use-after-scope",
    )


def thread() -> Sanitizer:
    """ThreadSanitizer, for the baseline alone: all sets share out their work with the same code."""
    return _sanitizer("thread", ["baseline"], "", "", "")


SANITIZERS = {"address": address, "thread": thread}
