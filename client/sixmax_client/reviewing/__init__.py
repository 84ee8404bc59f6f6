"""Has the coach work for the window, in another process."""
