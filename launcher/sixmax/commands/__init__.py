"""The commands. `sixmax.cli` lists them, and imports a module only to run a command in it."""
