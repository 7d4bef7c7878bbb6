"""The parts of the home page that the server and the static site share."""
