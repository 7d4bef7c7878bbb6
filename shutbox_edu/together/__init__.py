"""Playing together: the door, tables on one device or several, and Everyone's box."""
