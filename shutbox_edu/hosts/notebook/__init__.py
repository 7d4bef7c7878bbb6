"""Screens as ipywidgets."""
