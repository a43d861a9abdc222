import argparse
import fnmatch
import sys
import textwrap
import warnings

from samples import OPS

from . import __doc__ as description
from .cases import make_case, run_case
from .workers import Sweep, limit_memory


def main(argv=None):
    parser = argparse.ArgumentParser("scripts/sweep", description=description)
    parser.add_argument("ops", nargs="*", default=["*"], help="such as add.Tensor or 'conv*'")
    parser.add_argument("--skip", nargs="+", default=[], metavar="OPS", help="ops to leave out")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=500, help="calls of each op (500)")
    parser.add_argument("--case", type=int, help="run only this round, without a fork, for gdb")
    parser.add_argument("--seconds", type=float, default=5, help="CPU time for one call (5)")
    parser.add_argument("--megabytes", type=int, default=256, help="memory for one call (256)")
    parser.add_argument("--most", type=int, default=3, help="faults after which an op is left (3)")
    options = parser.parse_args(argv)

    def matching(patterns):
        found = [fnmatch.filter((op.full_name for op in OPS), pattern) for pattern in patterns]
        if [] in found:
            parser.error(f"no op matches '{patterns[found.index([])]}'")
        return {name for names in found for name in names}

    names = matching(options.ops) - matching(options.skip)
    ops = [op for op in OPS if op.full_name in names]
    warnings.simplefilter("ignore")
    total = 0
    if options.case is not None:
        limit_memory(options.megabytes)
        for op in ops:
            print(case := make_case(op, options.seed, options.case), flush=True)
            succeeded, fault = run_case(case)
            print(fault or ("a result" if succeeded else "a clear error"))
            total += bool(fault)
        return int(total > 0)

    sweep = Sweep(ops, options.seed, options.rounds, options.seconds, options.megabytes)
    for op, index, fault in sweep.faults(options.most):
        total += 1
        print(f"{op.full_name}: {textwrap.indent(fault, '    ').lstrip()}")
        print(f"    scripts/sweep {op.full_name} --seed {options.seed} --case {index}")
    print(
        f"seed {options.seed}: {sweep.shared.calls} calls of {len(ops)} ops gave "
        f"{sweep.shared.results} results and {total} faults"
    )
    return int(total > 0)


if __name__ == "__main__":
    sys.exit(main())
