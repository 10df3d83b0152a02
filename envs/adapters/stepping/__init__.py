"""Stepping and observing many games at once, in compiled code."""
