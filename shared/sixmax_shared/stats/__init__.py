"""The figures of the history, the HUD and the arena. docs/reference/statistics.md defines them."""
