"""A TCP relay on loopback that a test can make fail half-way."""

import contextlib
import socket
import threading

from harness.programs import LOOPBACK


class FaultyLink(contextlib.ExitStack):
    def __init__(self, server_port: int) -> None:
        super().__init__()
        self._server_port = server_port
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port: int = self._listener.getsockname()[1]
        self._sockets: list[socket.socket] = []
        self._losing_answers = self._losing_requests = False
        self._down = False
        self.answered_bytes = 0
        self.callback(self._listener.close)
        self.callback(self._listener.shutdown, socket.SHUT_RDWR)
        self.callback(self.cut)
        threading.Thread(target=self._accept, daemon=True).start()

    def lose_answers(self) -> None:
        """Requests still arrive."""
        self._losing_answers = True

    def lose_everything(self) -> None:
        """Connections stay open, and new ones are taken."""
        self._losing_answers = self._losing_requests = True

    def cut(self) -> None:
        """Drops every connection, and each new one until `mend`."""
        self._down = True
        for end in self._sockets:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def mend(self) -> None:
        self._losing_answers = self._losing_requests = self._down = False

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                try:
                    if self._down:
                        raise ConnectionRefusedError
                    server = socket.create_connection((LOOPBACK, self._server_port))
                except OSError:
                    client.close()
                    continue
                self._sockets += [client, server]
                for end in client, server:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                for source, sink in [(client, server), (server, client)]:
                    threading.Thread(target=self._carry, args=(source, sink, source is server), daemon=True).start()

    def _carry(self, source: socket.socket, sink: socket.socket, answers: bool) -> None:
        with contextlib.suppress(OSError), source:
            while data := source.recv(65536):
                if not (self._losing_answers if answers else self._losing_requests):
                    self.answered_bytes += len(data) if answers else 0
                    sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)
