"""The clients that play a case against a target: turnproof's own scripted one, and in `real/` other people's.

`scripted.py` walks through a case's steps. It has `requests.py` build each request, and hands that to a `Link`.
The link of a live run is in `network.py`, and that of a replay in `recorded.py`.
"""
