"""A mission's text on its way to translators and back."""

import re
import subprocess

from author_support import ROOM, AuthorTest, thing, tmx
from support import ROOT

LUA = r'''
defineItem("gem", { name = "gem of dawn", icon = "pearl" })
defineQuest("errand", { title = "An Errand", steps = { { "fetch", "fetch it", target = { map = "room" } } } })
local function defineRumour(id, words) end
defineRumour("Old Mill", "The mill is haunted.")
local FAREWELL = "Go well, friend."
function scripts.hello(map, player)
  print("Not for players.")
  player:notify { "Hello, {name}", name = "Nobody" }
  player:notify("A \"quote\", a \\ and\na \u{4f60} " .. 'joined')
  if player.name == "Ann" then player:ask("Old Tom", FAREWELL, { "yes", "no" }) end
  player:notify("Half a " .. player.name)
end'''
TEXTS = ["gem of dawn", "An Errand", "fetch it", "The mill is haunted.", "Go well, friend.", "Hello, {name}",
         r'A \"quote\", a \\ and\na 你 joined', "Old Tom", "yes", "no", "The Room", "Keep out"]

APPLES = """
function scripts.hello(map, player)
  for _, n in ipairs { 1, 3, 5, 21 } do
    player:notify { "{who}: an apple", "{who}: {count} apples", who = player.name, count = n }
  end
end"""


def originals(catalog):
    return re.findall(r'^msgid "(.+)"', catalog.read_text(), re.M)


BASE_TEXTS = [text for text in originals(ROOT / "missions/base/locale/zh_CN.po") if text not in TEXTS]


