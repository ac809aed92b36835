"""Knocking, coming back and agreeing to a folder in the real window. The join screen broadcasts."""

import shutil

from support import until
from test_lan import HERE, setUpModule  # noqa: F401
from test_outside_files import hide_picture, make_picture
from test_window_menus import TEAHOUSE
from window_puppet import MousePuppet, PadPuppet, PuppetTest

TRY = 'print(select(2, join(arg[1])) or "in")'


def repeat(press, done):
    """The card takes no answer until there has been time to read it."""
    until(lambda: done() or press(), "the answer to be taken")


class Door(PuppetTest):
    def test_a_host_answers_a_knock_by_key_mouse_or_pad(self):
        host = self.play("--host", TEAHOUSE, "--name", "Ann", kind=PadPuppet)
        host.see("Journal")

        def knock(name):
            guest = self.start_bot(("--join", HERE), TRY, name, home=self.folder / name)
            host.see(f"{name} asks to join")
            return guest

        # The pad is first, since one that is used just after the mouse would be taken for a friend's.
        host.do("back")
        guest = knock("Di")
        host.do("pause")
        host.move_to("Let in")
        repeat(lambda: host.do("confirm"), lambda: "Later" not in host.texts())
        self.assertEqual(guest.succeed(), "in\n")

        for name, key, told in (("Bo", "F2", "in\n"), ("Eve", "F4", "the host did not let you in\n")):
            guest = knock(name)
            repeat(lambda: host.press(key), lambda: guest.output)
            self.assertEqual(guest.succeed(), told)

        guest = knock("Cy")
        box = host.box_of("Let in")
        repeat(lambda: host.click(box[0] + 4, box[1] + 4), lambda: guest.output)
        self.assertEqual(guest.succeed(), "in\n")

    def test_a_guest_knocks_once_returns_with_no_form_and_claims_their_character_with_a_new_key(self):
        server = self.start("wayfare-server", "run", TEAHOUSE, home=self.folder / "host")
        server.expect("listening")
        guest = self.play()
        guest.choose("Join", "The Teahouse")
        guest.see("Who are you?")
        guest.enter("Bo")
        guest.see("This game is private")
        server.type("admit Bo")
        guest.move_to("Role")
        guest.do("right")
        guest.choose("Begin")
        guest.see("Journal")
        guest.do("pause")
        guest.choose("Leave the game", "Join", "Bo")
        guest.see("Journal")
        guest.do("pause")
        guest.choose("Leave the game", "Join")
        guest.move_to("Bo")
        guest.see("Another character")
        guest.press("c")
        guest.see("Type a name")
        guest.stop()

        (self.home / "identity.key").unlink()
        guest = self.play("--join", HERE, kind=MousePuppet)
        guest.see("Bo", exactly=True)
        guest.choose("Next", "That is me")
        guest.see("give you Bo back")
        server.type("admit Bo")
        guest.see("Journal")
        server.expect("belongs to their key")

    def test_a_host_is_asked_before_files_from_elsewhere_are_sent(self):
        mission = shutil.copytree(TEAHOUSE, self.folder / "teahouse")
        hide_picture(mission / "maps/room.tmx", make_picture(self.folder / "private" / "photo.png"))
        host = self.play("--host", mission, "--name", "Ann")
        host.see("private\nphoto.png")
        host.choose("Play alone")
        host.see("Journal")
        host.do("pause")
        host.choose("Open to friends", "Open", "Send them")
        host.see(f"{HERE}:28000\n#")
        host.stop()

        host = self.play("--host", mission, "--name", "Ann", kind=PadPuppet)
        host.choose("Send them")
        host.glimpse("Friends can join")
