"""Sums practice."""