class Extract(AuthorTest):
    def setUp(self):
        super().setUp()
        self.path = self.mission(
            LUA, room=tmx(ROOM, thing("event", "post", 1, 1, script="sign", text=" Keep out "),
                          title="The Room", onEnter="hello"))
        self.catalog = self.path / "locale/fr.po"

    def test_it_finds_what_players_read_and_nothing_else(self):
        self.command("extract", self.path).succeed()
        self.assertEqual(originals(self.path / "locale/m.pot"), TEXTS + BASE_TEXTS)

    def test_what_is_extracted_is_what_the_game_looks_up(self):
        self.command("extract", self.path, "fr").succeed()
        self.assertEqual(len(self.findings(self.path)), len(TEXTS))
        self.catalog.write_text(
            re.sub(r'msgid "(.+)"\nmsgstr ""', r'msgid "\1"\nmsgstr "«\1»"', self.catalog.read_text()))
        self.assertEqual(self.findings(self.path), [])
        heard = self.local_bot(self.path,
                               'print(table.concat(join("Bob", { language = "fr" }):messages(), "|"))')
        self.assertEqual(heard, '«Hello, Nobody»|«A "quote", a \\ and\na 你 joined»|Half a Bob\n')

    def test_an_update_keeps_every_byte_and_adds_each_text_once(self):
        before = (
            '\ufeff# Mine\r\n#, fuzzy\r\nmsgid "yes"\r\nmsgstr "oui"\r\n\r\n'
            'msgid "Gone"\r\nmsgstr "Parti"\r\n\r\n'
            'msgid "Hello, {name}"\r\nmsgstr "Salut, {nom}"').encode()
        self.catalog.parent.mkdir()
        self.catalog.write_bytes(before)
        added = len(TEXTS + BASE_TEXTS) - 2
        self.assertIn(f"{added} added, {added + 1} to translate, 1 no longer found",
                      self.command("extract", self.path).succeed())
        self.assertIn("0 added", self.command("extract", self.path).succeed())
        self.assertTrue(self.catalog.read_bytes().startswith(before))
        self.assertIn(
            'main.lua:9: warning: the fr translation of "Hello, {name}" has the unknown value {nom}',
            self.findings(self.path))

    def assert_gettext_takes(self, catalog):
        done = subprocess.run(["msgfmt", "--check", "-o", self.folder / "out.mo", catalog],
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)

    def heard(self, language):
        return self.local_bot(
            self.path, f'print(table.concat(join("Bob", {{ language = "{language}" }}):messages(), "|"))').strip()

    def test_the_texts_of_base_are_added_unless_base_has_that_language(self):
        self.write("m/main.lua", 'function scripts.hello(map, player) player:give("potion") end')
        self.command("extract", self.path, "fr", "zh_CN").succeed()
        self.assertEqual(originals(self.path / "locale/zh_CN.po"), ["The Room", "Keep out"])
        self.assertIn("Nobody answered, so that was undone.", originals(self.catalog))
        self.catalog.write_text(self.catalog.read_text().replace(
            '"Received {item}"\nmsgstr ""', '"Received {item}"\nmsgstr "Reçu : {item}"'))
        self.assertEqual(self.heard("fr_CA"), "Reçu : Potion")
        self.assert_gettext_takes(self.catalog)

    def test_an_obsolete_entry_comes_back_with_its_translation_and_no_twin_is_left(self):
        self.command("extract", self.path, "fr").succeed()
        header = self.catalog.read_text().split("\n\n")[0]
        for line_end in ("\n", "\r\n"):
            self.catalog.write_text(header + """

msgid "no"
msgstr ""

msgid "Old Tom"
msgstr "Vieux Tom"

msgctxt "door"
msgid "Keep out"
msgstr "Privé"

#, fuzzy
#~| msgid "yea"
#~ msgid "yes"
#~ msgstr "oui"

#~ msgid ""
#~ "Hello, {name}"
#~ msgstr "Salut, "
#~ "{name}"

#~ msgid "no"
#~ msgstr "non"

#, fuzzy
#~ msgid "Old Tom"
#~ msgstr "Tom"

#~ msgid "Gone"
#~ msgstr "Parti"
""", newline=line_end)
            self.assertIn("3 revived", self.command("extract", self.path).succeed())
            self.assert_gettext_takes(self.catalog)
            after = self.catalog.read_text()
            for kept in ('#, fuzzy\n#| msgid "yea"\nmsgid "yes"\nmsgstr "oui"', '\nmsgid "no"\nmsgstr "non"',
                         '\nmsgstr "Vieux Tom"', '#~ msgid "Gone"', 'msgid "Keep out"\nmsgstr ""'):
                self.assertIn(kept, after)
            self.assertIn("Salut, Nobody", self.heard("fr"))
            self.command("extract", self.path).succeed()
            self.assertEqual(self.catalog.read_text(), after)

    def test_each_player_reads_the_plural_form_of_their_own_language(self):
        self.mission(APPLES, room=tmx(ROOM, onEnter="hello"))
        self.write(self.catalog, 'msgid "{who}: an apple"\nmsgstr "{who} : une pomme"')
        self.assertIn("tlh.po: its Plural-Forms are those of English",
                      self.command("extract", self.path, "ru", "tlh").succeed())
        (self.path / "locale/tlh.po").unlink()
        self.assertEqual(self.findings(self.path), [
            'main.lua:4: warning: no fr translation of each plural form of "{who}: an apple"',
            'main.lua:4: warning: no ru translation of "{who}: an apple"'])
        russian = self.path / "locale/ru.po"
        for catalog, forms in ((russian, ["яблоко", "яблока", "яблок"]), (self.catalog, ["pomme", "pommes"])):
            self.assert_gettext_takes(catalog)
            catalog.write_text(re.sub(r'msgstr\[(\d)\] ""', lambda form: f'{form[0][:-1]}{{who}} {{count}} '
                                      f'{forms[int(form[1])]}"', catalog.read_text()))
            self.assert_gettext_takes(catalog)
        self.assertEqual(self.findings(self.path), [])
        self.assertEqual(self.heard("en"), "Bob: an apple|Bob: 3 apples|Bob: 5 apples|Bob: 21 apples")
        self.assertEqual(self.heard("ru_RU"), "Bob 1 яблоко|Bob 3 яблока|Bob 5 яблок|Bob 21 яблоко")
        self.assertEqual(self.heard("fr"), "Bob : une pomme|Bob 3 pommes|Bob 5 pommes|Bob 21 pommes")
        russian.write_text(russian.read_text().replace("plural=(", "plural=(("))
        self.assertRegex(self.findings(self.path)[0], "ru.po:0: warning: its header has no Plural-Forms")

    def test_a_catalog_that_nobody_can_choose_is_named(self):
        self.write("m/locale/de/LC_MESSAGES/m.po", "")
        self.assertRegex("".join(self.findings(self.path)), "^m.po:0: warning: no player can choose it")

    def test_a_malformed_catalog_is_named_and_left_alone(self):
        self.write(self.catalog, 'msgid "yes\n')
        done = self.command("extract", self.path)
        self.assertEqual((done.code, self.catalog.read_text()), (1, 'msgid "yes\n'))
        self.assertIn("fr.po:1", done.log)

    def test_no_link_is_followed_out_of_the_mission_or_into_its_scripts(self):
        outside = self.write("outside/fr.po", "# Mine\n")
        script = self.path / "main.lua"
        before = script.read_text()
        for link, target in (("locale", outside.parent), ("locale/fr.po", outside), ("locale/m.pot", script)):
            (self.path / link).parent.mkdir(exist_ok=True)
            (self.path / link).symlink_to(target)
            done = self.command("extract", self.path, "fr")
            self.assertEqual(done.code, 1)
            self.assertIn("is a link", done.log)
            (self.path / link).unlink()
            (self.path / "locale/m.pot").unlink(missing_ok=True)
        self.assertEqual([(file.name, file.read_text()) for file in outside.parent.iterdir()], [("fr.po", "# Mine\n")])
        self.assertEqual(script.read_text(), before)

    def test_a_mod_has_a_catalog_of_its_own(self):
        mod = self.write("mod/main.lua", 'defineItem("x", { name = "Extra" })').parent
        self.assertEqual(self.command("extract", mod).succeed(), "locale/mod.pot: 1 texts\n")
