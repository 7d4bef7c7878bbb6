"""Boxes, ten frames and charts as SVG strings, each with a text alternative."""
