"""The server's addresses, with their templates and scripts."""
