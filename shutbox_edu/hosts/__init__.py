"""Where screens run. A host makes the context, and carries presses in and views out."""
