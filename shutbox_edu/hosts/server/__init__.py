"""Voila set up for a class, and the pages that need no kernel."""
