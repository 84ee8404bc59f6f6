"""What users set up: names, personas and table files."""
