"""The kit as a program with an icon: no console, one at a time, and a page when it fails."""
