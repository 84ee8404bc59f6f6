"""The strategy for hold'em."""
