"""A network between a node and its database, which can lose what it is told to."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

_NOTIFICATION = b"A"


class Relay:
    def __init__(self, url):
        self.hung = False
        self.loses_notifications = False
        self.notifications_lost = 0
        self.cut_after = None
        """The connection that next sends these bytes is cut just before its answer."""
        self._target = urlsplit(url).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        port = self._listener.getsockname()[1]
        self.url = url.replace(f":{self._target}/", f":{port}/") + "?sslmode=disable"

    def __enter__(self):
        _in_background(self._accept)
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        _cut(*self._sockets)
        for each in self._sockets:
            each.close()

    def _accept(self):
        while True:
            node, _ = self._listener.accept()
            database = socket.create_connection(("127.0.0.1", self._target))
            for each in (node, database):
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._sockets.append(each)
            doomed = threading.Event()
            _in_background(self._carry_questions, node, database, doomed)
            _in_background(self._carry_answers, node, database, doomed)

    def _carry_questions(self, node, database, doomed):
        while data := node.recv(65536):
            if self.cut_after and self.cut_after in data:
                self.cut_after = None
                doomed.set()
            if not self.hung:
                database.sendall(data)
        _cut(database)

    def _carry_answers(self, node, database, doomed):
        with database.makefile("rb") as answers:
            while (head := answers.read(5)) and not doomed.is_set():
                message = head + answers.read(int.from_bytes(head[1:]) - 4)
                if self.loses_notifications and message.startswith(_NOTIFICATION):
                    self.notifications_lost += 1
                elif not self.hung:
                    node.sendall(message)
        _cut(node)


def _cut(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)


def _in_background(work, *arguments):
    def run():
        with suppress(OSError):
            work(*arguments)

    threading.Thread(target=run, daemon=True).start()
