"""The figures of the history, the HUD and the arena. docs/statistics.md defines them."""
