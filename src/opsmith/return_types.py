"""The named tuples that ops such as `max(dim)` return."""

from opsmith._core import published

globals().update(published["return_types"])
