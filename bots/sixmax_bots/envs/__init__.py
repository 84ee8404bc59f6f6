"""Hold'em as arrays, for training: the actions, the observation and the batched tables."""
