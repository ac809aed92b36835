"""With --watch, a picture that an author saves appears in a friend's window."""

from PIL import Image

from author_support import ROOM, AuthorTest, thing, tmx
from support import until
from window_support import WindowTest

MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)


class Art(AuthorTest, WindowTest):
    def paint(self, colour):
        Image.new("RGB", (64, 128), colour).save(self.write("m/art/blob.png", ""))

    def shows(self, window, colour):
        return any(count > 200 and seen == colour for count, seen in window.screenshot().getcolors(1 << 20))

    def test_a_repainted_sprite_is_downloaded_and_drawn(self):
        mission = self.mission(room=tmx(ROOM, thing("event", "blob", 1, 2, sprite="blob")))
        self.paint(MAGENTA)
        server = self.serve(mission, "--watch")
        window = self.open_window("--join", server.address, "--name", "Ann", home=self.folder / "ann").show()
        until(lambda: self.shows(window, MAGENTA), "the first picture")
        self.paint(CYAN)
        until(lambda: self.shows(window, CYAN), "the second picture")
        self.assertNotIn("Ann left", server.log)
