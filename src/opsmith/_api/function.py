from opsmith._core import published

globals().update(published["function"])
__all__ = list(published["function"])
