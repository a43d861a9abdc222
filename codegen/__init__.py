"""Turns the op schema into C, C++, Cython, stubs and reference pages. It never imports opsmith."""
