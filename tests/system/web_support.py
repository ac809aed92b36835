"""A WebSocket by hand, so that a test can also break its rules."""

import re
import shutil
import socket
import struct

from dissononce.extras.meta.protocol.factory import NoiseProtocolFactory
from support import BIN, PATIENCE, ROOT

VERSION = int(re.search(r"PROTOCOL_VERSION\W+(\d+)", (ROOT / "common/proto/message.h").read_text())[1])
HELLO = 0
REFUSE_VERSION, REFUSE_ADDRESS, REFUSE_NO_GAME = 1, 3, 4
TEXT, BINARY, CLOSE = 1, 2, 8
CODE, PING, PONG = 3, 4, 5
UPGRADE = ("HTTP/1.1\r\nHost: game\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
           "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n")


def install(folder, program):
    """Gives a copy of the program, whose page is whatever is put at share/wayfare/web in that folder."""
    for part in ("bin", "share/wayfare"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    if not (folder / "share/wayfare/missions").exists():
        (folder / "share/wayfare/missions").symlink_to(ROOT / "missions")
    return shutil.copy(BIN / program, folder / "bin")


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
    def __init__(self, port, source="127.0.0.1", headers="", path="/"):
        super().__init__(port, source)
        self.write(f"GET {path} {UPGRADE}{headers}\r\n".encode())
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

    def join(self, name, secret="", password="", keys=None):
        """Shakes hands and says hello, as the page does."""
        noise = NoiseProtocolFactory().get_noise_protocol("Noise_XX_25519_ChaChaPoly_SHA256")
        self.keys = keys or noise.dh.generate_keypair()
        handshake, first, last = noise.create_handshakestate(), bytearray(), bytearray()
        handshake.initialize(noise.pattern, True, b"Wayfare protocol %d" % VERSION, s=self.keys)
        handshake.write_message(b"", first)
        handshake.read_message(self.send(note(CODE, VERSION)).send(b"\0" + first).receive()[1:], bytearray())
        sending, _ = handshake.write_message(b"", last)
        hello = bytes([HELLO]) + "\0".join([name, password, "", "", "", "", secret, "", ""]).encode()
        return self.send(b"\0" + last).send(b"\0" + sending.encrypt_with_ad(b"", hello))
