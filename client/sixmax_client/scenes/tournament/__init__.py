"""A tournament of many tables: its lobby, its standings and its announcements."""
