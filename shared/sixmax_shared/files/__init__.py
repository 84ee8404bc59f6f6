"""Reading and writing the files that users give and keep."""
