"""A class as one file, for a colleague. docs/maintaining/data.md has the format."""
