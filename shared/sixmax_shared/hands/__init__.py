"""A hand from a file, its replay through the rules, and the record that results."""
