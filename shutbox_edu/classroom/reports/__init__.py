"""What a class's saved work says, for the dashboard and the export."""
