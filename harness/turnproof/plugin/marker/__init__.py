"""`@pytest.mark.turnproof`: record and replay the HTTP traffic of an application's own test, and judge it.

marked_test.py   one test: its cassette's file, what fails it, and what is saved
tape.py          the exchanges of that test, and the answer to each request from the cassette
interception.py  getting at the requests of httpx, and through vcrpy at those of other libraries
offline.py       refusing any other connection during a replay
"""
