"""The home page of the server and of the static site. Each adds only what is its own."""
