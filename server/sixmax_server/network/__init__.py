"""Sockets: listening, each client's connection, and discovery."""
