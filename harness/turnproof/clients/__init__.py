"""The clients that hold a conversation with a target."""
