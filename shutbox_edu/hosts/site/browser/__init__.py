"""The Python that runs in a visitor's browser. It has the standard library and nothing else."""
