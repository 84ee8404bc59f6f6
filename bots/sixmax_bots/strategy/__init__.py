"""How the built-in characters play.

A tracker follows the game, and keeps a range and an opponent model for each player. At a turn each
action gets a value from a lookahead against those ranges, and a bias from the character's style.
A softmax of the two, at a temperature that grows as talent falls, is the `Policy`.
"""
