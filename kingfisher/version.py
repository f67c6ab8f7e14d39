"""The one place that holds the program's version."""

VERSION = "1.0.0"
