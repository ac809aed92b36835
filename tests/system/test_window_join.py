"""Hosting and joining through the menus, in a network namespace: the join screen broadcasts."""

from support import until
from test_lan import HERE, setUpModule  # noqa: F401
from test_window_menus import TEAHOUSE, take_the_gift
from window_puppet import PuppetTest


class Joining(PuppetTest):
    def test_a_game_opened_from_the_pause_menu_is_found_on_the_lan_and_asks_for_its_password(self):
        host = self.play("--play", TEAHOUSE, "--name", "Ann")
        host.see("Journal")
        take_the_gift(host)
        host.do("pause")
        host.choose("Open to friends")
        host.move_to("Password", or_beside=True)
        host.enter("plum")
        host.choose("Open")
        host.see(f"{HERE}:28000\n#")
        host.see("Only your own network can reach the game. For friends elsewhere")

        guest = self.play(home=self.folder / "guest")
        guest.choose("Join", "The Teahouse")
        guest.see("Password needed")
        guest.enter("pear")
        guest.see("Wrong password")
        guest.enter("plum")
        guest.see("This character stays in the host's world")
        guest.enter("Bo")
        guest.see("Journal")
        host.see("It stops when all have paused.")
        host.do("back", "bag")
        host.choose("Gold", "Give")
        host.see("How many")
        host.do("tab", "confirm")
        guest.do("bag")
        until(lambda: guest.number_beside("Gold") == 11, "eleven coins")
        guest.do("back")
        guest.miss("Gold")

        self.assertEqual(host.stop(), 0, host.log)
        guest.see("The host has ended the game")
        guest.do("pause")
        guest.choose("Leave the game", "Join")
        guest.see("Bo")

    def test_a_game_that_turns_up_on_the_lan_does_not_take_the_focus(self):
        before = self.serve(TEAHOUSE, home=self.folder / "before")
        guest = self.play("--join", before.address, "--name", "Bo")
        guest.see("Journal")
        guest.do("pause")
        guest.choose("Leave the game")
        before.stop()
        guest.choose("Join")
        guest.move_to("Bo")
        focus = guest.look()["focus"]
        self.start("wayfare-server", "run", TEAHOUSE, "--max-players", 7, home=self.folder / "stranger")
        guest.see("0/7")
        self.assertEqual(guest.look()["focus"], focus)

    def test_a_changed_key_is_trusted_only_after_a_warning_and_a_taken_name_can_be_changed(self):
        first = self.serve(TEAHOUSE, home=self.folder / "first")
        first.bot('join("Ann")')
        first.stop()
        second = self.serve(TEAHOUSE, "--port", first.port, home=self.folder / "second")
        second.bot('join("Ann")', home=self.folder / "other")

        game = self.play("--join", second.address, "--name", "Ann")
        game.see("The server's key has changed")
        game.choose("Trust the new key")
        game.see("That name is taken")
        game.choose("Choose another name")
        game.move_to("Ann")
        game.enter("e")
        game.choose("Begin")
        game.see("Journal")
        second.expect("Anne")
