"""The HTTP servers of turnproof: the mock model, the replay server and the recording proxy.

A request to the mock model goes through these modules in turn:

1. `model.py` chooses the route. `answering.py` takes each request that asks the model for a reply.
2. The request is placed, which means that its turn of the scenario is found. `open_turns.py` does that by the case's
   marker. For a client that sends none, `standalone.py` and `placing.py` do it by the request's history.
3. `composing.py` makes the reply from the turn's `TurnScript`.
4. `replying.py` sends it with the turn's delivery and fault, through a `ReplyWriter` that keeps a copy for the judge.
"""
