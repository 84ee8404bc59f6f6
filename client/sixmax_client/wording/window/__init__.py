"""The window's sentences, a module for each subject."""
