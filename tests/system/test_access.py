"""A game is private: the ways in, knocking, the mission's last word, names, and what spectators see."""

import json
import re
import socket

from hosting_support import HostingTest

TRY = """local bot, why = join(arg[1], { spectate = arg[2] == "watch", claim = arg[2] == "claim" })
         print(bot and "in" or why)"""
WAITING = "waiting for the host"


def free_port():
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class PrivateGameTest(HostingTest):
    """With a public address, loopback is no way in, so every home but the host's is a stranger."""

    def host(self, *options):
        self.server = super().host("--public-address", "127.0.0.1", *options)
        return self.server

    def command(self, *words):
        return self.verb("console", self.server.address, *words)

    def call(self, home, name, wish="play", address=None, options=()):
        return self.start_bot(("--join", address or self.server.address, *options), TRY, name, wish,
                              home=self.folder / home)

    def knock(self, *arguments, **options):
        guest = self.call(*arguments, **options)
        guest.expect(WAITING)
        return guest

    def assert_enters(self, *arguments, **options):
        guest = self.call(*arguments, **options)
        guest.expect(f"{WAITING}|in\n")
        self.assertEqual((guest.output, guest.log.count(WAITING)), ("in\n", 0))
        guest.succeed()

    def test_an_invitation_lasts_until_it_is_replaced_and_a_known_key_needs_none(self):
        recording, port = self.folder / "game.rec", free_port()
        self.host("--port", port, "--record", recording)
        invitation = self.command("invite").strip()
        self.assertEqual(json.loads(self.command("status", "--json"))["invitation"], invitation)
        self.assert_enters("ann", "Ann", address=invitation)
        self.assertEqual(self.server.stop(), 0)
        secret = invitation.split("-")[1].encode()
        for file in (recording, self.save, *(self.folder / "ann").rglob("*")):
            self.assertFalse(file.is_file() and secret in file.read_bytes(), file)

        self.host("--port", port)
        self.assert_enters("bob", "Bob", "watch", address=invitation)
        renewed = self.command("invite", "new").strip()
        self.knock("bob", "Bob", "watch", address=invitation)
        self.assert_enters("cy", "Cy", address=renewed)
        self.command("admin", "Cy", "read-only")
        self.assertIn("read-only", self.refusal("console", renewed, "invite", "new", home=self.folder / "cy"))
        for command in ("invite", "status"):
            shown = self.report("console", renewed, command, home=self.folder / "cy")["invitation"]
            self.assertEqual(shown, renewed.split("-")[0])
        self.assert_enters("ann", "Ann", address=invitation)
        other = self.serve(self.mission, "--save", self.folder / "other.db")
        self.assertNotIn(renewed.split("-")[1], other.expect(r"invitation.*: (\S+)\n")[1])

    def test_a_stranger_knocks_and_the_host_answers(self):
        self.host()
        ann, eve = self.knock("ann", "Ann"), self.knock("eve", "Eve", "watch")
        twin, pest = self.knock("twin", "ann"), self.knock("pest", "Pest")
        self.server.expect("Ann knocks from 127.0.0.1")
        knocks = json.loads(self.command("admit", "--json"))
        self.assertEqual([(knock["name"], knock["asks_to"]) for knock in knocks],
                         [("Ann", "join"), ("Eve", "watch"), ("ann", "join"), ("Pest", "join")])
        self.assertIn("several", self.refusal("console", self.server.address, "admit", "Ann"))
        self.command("admit", knocks[0]["key"])
        self.assertIn("taken", self.refusal("console", self.server.address, "admit", "Ann"))
        self.command("deny", "Eve")
        self.command("ban", "Pest", "too", "loud")
        self.assertEqual(ann.succeed(), "in\n")
        self.assertIn("taken", twin.succeed())
        self.assertIn("did not let you in", eve.succeed())
        self.assertIn("banned from this server: too loud", pest.succeed())
        self.assert_enters("ann", "Ann")

    def test_a_public_game_and_a_password_need_no_knock_and_the_password_is_asked_of_all(self):
        self.host("--public")
        self.assert_enters("ann", "Ann")
        self.server.stop()
        password = ("--password-file", self.write("password", "plum"))
        self.host("--port", free_port(), *password)
        self.assert_enters("bob", "Bob", options=password)
        self.assertIn("password", self.call("ann", "Ann", address=self.command("invite").strip()).succeed())

    def test_a_new_key_gets_its_old_character_only_when_the_host_agrees_and_no_rights_with_it(self):
        self.host("--public")
        self.assert_enters("old", "Ann")
        self.command("admin", "Ann")
        self.assertIn("taken", self.call("new", "Ann").succeed())
        asking = self.knock("new", "ann", "claim")
        self.assertIn("belongs to their key", self.command("admit", "Ann"))
        self.assertEqual(asking.succeed(), "in\n")
        self.assertIn("taken", self.call("old", "Ann").succeed())
        self.refusal("console", self.server.address, "status", home=self.folder / "new")

    def test_a_ban_for_an_impostor_at_the_door_does_not_fall_on_the_characters_owner(self):
        self.host("--public")
        self.assert_enters("ann", "Ann")
        impostor = self.knock("eve", "ann", "claim")
        knocker, owner = re.findall(r"ban (\w{12})", self.refusal("console", self.server.address, "ban", "Ann"))
        self.command("ban", knocker)
        self.assertIn("banned", impostor.succeed())
        self.assert_enters("ann", "Ann")
        self.assertEqual(self.command("ban", owner), "Ann is banned\n")


