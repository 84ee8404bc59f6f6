"""Dialogs and sheets that any screen can open."""
