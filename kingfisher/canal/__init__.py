"""The family's window. Each folder here is a feature, registered in window.py."""