class DoorTest(HostingTest):
    def test_when_in_doubt_the_missions_hook_refuses_players_and_spectators_alike(self):
        self.edit("main.lua", "function scripts.lever(", """
            function onConnectRequest(client)
              if client.name == "Bug" then error("oops") end
              if client.name == "Slow" then wait(1) end
              if client.name == "Odd" then return true end
              if client.name == "Mud" then return { "Wipe your feet, {name}", name = client.name } end
              return client.spectator and client.name == "Shy" and "No audience"
            end
            function scripts.lever(""")
        server = self.host()
        told = server.bot("""
            for _, spectate in ipairs { false, true } do
              for _, name in ipairs { "Bug", "Slow", "Odd", "Mud", "Shy" } do
                print(select(2, join(name, { spectate = spectate })) or "in")
              end
            end""").splitlines()
        failed = ["the mission's onConnectRequest failed; the host's log says how"] * 3 + ["Wipe your feet, Mud"]
        self.assertEqual(told, [*failed, "in", *failed, "No audience"])
        server.expect("oops")
        server.stop()
        self.assertEqual([each["name"] for each in self.report("save", "players", self.save)], ["Shy"])

    def test_a_name_that_reads_like_another_is_the_same_person(self):
        self.host().bot(r"""
            local function refusal(name, options) return select(2, join(name, options)) or "in" end
            assert(join("Zoë", { key = "z" })):leave()
            assert(join("Bob")):leave()
            for _, name in ipairs { "zoë", "Zo\u{200b}ë", "Zoe\u{308}" } do
              assert(refusal(name):find("taken") and refusal(name, { spectate = true }):find("taken"), name)
            end
            assert(refusal("server"):find("server") and refusal("Server", { spectate = true }):find("server"))
            assert(console("rename Bob ZOË"):find("already") and console("rename Bob Server"):find("server"))
            console("give 'Zoe\u{308}' coin 2")
            assert(join("zoë", { key = "z" }):me().items.coin == 2)
            assert(console("players"):find("Zoë") and console("kick ZOË") == "kicked")""")

    def test_a_save_that_holds_such_a_pair_plays_both_and_keeps_their_rights_apart(self):
        names = [{"name": name} for name in ("bob", "Bob", "Server")]
        self.verb("save", "import", self.save, self.write("old.json", json.dumps(
            {"wayfare_save": 1, "characters": names,
             "items": [{"character": "bob", "name": "coin", "count": 1}]})))
        self.host().bot("""
            local small, large = assert(join("bob", { key = "a" })), assert(join("Bob", { key = "b" }))
            assert(small:me().items.coin == 1 and not large:me().items.coin and join("Server"))
            console("admin bob") console("admin Bob") console("admin bob none")
            assert(console("admin"):find("Bob") and not console("admin"):find("bob"))""")

    def test_a_spectator_sees_a_bag_and_dialogue_only_as_an_admin_or_by_the_hosts_leave(self):
        script = """
            local ann = join("Ann")
            ann:walkTo("mint") ann:interact()
            repeat wait(0.1) until ann:dialogue()
            local spy = assert(join("Spy", { spectate = true, key = "spy" }))
            local function sees(line)
              assert(select(2, tryConsole(line)))
              ann:chat(line)
              assert(table.concat(spy:messages()):find(line, 1, true))
              assert(not spy:dialogue() == not spy:panel("bag"))
              io.write(spy:dialogue() and "yes " or "no ")
            end
            for _, line in ipairs(arg) do sees(line) end"""
        server = self.host()
        self.assertEqual(server.bot(script, "status", "admin Spy read-only", "admin Spy none", "spectators all",
                                    "spectators world"), "no yes no yes no ")
        server.stop()
        self.assertEqual(self.host("--spectators-see-all").bot(script, "status"), "yes ")
