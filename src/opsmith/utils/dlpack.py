"""Sharing memory with other array libraries through DLPack."""

from opsmith._dlpack import from_dlpack, to_dlpack

__all__ = ["from_dlpack", "to_dlpack"]
