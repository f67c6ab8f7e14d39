"""An engine's running view of the position under study."""
