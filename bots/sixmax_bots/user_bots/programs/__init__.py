"""`cmd:` bots: programs in any language, asked with a line of JSON each way."""
