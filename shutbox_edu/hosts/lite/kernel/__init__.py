"""What runs in the pupil's browser, beside their own code."""
