"""What the coach is asked, and what it answers."""
