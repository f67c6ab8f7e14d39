"""Playing a friend who is far away, through relays or by post."""

FILE = "friends.json"
