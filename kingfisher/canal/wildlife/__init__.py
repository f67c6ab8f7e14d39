"""Now and then, something stirs in the canal."""
