"""The second game in the real window: a host with keys, and a guest with a mouse who has nothing installed."""

import shutil

from PIL import ImageChops

from support import BIN, ROOT, until
from window_puppet import MousePuppet, Puppet, PuppetTest, centre
from window_support import Display

PAST_THE_DESK = """eval quest("delivery"):advance("bell")"""
FIGHT = """eval local ann = world:player "Ann" ann:addCompanion("pim") \
startScene("porter", ann, { party = true, object = world:object("dock", "porter") })"""
ORDER_AND_WALL, PARTY_LIST = (0, 0, 800, 66), (440, 420, 790, 550)


def read_past(game, line):
    def is_answered():
        game.do("use")
        shown = " ".join(game.texts())
        return line not in shown or "Waiting for the others" in shown
    game.see(line)
    until(is_answered, "the line to be answered")


class Signature(PuppetTest):
    def join_with_only_base(self, address):
        (self.folder / "usr/bin").mkdir(parents=True)
        shutil.copytree(ROOT / "missions/base", self.folder / "usr/share/wayfare/missions/base")
        display = Display()
        self.addCleanup(display.close)
        guest = MousePuppet(display, self.folder / "guest", "--join", address, "--name", "Bob", "--role", "loader",
                            program=shutil.copy(BIN / "wayfare-puppet", self.folder / "usr/bin"))
        self.addCleanup(guest.close)
        return guest.show()

    def test_a_guest_sees_a_battle_as_the_host_does_and_each_commands_their_own(self):
        server = self.serve("signature", "--public", "--seed", 1)
        server.type(PAST_THE_DESK)
        host = self.play("--join", server.address, "--name", "Ann", "--role", "sparks", kind=Puppet)
        guest = self.join_with_only_base(server.address)
        for game in (host, guest):
            game.see("Get past the porter")
        server.type(FIGHT)
        for line in ("A LONG WAY AWAY.", "The good moves spend it."):
            for game in (host, guest):
                read_past(game, line)

        guest.see("Ann is choosing…")
        host.see("Zap")

        def look_alike():
            difference = ImageChops.difference(host.screenshot(), guest.screenshot())
            return not any(difference.crop(part).getbbox() for part in (ORDER_AND_WALL, PARTY_LIST))
        until(look_alike, "the two windows to agree")
        self.assertEqual(guest.log, "", "no picture, sound or font is missing")

        host.choose("Zap")
        host.see("Backs up, then rams")
        host.do("left")
        host.see("Unclaimed, and bitter")
        host.do("confirm")
        guest.glimpse("Ann: Zap")
        guest.choose("Guard")  # for Pim, since Ann has had a turn
        guest.choose("Heave")
        guest.see("Back", exactly=True)
        x, y = centre(guest.box_of("Bump"))
        guest.click(x, y + 110)
        host.glimpse("Bob: Heave")
        host.glimpse("Put back")

    def test_the_keypad_is_worked_by_the_mouse(self):
        server = self.serve("signature")
        server.type(PAST_THE_DESK)
        game = self.play("--join", server.address, "--name", "Ann", kind=MousePuppet)
        game.see("Get past the porter")
        server.type('eval startScene("keypad", world:player "Ann")')
        game.choose("6", "3", "9", "<", "2", "5")
        game.see("6325", exactly=True)
        game.choose("OK")
        game.see("CODE ACCEPTED")
