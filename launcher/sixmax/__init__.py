"""Sixmax: no-limit Texas hold'em for up to six seats.

The names in `__all__` are the whole Python API. The modules of this package and the
`sixmax_*` packages are internal.
"""

__version__ = "0.1.0"
__all__ = ["__version__"]
