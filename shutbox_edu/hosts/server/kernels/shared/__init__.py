"""One kernel for many pupils' pages. `line.py` is the server's end. The kernel runs `host.py`."""
