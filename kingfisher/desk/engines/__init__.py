"""Adding CheckerBoard engines."""
