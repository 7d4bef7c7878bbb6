"""What a child opens from the home page, besides lessons."""
