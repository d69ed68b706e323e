"""The mock behind a model server's engine, where it has to say each turn in the model's own syntax."""
