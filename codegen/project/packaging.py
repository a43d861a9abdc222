"""What a project's setup.py passes to setuptools."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import Any

from setuptools import Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError

from ..errors import GeneratorError
from .build import build_project


class Compile(build_ext):
    """It builds in place, so that the package also imports from the project's own folder."""

    def run(self) -> None:
        try:
            folder = build_project(Path())
        except GeneratorError as error:
            raise CompileError(str(error)) from None
        if not (self.inplace or self.editable_mode):
            shutil.rmtree(self.build_lib / folder, ignore_errors=True)
            skipped = shutil.ignore_patterns("__pycache__")
            shutil.copytree(folder, self.build_lib / folder, ignore=skipped)


def setup_arguments() -> dict[str, Any]:
    # The one extension listed tells setuptools that the wheel is for this platform.
    return {"ext_modules": [Extension("_ops", [])], "cmdclass": {"build_ext": Compile}}
