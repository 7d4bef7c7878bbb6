"""The kit as a static site. `browser/` runs on Pyodide, and the rest builds the folder."""
