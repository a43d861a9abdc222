from opsmith._core import published

globals().update(published["linalg"])
__all__ = list(published["linalg"])
