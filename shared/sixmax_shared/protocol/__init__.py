"""What clients and servers say to each other: see docs/reference/protocol.md."""
