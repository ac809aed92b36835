"""wayfare-server solve, on each stock object set up wrongly, and then rightly."""

from author_support import thing
from solve_support import QUEST, SolveTest, event, hall, rooms

GATE = event("gate", 4, 2, opens="open")
COMPANION = '''defineCharacter("fox", { sprite = "xiaoman" })
function scripts.den(self, player) player:addCompanion("fox") self:setState("hidden") end
'''
LAMP = '''defineTool("lamp", { icon = "lantern", cooldown = 1,
  action = function(player) wait(0.3) player:blast { radius = 1.5, element = "fire" } end })
'''


class Props(SolveTest):
    def twins(self, wrong, right, steps, cause, lua="", verdict="dead_end"):
        self.assert_stuck(self.mission(QUEST + lua, hall=wrong), steps, cause, verdict=verdict)
        self.assert_proved(self.mission(QUEST + lua, hall=right))

    def test_a_chest_behind_the_door_whose_key_it_holds(self):
        door = event("door", 4, 2, "lockedDoor")
        self.twins(rooms(door, event("chest", 6, 1, items="key 1")), rooms(door, event("chest", 2, 1, items="key 1")),
                   "", 'hall/door looks for "key"', verdict="unfinishable")

    def test_a_lever_that_latches_a_gate_shut(self):
        def room(latch):
            return rooms(event("gate", 4, 2, opens="!alarm"), event("lever", 2, 1, variable="alarm", latch=latch),
                         event("sign", 1, 4, text="Do not pull."), event("shrine", 3, 4))
        self.twins(room("true"), room("false"), "Ann uses hall/lever", "hall/gate")

    def test_a_plate_that_needs_a_friend_or_a_companion(self):
        plate = event("plate", 1, 4, variable="open")
        self.twins(rooms(GATE, plate), rooms(GATE, plate, event("den", 2, 1)), "", "needs a second player",
                   lua=COMPANION)

    def test_a_plate_that_latches(self):
        self.assert_proved(self.mission(QUEST, hall=rooms(GATE, event("plate", 1, 4, variable="open", latch="true"))))

    def test_a_block_with_nothing_to_put_it_back(self):
        things = GATE, event("plate", 2, 4, variable="open", trigger="none"), event("block", 2, 2)
        self.twins(rooms(*things), rooms(*things, event("reset", 3, 4)), r"Ann pushes hall/block \w+",
                   "hall/block where it was")

    def test_a_block_in_a_large_room(self):
        rows = ["#" * 14, *["#..........#.#"] * 2, "#............#", *["#..........#.#"] * 4, "#" * 14]
        things = (event("gate", 11, 3, opens="open"), event("finish", 12, 6), event("block", 4, 3),
                  event("plate", 7, 5, variable="open", trigger="none"))
        self.assert_stuck(self.mission(QUEST, hall=hall(*things, rows=rows)), "Ann pushes .* as far as it goes", ".")
        report = self.solve(self.mission(QUEST, hall=hall(*things, event("reset", 1, 7), rows=rows)))
        self.assertEqual(report["verdict"], "no_dead_end_found")
        self.assertRegex(" ".join(report["limits"]), "^in a large room[^:]*$")

    def test_a_shop_that_takes_the_money_for_the_toll(self):
        lua = QUEST + '''defineItem("ticket", { icon = "scroll", key = true, price = 10 })
            function scripts.purse(_, player) player:give("gold", 10) return false end
            function scripts.guard(_, player) if player:take("ticket") then quest("q"):advance() end end'''

        def mission(goods):
            return self.mission(lua + f' defineShop("stall", {{ goods = {{ {goods} }}, buys = false }})', hall=hall(
                event("purse", 2, 1, scope="player"), event("guard", 6, 3), event("shop", 5, 1, shop="stall")))
        self.assert_stuck(mission('"ticket", { "tea", price = 10 }'), '.*purse.* / .*shop and buys "tea"',
                          'hall/shop needs "gold"', "--players", 1)
        report = self.solve(mission('"ticket"'), "--players", 1)
        self.assertEqual(report["dead_ends"], [])
        self.assertIn('Ann uses hall/shop and buys "ticket"', report["walkthrough"])

    def test_a_monster_whose_drop_is_not_a_key_item(self):
        lua = QUEST + '''defineItem("tooth", { icon = "fang", key = %s })
            defineMonster("wolf", { drops = { tooth = 1 } })
            function scripts.guard(_, player) if player:take("tooth") then quest("q"):advance() end end'''
        room = hall(event("guard", 3, 1), thing("event", "wolf", 6, 3, monster="wolf", respawn="false"))
        self.assert_stuck(self.mission(lua % "false", hall=room), "Ann defeats hall/wolf.* / Ann leaves for good",
                          "only Ann has")
        self.assert_proved(self.mission(lua % "true", hall=room))

    def test_a_boss_who_falls_too_early(self):
        lua = QUEST + '''defineMonster("ogre", { sprite = "boar" })
            function scripts.smith() world.vars.told = true %s end
            function scripts.won(_, party)
              party:say(nil, "It is over.")
              world.vars.won = true
              if world.vars.told then quest("q"):advance() end
            end'''
        room = hall(event("smith", 3, 1), thing("event", "ogre", 6, 3, monster="ogre", onDefeat="won"))
        self.assert_stuck(self.mission(lua % "", hall=room), "Ann defeats hall/ogre", "hall/ogre")
        self.assert_proved(self.mission(lua % "if world.vars.won then scripts.finish() end", hall=room))

    def test_a_pot_that_is_broken_and_a_torch_that_only_a_tool_lights(self):
        lua = QUEST + '''defineTool("lamp", { icon = "lantern", cooldown = 5,
              action = function(player) player:blast { radius = 2, element = "fire" } end })
            function scripts.shelf(_, player) player:give("lamp") return false end
            local function onStruck(object, e)
              if object.name == "pot" then world.vars.broken = true end
              if object.name == "torch" and e.element == "fire" and %s then scripts.finish() end
            end
            function onObjectSpawned(object) object:attach { event = "struck", action = onStruck } end'''
        room = hall(event("shelf", 2, 1), thing("event", "pot", 3, 4), thing("event", "torch", 7, 1))
        self.assert_stuck(self.mission(lua % "not world.vars.broken", hall=room), "Ann strikes hall/pot", "broken",
                          "--players", 1)
        report = self.assert_proved(self.mission(lua % "true", hall=room), "--players", 1)
        self.assertIn('Ann uses "lamp" on hall/torch', report["walkthrough"][-1])

    def test_brambles_that_hide_the_only_fire(self):
        def room(x):
            return rooms(event("thorns", 4, 2, "brambles"), event("chest", x, 1, items="lamp 1"))
        self.twins(room(6), room(2), "", "^No play", lua=LAMP, verdict="unfinishable")

    def test_a_pot_whose_contents_one_player_carries_off(self):
        lua = QUEST + '''defineItem("coin", { icon = "pearl", key = %s })
            function scripts.guard(_, player) if player:take("coin") then quest("q"):advance() end end'''
        room = hall(event("guard", 6, 3), event("pot", 3, 1, items="coin 1", respawn="false"))
        self.assert_stuck(self.mission(lua % "false", hall=room), "Ann strikes hall/pot.* / Ann leaves for good",
                          "only Ann has")
        self.assert_proved(self.mission(lua % "true", hall=room))

    def test_a_torch_that_burns_down_can_be_outrun_and_one_that_latches_cannot_be_put_out(self):
        def mission(**torch):
            return self.mission(QUEST + LAMP + '''function scripts.moth() world.vars.seen = world.vars.torch end
                function scripts.owl() if world.vars.seen and not world.vars.torch then scripts.finish() end end''',
                                hall=hall(event("chest", 1, 1, items="lamp 1"), event("torch", 5, 1, **torch),
                                          event("moth", 7, 1), event("owl", 7, 4)))
        self.assertEqual(self.solve(mission(latch="true"), "--players", 1)["verdict"], "unfinishable")
        report = self.assert_proved(mission(seconds=20), "--players", 1)
        self.assertRegex(" / ".join(report["walkthrough"]), 'hall/moth / time passes, until the timer "hall/torch"')
