"""The mock behind a model server's engine, where it has to say each turn as raw text in the model's own syntax.

`answering.py` talks to the engine core. `speaking.py` makes the raw text, from what `template.py` reads off the model's
chat template. `trials.py` has the replies that test whether the server enforces a request's demands.
"""
