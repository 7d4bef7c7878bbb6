"""The page that stands in while the kit is stopped: why it failed, and backups to restore."""
