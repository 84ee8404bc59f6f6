"""A tournament of many tables. Like the table, it does no I/O and reads no clock."""
