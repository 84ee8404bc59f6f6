"""What a coach says, and what is made of it. The coach itself is in `sixmax_bots.coach`."""
