"""The menu items that belong to no one mode. Everything that the program can do is in a menu."""
