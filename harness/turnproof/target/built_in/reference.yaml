# The mock model on its own, with no gateway in front of it. It serves every protocol.
model: mock-model
