"""Runs coverage-guided fuzzers on our parsers, and exits with 1 if one finds a fault."""

import argparse
import importlib.util
import os
import re
import resource
import subprocess
import sys
from pathlib import Path

from codegen.errors import BuildError

from . import native
from .seeds import ROOT, words
from .targets import TARGETS

WORK = Path("build/fuzz")
# An input has a few kilobytes, so one that needs this much has been amplified.
LIMITS = "-timeout=10", "-malloc_limit_mb=64", "-rss_limit_mb=1024"
ENVIRONMENT = {
    "ASAN_OPTIONS": "quarantine_size_mb=32:malloc_context_size=8",
    "UBSAN_OPTIONS": "print_stacktrace=1",
    "OPSMITH_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}


def command(name):
    if TARGETS[name].is_native:
        return [str(WORK / "bin" / name), *LIMITS]
    return [sys.executable, "-m", "fuzz.guided", name, *LIMITS]


def fuzz(name, seconds):
    """Whether it stayed clean. The corpus that it grows is kept, and the next run starts there."""
    target, folder = TARGETS[name], WORK / name
    (corpus := folder / "corpus").mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    (folder / "words").write_text(words(target.files))
    options = [
        f"-max_total_time={seconds}",
        f"-max_len={target.most_bytes}",
        "-print_final_stats=1",
    ]
    options += [f"-dict={folder}/words", f"-artifact_prefix={folder}/", str(corpus)]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with open(log := folder / "log", "wb") as output:
        line = [*command(name), *options]
        status = subprocess.call(line, stdout=output, stderr=output, env=ENVIRONMENT | os.environ)
    cpu_seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])
    text = log.read_text(errors="replace")
    if status == 0:
        runs, edges = re.findall(r"^#(\d+)\s+DONE\s+cov: (\d+)", text, re.MULTILINE)[-1]
        print(f"{name}: clean; {runs} runs in {cpu_seconds:.0f} s of CPU reached {edges} edges")
        return True
    report = [line[:200] for line in text.splitlines() if not re.match(r"#\d+\s|INFO|stat::", line)]
    print(*report[-60:], f"{name}: failed; see {log}", sep="\n")
    for path in re.findall(r"Test unit written to (.+)", text):
        print(f"{name}: to repeat it: scripts/fuzz {name} --input {path}")
    return False


def main():
    parser = argparse.ArgumentParser(prog="scripts/fuzz", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="TARGET", help=f"{', '.join(TARGETS)}; all by default"
    )
    parser.add_argument("--seconds", type=int, default=60, help="for each target; 60 by default")
    parser.add_argument("--input", type=Path, help="runs this one file, such as an earlier finding")
    arguments = parser.parse_args()
    names = arguments.names or list(TARGETS)
    if unknown := [name for name in names if name not in TARGETS]:
        parser.error(f"there is no target '{unknown[0]}', only {', '.join(TARGETS)}")
    if arguments.seconds < 1:
        parser.error("--seconds must be at least 1")
    if arguments.input and not arguments.input.is_file():
        parser.error(f"there is no file {arguments.input}")

    sys.stdout.reconfigure(line_buffering=True)
    compiled = [name for name in names if TARGETS[name].is_native]
    if len(compiled) < len(names) and not importlib.util.find_spec("atheris"):
        raise BuildError(
            "atheris is missing; install the 'fuzz' dependency group of pyproject.toml"
        )
    if compiled:
        native.build(WORK, compiled)
    if arguments.input:
        clean = [subprocess.call([*command(name), arguments.input]) == 0 for name in names]
    else:
        clean = [fuzz(name, arguments.seconds) for name in names]
    return 0 if all(clean) else 1


if __name__ == "__main__":
    os.chdir(ROOT)
    try:
        sys.exit(main())
    except BuildError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
