"""The one strategy behind every bot with a character. docs/bots.md tells how it reasons."""
