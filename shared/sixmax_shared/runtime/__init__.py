"""Clocks and threads that cope with a stopped or stuck program."""
