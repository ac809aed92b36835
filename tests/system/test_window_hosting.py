"""A second evening from the menus alone, in a network namespace: a hosted game answers the LAN."""

import json
import shutil

from support import until
from test_lan import HERE, OUTSIDE, Router, setUpModule  # noqa: F401
from test_window_menus import TEAHOUSE
from window_puppet import MousePuppet, PuppetTest


class Hosting(PuppetTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(TEAHOUSE, self.home / "missions" / "teahouse")

    def host(self, **how):
        game = self.play("--host", "teahouse", "--name", "Zoe", **how)
        game.see("Journal")
        return game

    def visit(self, name):
        script = f'local guest = assert(join("{name}")) repeat wait(0.1) until not guest:connected() ' \
                 'print(guest:connected())'
        return self.start_bot(("--join", "127.0.0.1"), script, home=self.folder / name)

    def cut_the_warning_short(self, host):
        host.see("They have been warned.")
        host.miss("Closing in 10 s")
        host.choose("Close now")

    def test_a_host_comes_back_as_themselves_to_the_password_that_they_set_and_a_guest_continues_too(self):
        host = self.host()
        guest = self.play("--join", "127.0.0.1", "--name", "Al", home=self.folder / "al")
        guest.see("Journal")
        host.do("pause")
        host.choose("Hosting…")
        host.move_to("Password", or_beside=True)
        host.enter("quince")
        host.choose("Open to anyone", "Apply")
        host.miss("Apply")
        stranger = self.visit("Bo")
        self.assertEqual(stranger.wait(), 1)
        self.assertIn("password", stranger.log)

        host.do("left", "left")
        host.choose("Save and go to the title")
        host.see("Still here: Al")
        host.choose("Warn and leave")
        guest.glimpse("The host is closing the game in 10 seconds.")
        self.cut_the_warning_short(host)
        guest.see("The host has ended the game")
        host.see("Continue")
        self.assertEqual(host.stop(), 0, host.log)
        self.assertNotIn("quince", host.log)
        self.assertNotIn(b"quince", (self.home / "saves" / "teahouse.db").read_bytes())
        memory, = (self.home / "worlds").glob("*.json")
        self.assertEqual(memory.stat().st_mode & 0o077, 0)

        host = self.play()
        host.choose("Host")
        host.see("Zoe, Al", exactly=True)
        host.choose("Play")
        host.see("••••••", exactly=True)
        host.choose("Start hosting")
        host.expect("Zoe joined")
        self.assertTrue(json.loads(memory.read_text())["public"])
        guest.choose("OK", "Join")
        guest.see(f"Zoe · {HERE}")
        guest.do("back")
        guest.choose("Continue")
        guest.see("127.0.0.1:28000 · The Teahouse")
        guest.choose("Join")
        guest.see("Password needed")
        guest.enter("quince")
        host.expect("Al joined")

    def test_no_button_of_the_pause_menu_moves_as_a_guest_comes_and_goes(self):
        host = self.host()
        host.do("pause")
        host.move_to("Settings")

        def layout(title):
            host.see(title, exactly=True)
            labels = "Resume", "Travel to a friend", "Close to friends", "Save and quit", "Copy this", "Hosting…"
            return [host.box_of(label) for label in labels], host.look()["focus"]
        alone = layout("Paused")
        guest = self.visit("Al")
        self.assertEqual(layout("Menu"), alone)
        guest.stop()
        self.assertEqual(layout("Paused"), alone)
        host.choose("Travel to a friend")
        host.see("Nobody else is here.")

    def test_a_mouse_kicks_bans_unbans_closes_the_game_and_opens_it_again(self):
        host = self.host(kind=MousePuppet)
        guest = self.visit("Al")
        host.choose("Esc", "Guests (1)", "Kick")
        host.see("Kick Al?")
        host.choose("Kick")
        guest.expect("kicked by the host")
        host.see("Nobody else is here yet.")

        guest = self.visit("Al")
        host.choose("Ban")
        host.see("Ban Al?")
        host.choose("Ban")
        guest.expect("banned")
        self.visit("Al").expect("banned")
        host.choose("Unban")
        host.see("Nobody else is here yet.")

        guest = self.visit("Al")
        host.see("Playing")
        host.choose("Back", "Close to friends", "Warn and close")
        self.cut_the_warning_short(host)
        guest.expect("closed the game to friends")
        host.see("Paused")
        host.miss("Travel to a friend")
        host.choose("Open to friends", "Open")
        host.see("Guests (0)")
        self.visit("Al")
        host.see("Guests (1)")

    def test_the_routers_port_is_opened_and_shut_while_the_game_runs(self):
        router = Router(self)
        host = self.host(kind=MousePuppet)
        host.choose("Esc", "Hosting…", "Open the router's port (UPnP)", "Apply")
        host.see(f"{OUTSIDE}:28000")
        host.choose("Hosting…", "Open the router's port (UPnP)", "Apply")
        host.see(f"{HERE}:28000")
        until(lambda: not router.forwards, "the router to shut the port")

    def test_closing_the_window_on_guests_asks_and_ends_once_they_have_gone(self):
        host = self.host()
        guest = self.visit("Al")
        host.expect("Al joined")
        host.ask("close")
        host.see("Leave your friends?")
        host.do("back")
        host.miss("Leave your friends?")
        self.assertIsNone(guest.process.poll(), guest.log)
        host.ask("close")
        host.move_to("Warn and leave")
        host.press("Return", "Return")
        host.see("They have been warned.")
        guest.stop()
        self.assertEqual(host.wait(), 0, host.log)

    def test_the_windows_console_neither_shows_nor_recalls_a_password(self):
        host = self.host()
        host.press("grave")
        host.see("A console command")
        host.enter("password ripe quince")
        until(lambda: "a password is set" in host.texts(), "the reply")
        host.do("up")
        self.assertEqual([text for text in host.texts() if "quince" in text], [])
