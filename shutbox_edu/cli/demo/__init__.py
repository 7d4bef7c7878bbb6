"""The simulated class of `shutbox serve --demo`."""
