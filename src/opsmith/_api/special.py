from opsmith._core import published

globals().update(published["special"])
__all__ = list(published["special"])
