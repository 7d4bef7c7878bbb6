"""The lesson notebooks as files: listing, reading, running and copying them."""
