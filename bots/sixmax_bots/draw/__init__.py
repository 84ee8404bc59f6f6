"""The characters' strategy for five-card draw. Only a bot at a draw table imports it."""
