"""The examples of docs/growth.md and docs/fights.md, as missions."""

from author_support import ROOM, AuthorTest, blocks, thing, tmx

EXAMPLES = "\n".join(text for language, text in blocks("growth.md") if language == "lua")
PLAY = '''
local ann, bob = assert(join("Ann")), assert(join("Bob"))
console("give Ann lantern")
assert(bob:walkTo("brazier"))
bob:command("tool")
wait(0.5)
print(console("eval world.vars.brazierLit"), ann:panel("pools").mp.name)
'''


class Examples(AuthorTest):
    def test_they_pass_the_checker_and_a_friends_lantern_lights_the_brazier(self):
        brazier = thing("event", "brazier", 3, 2, script="brazier", sprite="props/brazier")
        mission = self.mission(EXAMPLES, room=tmx(ROOM, brazier))
        self.assertEqual([found for found in self.findings(mission) if "error" in found], [])
        self.assertRegex(self.local_bot(mission, PLAY), r"true\s+Oxygen")

    def test_the_checker_knows_the_fields_of_a_roles_moves(self):
        role = next(text for language, text in blocks("fights.md") if language == "lua")
        stomp = '''
            defineRole("ogre", { stats = { maxHp = 9 }, moves = { chain = { { blast = { radius = 2 } } } } })'''
        self.assertEqual(self.findings(self.mission(role + stomp)), [])
