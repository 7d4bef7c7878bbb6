"""What passes between school and home: cards, homework and a family's own copy of its work."""
