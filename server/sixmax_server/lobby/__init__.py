"""The tables of a server, and who may come to them."""
