"""The kernels behind served pages: starting them, and lending them out."""
