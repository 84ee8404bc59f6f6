"""The ladder, the ratings and what to practise next."""
