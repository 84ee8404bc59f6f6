"""Finding where a bot went wrong, and having it decide there again."""
