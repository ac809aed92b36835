"""The real transport against a peer written from docs/transport.md, on dissononce's Noise and bare ENet."""

import ctypes
import socket
import struct
from ctypes import POINTER, byref, c_int, c_size_t, c_uint8, c_uint16, c_uint32, c_void_p

from dissononce.extras.meta.protocol.factory import NoiseProtocolFactory
from support import SystemTest, until

VERSION = 7
RELIABLE, UNRELIABLE, BULK = range(3)
CONNECT, RECEIVE = 1, 3
FLAG_RELIABLE, FLAG_UNSEQUENCED = 1, 2
LOOPBACK, = struct.unpack("I", socket.inet_aton("127.0.0.1"))
PIECE = 65535 - 16


class Address(ctypes.Structure):
    _fields_ = [("host", c_uint32), ("port", c_uint16)]


class Packet(ctypes.Structure):
    _fields_ = [("references", c_size_t), ("flags", c_uint32), ("data", c_void_p), ("size", c_size_t)]


class Event(ctypes.Structure):
    _fields_ = [("type", c_int), ("peer", c_void_p), ("channel", c_uint8), ("data", c_uint32),
                ("packet", POINTER(Packet))]


class Host(ctypes.Structure):
    _fields_ = [("socket", c_int), ("address", Address)]


enet = ctypes.CDLL("libenet.so")
enet.enet_host_create.restype = POINTER(Host)
enet.enet_packet_create.restype = POINTER(Packet)


class Stranger:
    """One end of a connection, which shares no code with Wayfare."""

    def __init__(self, test):
        self.host = enet.enet_host_create(byref(Address(LOOPBACK, 0)), c_size_t(1), c_size_t(3), 0, 0)
        test.addCleanup(enet.enet_host_destroy, self.host)
        self.port = self.host.contents.address.port
        protocol = NoiseProtocolFactory().get_noise_protocol("Noise_XX_25519_ChaChaPoly_SHA256")
        self.pattern, self.keys = protocol.pattern, protocol.dh.generate_keypair()
        self.handshake = protocol.create_handshakestate()
        self.sent, self.received = [0] * 3, [0] * 3

    def wait_for(self, kind):
        event = Event()
        until(lambda: enet.enet_host_service(self.host, byref(event), 100) > 0, "an ENet event")
        assert event.type == kind, f"got ENet event {event.type}"
        return event

    def send_raw(self, channel, data):
        flags = FLAG_UNSEQUENCED if channel == UNRELIABLE else FLAG_RELIABLE
        enet.enet_peer_send(self.peer, channel, enet.enet_packet_create(data, c_size_t(len(data)), flags))
        enet.enet_host_flush(self.host)

    def receive_raw(self):
        event = self.wait_for(RECEIVE)
        return event.channel, ctypes.string_at(event.packet.contents.data, event.packet.contents.size)

    def shake_hands(self, initiator):
        self.peer = c_void_p(self.wait_for(CONNECT).peer)
        self.handshake.initialize(self.pattern, initiator, b"Wayfare protocol %d" % VERSION, s=self.keys)
        for writing in (initiator, not initiator, initiator):
            if writing:
                message = bytearray()
                ciphers = self.handshake.write_message(b"", message)
                self.send_raw(RELIABLE, bytes(message))
            else:
                ciphers = self.handshake.read_message(self.receive_raw()[1], bytearray())
        self.sending, self.receiving = ciphers if initiator else reversed(ciphers)

    def call(self, port):
        enet.enet_host_connect(self.host, byref(Address(LOOPBACK, port)), c_size_t(3), VERSION)
        self.shake_hands(initiator=True)
        assert self.receive() == (RELIABLE, b"")

    def seal(self, channel, message):
        sealed = b""
        for start in range(0, len(message) + 1, PIECE):
            self.sending.set_nonce(channel << 56 | self.sent[channel])
            sealed += self.sending.encrypt_with_ad(b"", message[start:start + PIECE])
            self.sent[channel] += 1
        return sealed + (struct.pack("<H", self.sent[channel] - 1) if channel == UNRELIABLE else b"")

    def send(self, channel, message):
        self.send_raw(channel, self.seal(channel, message))

    def receive(self):
        channel, sealed = self.receive_raw()
        if channel == UNRELIABLE:
            sealed, (self.received[channel],) = sealed[:-2], struct.unpack("<H", sealed[-2:])
        self.receiving.set_nonce(channel << 56 | self.received[channel])
        self.received[channel] += 1
        return channel, self.receiving.decrypt_with_ad(b"", sealed)


class Noise(SystemTest):
    def call_server(self):
        server = self.start("net-probe", "serve", "127.0.0.1", "Inn")
        stranger = Stranger(self)
        stranger.call(int(server.expect(r"port (\d+)\n")[1]))
        return server, stranger

    def assert_understood(self, probe, stranger):
        probe.expect(f"connected 127.0.0.1 {stranger.keys.public.data.hex()}")
        probe.expect(f"key {stranger.handshake.rs.data.hex()}")
        for channel in (RELIABLE, UNRELIABLE, BULK) * 2:
            stranger.send(channel, "客栈".encode())
            self.assertEqual(stranger.receive(), (channel, "客栈".encode()))

    def test_an_independent_client_talks_to_the_server_and_leaves(self):
        server, stranger = self.call_server()
        self.assert_understood(server, stranger)
        stranger.send(RELIABLE, b"")
        stranger.send(BULK, b"")
        server.expect("closed the connection")

    def test_the_client_talks_to_an_independent_server(self):
        stranger = Stranger(self)
        client = self.start("net-probe", "call", f"127.0.0.1:{stranger.port}")
        stranger.shake_hands(initiator=False)
        stranger.send(RELIABLE, b"")
        stranger.send(BULK, bytes(100000))  # in two pieces, and too long to be echoed
        self.assert_understood(client, stranger)

    def test_a_message_replayed_in_a_new_enet_packet_is_ignored(self):
        _, stranger = self.call_server()
        first, second = (stranger.seal(UNRELIABLE, text) for text in (b"first", b"second"))
        for sealed in (first, first, second):
            stranger.send_raw(UNRELIABLE, sealed)
        self.assertEqual([stranger.receive()[1] for _ in range(2)], [b"first", b"second"])

    def test_an_oversized_unreliable_message_costs_its_sender_the_connection(self):
        server, stranger = self.call_server()
        stranger.send(UNRELIABLE, bytes(1151))
        server.expect("disconnected: 127.0.0.1 sent data that is damaged")
