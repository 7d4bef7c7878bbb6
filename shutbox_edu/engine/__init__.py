"""What every screen shares: the press loop, its context, and the journal that it saves to."""
