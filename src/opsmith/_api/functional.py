from opsmith._core import published

globals().update(published["functional"])
__all__ = list(published["functional"])
