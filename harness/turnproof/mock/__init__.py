"""The HTTP server that plays the model, replays a cassette, or records as a proxy."""
