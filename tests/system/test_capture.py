"""What someone who listens to a game's port on loopback can read."""

import shutil
import socket
import subprocess
import unittest

from hosting_support import HostingTest
from support import until


class CaptureTest(HostingTest):
    @unittest.skipUnless(shutil.which("tcpdump"), "needs tcpdump")
    def test_a_capture_holds_no_name_password_or_chat(self):
        secrets = "Wilhelmina", "opensesame", "meet me at the vault"
        server = self.host("--password-file", self.write("password", secrets[1]))
        capture = self.folder / "capture.pcap"
        with capture.open("wb") as file, subprocess.Popen(
                ["tcpdump", "-n", "-U", "--immediate-mode", "-Z", "root", "-i", "lo", "-w", "-",
                 "udp", "port", str(server.port)], stdout=file, stderr=subprocess.PIPE, text=True) as tcpdump:
            try:
                if "listening" not in (said := tcpdump.stderr.readline()):
                    self.skipTest(f"cannot capture: {said}")
                heard = server.bot("""
                    local bot = assert(join(arg[1], { password = arg[2] }))
                    bot:chat(arg[3])
                    print(table.concat(bot:messages()))""", *secrets)
                with socket.socket(type=socket.SOCK_DGRAM) as plain:
                    plain.sendto(b"the last, in the clear", ("127.0.0.1", server.port))
                until(lambda: b"the last, in the clear" in capture.read_bytes(), "the capture")
            finally:
                tcpdump.kill()
        self.assertIn(secrets[2], heard)
        self.assertGreater(capture.stat().st_size, 5000)
        for secret in (*secrets, "The exchange"):
            self.assertNotIn(secret.encode(), capture.read_bytes())
