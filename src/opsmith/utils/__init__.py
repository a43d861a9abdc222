"""Tools around tensors."""

from . import dlpack

__all__ = ["dlpack"]
