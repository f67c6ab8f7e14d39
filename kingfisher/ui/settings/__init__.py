"""The Settings dialog, with the pages that both windows share."""
