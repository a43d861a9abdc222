"""Times opsmith beside PyTorch, NumPy and ONNX Runtime, each in its own process."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from . import drawn, footprint, peak, report, summary
from .case import Group
from .cases import AVX2_COMPUTE_TARGET, GROUPS, SWEEP, inference
from .report import Result
from .timing import measure
from .worker import AVX2_VARIABLES, NAMES, BenchmarkError, Worker

FOOTPRINTS = ("start", "scale", "leak", "working-memory")
PARTS = (*GROUPS, "sweep", *FOOTPRINTS)
DEFAULT_PATTERNS = [name for name in PARTS if name not in ("sweep", "working-memory")]


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument(
        "patterns",
        nargs="*",
        metavar="PATTERN",
        help=f"a group ({', '.join(PARTS)}), or part of a line of --list, "
        "in which * stands for any text (default: all but sweep and working-memory)",
    )
    parser.add_argument(
        "--models",
        type=Path,
        metavar="FOLDER",
        help="for the inference group: TorchScript archives NAME.pt, each with a NAME.npz that "
        "holds its arguments as input_0, or int_0 for an int, and so on; those named resnet18* "
        "and minilm* are also exported to NAME.onnx",
    )
    parser.add_argument(
        "--threads", type=positive, action="append", help="may be repeated (default: 1 and 2)"
    )
    parser.add_argument(
        "--rounds", type=positive, default=20, help="per case; slow ones get fewer (default: 20)"
    )
    parser.add_argument("--avx2", action="store_true", help="hold opsmith and PyTorch to AVX2")
    parser.add_argument(
        "--seed", type=int, help="draw the memory and compute groups' shapes at random"
    )
    parser.add_argument("--chart", type=Path, metavar="FILE", help="draw the summary as an SVG")
    parser.add_argument("--list", action="store_true", help="name the cases without running them")
    return parser


def matches(pattern: str, label: str) -> bool:
    if pattern in PARTS:
        return label.partition("/")[0] == pattern
    # Names are full of brackets and operators, so neither globs nor regular expressions suit.
    for part in pattern.split("*"):
        if part not in label:
            return False
        label = label[label.index(part) + len(part) :]
    return True


class Run:
    """Prints each figure as it comes, and keeps it for the summary."""

    def __init__(self, libraries: list[str], rounds: int) -> None:
        self.libraries, self.rounds = libraries, rounds
        self.results: list[Result] = []
        self.failures: list[str] = []

    @contextmanager
    def noting_failure(self, name: str) -> Iterator[None]:
        try:
            yield
        except BenchmarkError as error:
            self.failures.append(name)
            print(f"  {name}: FAILED: {error}", flush=True)

    def time_groups(self, groups: list[Group], threads: int) -> None:
        with ExitStack() as stack:
            workers = [stack.enter_context(closing(Worker(lib, threads))) for lib in self.libraries]
            for group in groups:
                used = [w for w in workers if any(case.runs_on(w.library) for case in group.cases)]
                title = f"{group.title}, {threads} thread{'s' * (threads > 1)}"
                table = report.Table(title, [worker.library for worker in used])
                for case in group.cases:
                    with self.noting_failure(case.name):
                        self.results.append(Result(case, threads, measure(case, used, self.rounds)))
                        table.add(case.name, self.results[-1].seconds)
                table.summarise()


def choose(
    parser: argparse.ArgumentParser, options: argparse.Namespace
) -> tuple[dict[str, Group], list[str]]:
    """The groups, cut down to the cases that were asked for, and the footprints that were."""
    groups = GROUPS | {"sweep": Group("Sweep", {}, SWEEP)}
    if options.models:
        groups["inference"] = replace(groups["inference"], cases=inference(options.models))
        if not groups["inference"].cases:
            parser.error(f"{options.models} holds no NAME.pt with a NAME.npz")
    elif "inference" in options.patterns:
        parser.error("the inference group needs --models")
    if options.seed is not None:
        for key in drawn.GROUPS:
            groups[key] = replace(groups[key], cases=drawn.cases(key, options.seed))
    if options.avx2:
        groups["compute"] = replace(groups["compute"], targets={"torch": AVX2_COMPUTE_TARGET})
    labels = [f"{key}/{case.name}" for key in groups for case in groups[key].cases]
    for pattern in options.patterns:
        if not any(matches(pattern, label) for label in (*labels, *FOOTPRINTS)):
            parser.error(f"no case matches {pattern!r}; --list names them all")

    def wanted(label: str) -> bool:
        return any(matches(pattern, label) for pattern in options.patterns or DEFAULT_PATTERNS)

    chosen = {
        key: replace(group, cases=cases)
        for key, group in groups.items()
        if (cases := [case for case in group.cases if wanted(f"{key}/{case.name}")])
    }
    return chosen, list(filter(wanted, FOOTPRINTS))


def find_libraries(options: argparse.Namespace) -> list[str]:
    libraries = [library for library in NAMES if find_spec(library)]
    if "torch" not in libraries:
        print("PyTorch is not installed, so it is skipped: .venv/bin/pip install --group bench")
    if not options.models and not options.patterns:
        print("The inference group is skipped: it needs --models.")
    elif options.models and options.avx2:
        print("ONNX Runtime is skipped: it cannot be held to AVX2.")
    elif options.models and not all(map(find_spec, ("onnxruntime", "onnx", "torch"))):
        print("ONNX Runtime is skipped: .venv/bin/pip install --group bench")
    elif options.models:
        return libraries
    return [library for library in libraries if library != "onnxruntime"]


def main() -> int:
    parser = make_parser()
    options = parser.parse_args()
    groups, footprints = choose(parser, options)
    if options.list:
        labels = [f"{key}/{case.name}" for key in groups for case in groups[key].cases]
        print("\n".join(labels + footprints))
        return 0
    if sys.platform != "linux":
        parser.error("the benchmarks read /proc, so they need Linux")
    if not find_spec("opsmith"):
        parser.error("opsmith is not installed; run scripts/build first")
    if options.chart and not options.chart.parent.is_dir():
        parser.error(f"there is no folder for {options.chart}")
    if options.avx2:
        os.environ.update(AVX2_VARIABLES)

    run = Run(find_libraries(options), options.rounds)
    setup = report.describe_setup(run.libraries, options.rounds)
    print(setup)
    thread_counts = options.threads or [1, 2][: report.cores()]
    peaks = {}
    for threads in thread_counts:
        run.time_groups(list(groups.values()), threads)
        if any(result.case.flops or result.case.bytes_moved for result in run.results):
            with run.noting_failure("peak"):
                peaks[threads] = peak.measure(threads, options.avx2)
    scores = []
    for group in groups.values():
        complete = not any(case.name in run.failures for case in group.cases)
        scores += summary.scores(group, run.results, complete)

    sections = [peak.distances(run.results, peaks)] if peaks else []
    pair, threads = [x for x in run.libraries if x in ("opsmith", "torch")], thread_counts[-1]
    if "start" in footprints:
        with run.noting_failure("start"):
            section, start_scores = footprint.start(pair, options.rounds)
            sections.append(section)
            scores += start_scores
    if "training" in groups:
        with run.noting_failure("training memory"):
            sections.append(footprint.training_memory(groups["training"].cases, pair, threads))
    for name, describe in (
        ("scale", partial(footprint.scale, pair)),
        ("leak", footprint.leak),
        ("working-memory", footprint.working_memory),
    ):
        if name in footprints:
            with run.noting_failure(name):
                sections.append(describe(threads))

    print("\n## Summary", setup, *[summary.table(scores)] * bool(scores), *sections, sep="\n\n")
    if options.chart:
        options.chart.write_text(summary.chart(scores))
    if run.failures:
        print(f"\nFailed: {'; '.join(dict.fromkeys(run.failures))}")
    return 1 if run.failures else 0


if __name__ == "__main__":
    sys.exit(main())
