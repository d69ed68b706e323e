"""HTTP and WebSocket, as client and as server."""
