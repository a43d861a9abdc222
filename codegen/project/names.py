"""Where the installed opsmith is, and what a project may be called."""

from __future__ import annotations

import keyword
import re
import sys
from pathlib import Path

# Not resolved: in a checkout, the package's `codegen` is a link.
OPSMITH = Path(__file__).absolute().parents[2]
# A project's own folders, and the packages that installing it would replace.
TAKEN = {
    "build", "generated", "schema", "src", "tests", "opsmith",
    "cython", "jinja2", "ninja", "numpy", "pip", "pytest", "pyyaml", "setuptools", "yaml",
}  # fmt: skip


def name_fault(name: str) -> str | None:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        return f"'{name}' cannot name a package; use lower-case letters, digits and _"
    if keyword.iskeyword(name):
        return f"'{name}' cannot name a package, as it is a keyword"
    if name in TAKEN | sys.stdlib_module_names:
        return f"the name '{name}' is taken"
    return None
