"""The first screen: playing, hosting or joining."""
