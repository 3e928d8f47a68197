"""A WebSocket connection with a synchronous interface, which knows nothing of the game."""

import contextlib
import queue
import select
import socket
import ssl
import threading
from collections.abc import Mapping
from urllib.parse import urlsplit

from wsproto import ConnectionType, WSConnection, events
from wsproto.utilities import LocalProtocolError

from harness.waiting import PATIENCE


class Rejected(Exception):
    """The server answered the handshake with an HTTP error; status 0 if it hung up instead."""

    def __init__(self, status: int) -> None:
        super().__init__(f"HTTP {status}")
        self.status = status


class Closed(Exception):
    def __init__(self, code: int) -> None:
        super().__init__(f"the connection closed with code {code}")
        self.code = code


class WebSocket:
    """A thread reads and answers pings, so a test may leave a connection alone for as long as it likes."""

    def __init__(self, url: str, headers: Mapping[str, str] | None = None, source: str | None = None,
                 tls: ssl.SSLContext | None = None) -> None:
        address = urlsplit(url)
        self.socket = socket.create_connection((address.hostname, address.port or 80), PATIENCE,
                                               (source, 0) if source else None)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_hostname=address.hostname)
        self._protocol = WSConnection(ConnectionType.CLIENT)
        self._sending = threading.Lock()
        self._inbox: queue.SimpleQueue[str | Closed] = queue.SimpleQueue()
        self._parts: list[str] = []
        self._reading = threading.Event()
        self._reading.set()
        extra = [(name.encode(), value.encode()) for name, value in (headers or {}).items()]
        target = address.path + (f"?{address.query}" if address.query else "")
        self._shake_hands(events.Request(address.netloc, target or "/", extra_headers=extra))
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, data: str | bytes) -> None:
        """Text for a str and binary for bytes. A lost connection shows in `receive`."""
        if isinstance(data, str):
            self._send(events.TextMessage(data))
        else:
            self._send(events.BytesMessage(data))

    def receive(self, timeout: float = PATIENCE) -> str | None:
        """The next message, or None if none came in time. Raises Closed after the last."""
        try:
            item = self._inbox.get(timeout=max(timeout, 0))
        except queue.Empty:
            return None
        if isinstance(item, Closed):
            self._inbox.put(item)
            raise item
        return item

    def stall(self) -> None:
        """Stops taking bytes from the socket, as a frozen client would."""
        self._reading.clear()

    def resume(self) -> None:
        self._reading.set()

    def close(self) -> None:
        self.resume()
        self._send(events.CloseConnection(1000))
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)

    def _send(self, event: events.Event) -> None:
        with self._sending, contextlib.suppress(ConnectionError, LocalProtocolError):
            if self.socket.fileno() >= 0:
                self.socket.sendall(self._protocol.send(event))

    def _shake_hands(self, request: events.Request) -> None:
        self._send(request)
        while data := self._take_bytes():
            self._protocol.receive_data(data)
            answer = next(self._protocol.events(), None)
            if isinstance(answer, events.AcceptConnection):
                return
            if isinstance(answer, events.RejectConnection):
                self.socket.close()
                raise Rejected(answer.status_code)
        self.socket.close()
        raise Rejected(0)

    def _take_bytes(self) -> bytes:
        try:
            if isinstance(self.socket, ssl.SSLSocket):
                return self._take_decrypted(self.socket)
            return self.socket.recv(1 << 16)
        except (ConnectionError, ssl.SSLError):
            return b""

    def _take_decrypted(self, tls: ssl.SSLSocket) -> bytes:
        """OpenSSL lets only one thread at a time use a connection, so this waits outside it."""
        while True:
            with self._sending, contextlib.suppress(ssl.SSLWantReadError):
                tls.setblocking(False)
                try:
                    return tls.recv(1 << 16)
                finally:
                    tls.settimeout(PATIENCE)
            arrival = select.poll()
            arrival.register(tls, select.POLLIN)
            if not arrival.poll(PATIENCE * 1000):
                raise TimeoutError

    def _read(self) -> None:
        while (code := self._handle_events()) is None:
            self._reading.wait()
            with contextlib.suppress(TimeoutError):
                self._protocol.receive_data(self._take_bytes() or None)
        self._inbox.put(Closed(code))
        with self._sending:
            self.socket.close()

    def _handle_events(self) -> int | None:
        """Returns the close code, once there is one."""
        for event in self._protocol.events():
            if isinstance(event, events.TextMessage):
                self._parts.append(event.data)
                if event.message_finished:
                    self._inbox.put("".join(self._parts))
                    self._parts.clear()
            elif isinstance(event, events.Ping):
                self._send(event.response())
            elif isinstance(event, events.CloseConnection):
                self._send(event.response())
                return int(event.code)
        return None
