"""A WebSocket by hand, so that a test can also break its rules."""

import socket
import struct

from support import PATIENCE

TEXT, BINARY, CLOSE = 1, 2, 8
CODE, PING, PONG = 3, 4, 5
UPGRADE = ("GET / HTTP/1.1\r\nHost: game\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
           "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n")


def note(kind, value):
    return struct.pack("<BI", kind, value)


def frame(data, kind=BINARY, is_last=True):
    """With a mask of zeros."""
    size = bytes([0x80 | len(data)]) if len(data) < 126 else b"\xff" + struct.pack(">Q", len(data))
    return bytes([is_last << 7 | kind]) + size + bytes(4) + data


class Tcp:
    def __init__(self, port, source="127.0.0.1"):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE, (source, 0))
        self.stream = self.socket.makefile("rb")

    def write(self, data):
        try:
            self.socket.sendall(data)
        except ConnectionError:
            pass
        return self

    def read(self, size=-1):
        """With no size, until the server ends the connection."""
        try:
            return self.stream.read(size)
        except ConnectionError:
            return b""

    def close(self):
        self.stream.close()
        self.socket.close()


class WebSocket(Tcp):
    def __init__(self, port, source="127.0.0.1", headers=""):
        super().__init__(port, source)
        self.write(f"{UPGRADE}{headers}\r\n".encode())
        assert self.stream.readline().startswith(b"HTTP/1.1 101")
        while self.stream.readline().strip():
            pass

    def send(self, data):
        return self.write(frame(data))

    def receive(self):
        """The next message that is no ping, or None at the end."""
        while len(head := self.read(2)) == 2 and head[0] & 15 != CLOSE:
            size = head[1] if head[1] < 126 else int.from_bytes(self.read(2 if head[1] == 126 else 8), "big")
            if (message := self.read(size))[0] != PING:
                return message
        return None
