"""Regenerates `generated/` from `schema/`, and builds in place if asked."""

import argparse
import sys
from pathlib import Path

from .build import build, build_library
from .errors import BuildError
from .generate import generate
from .source import SchemaError


def main() -> int:
    parser = argparse.ArgumentParser(prog="generate", description=__doc__)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--build", action="store_true", help="then compile what changed")
    action.add_argument(
        "--library", type=Path, metavar="FOLDER", help="then compile only the C library, into it"
    )
    action.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 and name the stale files"
    )
    parser.add_argument("--emulate", action="store_true", help="also build the emulated GPU")
    parser.add_argument("--root", type=Path, default=Path(), help="the folder that holds schema/")
    options = parser.parse_args()
    try:
        stale = generate(options.root, write=not options.check)
        if options.check:
            print(*(f"stale: {path}\n" for path in stale), sep="", end="")
            return int(bool(stale))
        if stale:
            print(f"regenerated {len(stale)} file{'s' * (len(stale) > 1)}", flush=True)
        if options.library:
            build_library(options.root, options.library)
        if options.build or options.emulate:
            build(options.root, Path("build"), Path("src/opsmith"), emulate=options.emulate)
    except (SchemaError, BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
