"""For a parent or a teacher: how every player is getting on, and worksheets."""
