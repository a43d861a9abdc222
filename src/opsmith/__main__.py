"""The `opsmith` command."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence

import opsmith


def _inspect(arguments: argparse.Namespace) -> None:
    from ._commands.inspect import describe, draw

    wants_drawing = arguments.graph or arguments.method
    for line in (
        draw(arguments.file, arguments.method) if wants_drawing else describe(arguments.file)
    ):
        print(line)


def _new(arguments: argparse.Namespace) -> None:
    from ._commands.project import new

    new(arguments.folder)


def _build(arguments: argparse.Namespace) -> None:
    from ._commands.project import build

    build(arguments.folder, arguments.watch)


def _check(arguments: argparse.Namespace) -> int:
    from ._commands.project import check

    return check(arguments.folder)


def _convert(arguments: argparse.Namespace) -> None:
    from .mxnet._convert import convert

    inputs = convert(arguments.symbol, arguments.params, arguments.out, dict(arguments.shape))
    listed = ", ".join(f"{name} {list(shape)}" for name, shape in inputs.items())
    print(f"wrote {arguments.out}, traced on {listed or 'no inputs'}")


def _named_shape(text: str) -> tuple[str, tuple[int, ...]]:
    name, _, sizes = text.rpartition("=")
    if not name or not all(size.strip().isdecimal() and int(size) for size in sizes.split(",")):
        raise argparse.ArgumentTypeError(f"expected something like data=1,3,224,224, got {text!r}")
    return name, tuple(map(int, sizes.split(",")))


def _diff(arguments: argparse.Namespace) -> int:
    from ._commands.project import diff

    return diff(arguments.old, arguments.new)


def _info(arguments: argparse.Namespace) -> None:
    print(f"version: {opsmith.__version__}")
    print(f"instruction set: {opsmith.get_cpu_isa()}")
    print(f"threads: {opsmith.get_num_threads()}")
    try:
        opsmith.cuda.init()
    except RuntimeError as error:
        print(f"cuda: none ({str(error).rpartition('cannot use cuda:0: ')[2]})")
        return
    for index in range(opsmith.cuda.device_count()):
        gpu = opsmith.cuda.get_device_properties(index)
        size = f"{gpu.total_memory / 2**30:.1f} GiB"
        print(f"cuda:{index}: {gpu.name}, capability {gpu.major}.{gpu.minor}, {size}")


def _parser() -> argparse.ArgumentParser:
    """A command is a subparser whose default `run` takes the arguments and may give a status."""
    parser = argparse.ArgumentParser(prog="opsmith", description=opsmith.__doc__)
    parser.add_argument("--version", action="version", version=f"opsmith {opsmith.__version__}")
    parser.set_defaults(failure_status=1)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    info = commands.add_parser("info", help="print the version, instruction set, threads and GPUs")
    info.set_defaults(run=_info)

    inspect = commands.add_parser("inspect", help="print what a model's file holds, or draw it")
    inspect.add_argument("file", metavar="FILE", help="a checkpoint, an archive or an MXNet file")
    inspect.add_argument("--graph", action="store_true", help="print its graph for Graphviz")
    inspect.add_argument("--method", help="draw this method of an archive, such as layer1.forward")
    inspect.set_defaults(run=_inspect)

    new = commands.add_parser("new", help="start a project of your own ops")
    new.add_argument("folder", metavar="NAME")
    new.set_defaults(run=_new)

    build = commands.add_parser("build", help="generate and compile a project's ops in place")
    build.add_argument("folder", metavar="FOLDER", nargs="?")
    build.add_argument("--watch", action="store_true", help="build again after each change")
    build.set_defaults(run=_build)

    check = commands.add_parser("check", help="build a project, and test its samples' gradients")
    check.add_argument("folder", metavar="FOLDER", nargs="?")
    check.set_defaults(run=_check)

    convert = commands.add_parser("convert", help="turn an MXNet model into a TorchScript archive")
    convert.add_argument("symbol", metavar="PREFIX-symbol.json")
    convert.add_argument("params", metavar="PREFIX-0000.params")
    convert.add_argument("out", metavar="OUT.pt")
    convert.add_argument(
        "--shape",
        type=_named_shape,
        action="append",
        default=[],
        metavar="NAME=SIZES",
        help="an input's shape, such as data=1,3,224,224; the batch size stays free",
    )
    convert.set_defaults(run=_convert)

    diff = commands.add_parser(
        "diff",
        help="compare two op schemas",
        description="Exits 1 if a change breaks callers, and 2 if a schema cannot be read.",
    )
    diff.add_argument("old", metavar="OLD", help="a project, a schema folder or a file")
    diff.add_argument("new", metavar="NEW", help="a later version of it")
    diff.set_defaults(run=_diff, failure_status=2)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    status = 0
    try:
        status = arguments.run(arguments) or 0
        sys.stdout.flush()
    except BrokenPipeError:  # As under `head`. Python would flush again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (OSError, RuntimeError) as error:
        message = str(getattr(error, "strerror", None) or error)
        if (file := getattr(error, "filename", None)) and str(file) not in message:
            message = f"{file}: {message}"
        print(f"opsmith: {message.removeprefix('load: ')}", file=sys.stderr)
        status = arguments.failure_status
    return status


if __name__ == "__main__":
    sys.exit(main())
