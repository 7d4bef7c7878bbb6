"""What is kept, and what a teacher gets from it: the store, class lists, reports, sheets."""
