"""Reading and marking a typed number."""
