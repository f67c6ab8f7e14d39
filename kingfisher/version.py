"""The program's version, and its name among a desktop's applications."""

VERSION = "3.0.0"
APP_NAME = "kingfisher-checkers"  # of its folders
APP_ID = "games.kingfisher_checkers.Kingfisher"
