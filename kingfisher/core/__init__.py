"""Inline Cython, shared by the extensions. Each .pxd file states its own contract."""
