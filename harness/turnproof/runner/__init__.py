"""Running cases: targets, starting them, and driving a conversation."""
