"""Runs a file's `check_` functions on every rank, and reports each on a line of its own."""

import opsmith.distributed as dist


def raises(kind, text, function, *args, **kwargs):
    """Importing pytest on every rank would take longer than the checks."""
    try:
        function(*args, **kwargs)
    except kind as error:
        assert text in str(error), error
    else:
        raise AssertionError(f"no {kind.__name__} that says {text!r}")


def run_all(names):
    for name, check in list(names.items()):
        if name.startswith("check_"):
            check()
            dist.barrier()
            if dist.get_rank() == 0:
                print(f"passed {name}", flush=True)
    dist.destroy_process_group()
