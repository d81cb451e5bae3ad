"""What each `psyling` command prints."""
