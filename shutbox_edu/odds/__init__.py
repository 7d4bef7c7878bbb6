"""Exact chances, solvers, hints, strategies and simulation."""
