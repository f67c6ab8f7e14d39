"""Adding, switching, removing and erasing the people who play here."""
