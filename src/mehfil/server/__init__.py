"""The card room: HTTP, sockets and the tables in play."""
