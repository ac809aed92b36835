"""The menus in the real window, with each device alone."""

import shutil

from support import SCENARIOS, until
from window_puppet import MousePuppet, PadPuppet, Puppet, PuppetTest

TEAHOUSE = SCENARIOS / "teahouse"


def take_the_gift(game):
    game.do("use")
    game.see("Yes, please")
    game.do("down", "down", "confirm")
    game.see("Buy some tea")
    game.miss("A gift?")


class Journey(PuppetTest):
    def start_a_game(self, game):
        game.choose("New game")
        game.move_to("Mission")
        until(lambda: "The Teahouse" in game.texts() or game.do("right"), "the mission")
        game.choose("Next")
        game.see("Who are you?")
        game.fill_in("Wu")
        game.do("right")
        game.see("Archer")
        game.choose("Begin")
        game.see("Journal")

    def earn_and_wear_a_ring(self, game):
        take_the_gift(game)
        game.do("bag")
        game.see("Level 1 Archer")
        until(lambda: "Copper band" in game.texts() or game.do("right"), "the ring")
        game.see("Attack +7")
        attack = game.number_beside("Attack")
        game.do("confirm")
        game.choose("Equip")
        until(lambda: game.number_beside("Attack") == attack + 7, "the ring's attack")
        game.do("back", "journal")
        game.see("Side quest")
        game.do("back")
        return attack + 7

    def change_the_language_and_quit(self, game):
        game.do("pause")
        game.see("Paused")
        game.choose("Settings")
        game.do("left", "down", "down", "down", "left", "left")
        game.see("立即显示")
        game.do("back")
        game.choose("保存并退出")
        self.assertEqual(game.wait(), 0, game.log)

    def journey(self, kind):
        shutil.copytree(TEAHOUSE, self.home / "missions" / "teahouse")
        game = self.play(kind=kind)
        self.start_a_game(game)
        attack = self.earn_and_wear_a_ring(game)
        self.change_the_language_and_quit(game)

        game = self.play(kind=kind)
        game.choose("继续游戏")
        game.see("Front Room · The Teahouse")
        game.do("confirm")
        game.see("手札")
        game.do("bag")
        self.assertEqual(game.number_beside("攻击"), attack)
        game.do("back", "use")
        game.see("Back again, Wu?")
        game.do("use")
        game.see("Tea counter")
        purse = game.number_beside("钱袋")
        game.do("confirm")
        game.see("1 / 25")
        game.do("up", "right", "down", "confirm")
        until(lambda: game.number_beside("钱袋") == purse - 8, "two cups to be paid for")
        self.assertEqual(game.stop(), 0, game.log)

    def test_a_keyboard_alone_plays_quits_and_continues(self):
        self.journey(Puppet)

    def test_a_controller_alone_plays_quits_and_continues(self):
        self.journey(PadPuppet)

    def test_a_mouse_alone_names_a_character_and_deletes_the_save(self):
        game = self.play("--play", TEAHOUSE, kind=MousePuppet)
        game.choose("Type a name")
        left, top, width, height = game.look()["focus"]
        game.click(left + width - 20, top + height // 2)
        game.choose("M", "o", "Done", "Begin")
        game.see("Journal")
        game.choose("Esc", "Save and go to the title", "Continue", "Delete")
        game.see("The world of Mo will be deleted")
        game.choose("Keep")
        self.assertIn("Mo", game.texts())
        game.choose("Delete", "Delete")
        game.see("There are no saved games.")


class Typing(PuppetTest):
    def test_an_input_method_composes_at_the_caret_and_keeps_its_keys(self):
        game = self.play("--play", TEAHOUSE)
        game.see("Who are you?")
        game.type("AB")
        game.press("Left")
        game.look()
        game.ask("compose man")
        game.press("BackSpace", "Escape")
        self.assertIn("AmanB", game.texts())
        game.ask("commit 满意")
        game.press("BackSpace", "ctrl+c", "End", "ctrl+v")
        game.see("A满BA满B", exactly=True)


class Settings(PuppetTest):
    def test_a_damaged_file_is_reported_and_a_rebound_key_is_kept(self):
        self.write("home/settings.ini", "[settings]\nversion=1\ntext_size=huge\n")
        game = self.play()
        game.see("Your settings file was damaged")
        self.assertIn('text_size is "huge"', game.log)
        game.choose("OK", "Settings")
        game.do("tab", "tab", "confirm")
        game.see("Press a key.")
        game.press("s")
        game.do("back")
        self.assertEqual(game.stop(), 0, game.log)
        self.assertIn("[keys]\nup=S\ndown=W\n", (self.home / "settings.ini").read_text())


class CommandLine(PuppetTest):
    def test_wrong_usage_is_named_and_exits_2(self):
        for arguments, complaint in (
                (["--play", "--host"], "only one of"), (["lanterns", "again"], 'unexpected argument "again"'),
                (["--spectate"], "goes with --join"), (["--join", "a:b"], "--join"),
                (["--play", "--name", " "], "--name"), (["--render-map", "a.tmx"], "OUT.png")):
            with self.subTest(arguments):
                program = self.start("wayfare", *arguments)
                self.assertEqual(program.wait(), 2)
                self.assertIn(complaint, program.log)

    def test_a_missing_mission_is_shown_at_the_title_and_fails_a_screenshot(self):
        game = self.play("--play", "nowhere")
        game.see("nowhere")
        game.choose("OK", "Quit")
        self.assertEqual(game.wait(), 0, game.log)
        self.assertEqual(len(game.log.splitlines()), 1, game.log)

        game = self.open_window("--play", "nowhere", "--screenshot", self.folder / "shot.png")
        self.assertEqual(game.wait(), 1)
        self.assertFalse((self.folder / "shot.png").exists())
