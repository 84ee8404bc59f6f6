"""The figures of the history, the HUD and the arena. docs/statistics.md defines them."""

from sixmax_shared.statistics.tendencies import Rate, Statistics, Tendencies

__all__ = ["Rate", "Statistics", "Tendencies"]
