"""The five maps of Halfway House, with their events. The scripts that those name are in the mission."""

from pathlib import Path

from studio.signature import surfaces
from studio.signature.deck import Deck, write_props
from studio.signature.files import save
from studio.signature.surfaces import TILE, fill


def _person(d: Deck, name: str, title: str, x: int, y: int, sprite: str = "", party: bool = False) -> None:
    d.event(name, x, y, script=name, title=title, sprite=sprite or name, state="blocker", party=party)


def _foe(d: Deck, name: str, title: str, sprite: str, x: int, y: int) -> None:
    d.event(name, x, y, script=name, title=title, sprite=sprite, state="blocker", party=True, trigger="touch", range=1)


def _notice(d: Deck, name: str, x: int, y: int, text: str) -> None:
    d.event(name, x, y, script="remark", text=text)


def _store(d: Deck, name: str, x: int, y: int, items: str) -> None:
    d.event(name, x, y, script="chest", items=items)


def _card(d: Deck, x: int, y: int) -> None:
    d.event("card", x, y, script="card", sprite="props/card_flat")


def dock() -> Deck:
    d = Deck("dock", 28, 19, title="Arrivals", music="music/lobby", onEnter="arrive")
    d.floor("plate", (2, 6, 24, 10))
    d.floor("carpet", (14, 6, 12, 7), "pink")
    d.wall(2, 6, 24, "cream", "teal")
    d.window(3, 6, 10)
    d.neon("WELCOME", "pink", 17.5, 6, 2, 42)
    d.doorway(23, 6, "FOOD", "orange", "concourse")
    d.hazard((3, 8, 9, 5))
    d.put("van", (4, 10))
    d.put("desk", (15, 8))
    d.put("palm", (14, 6), (20, 6), (25, 6), (25, 12), (14, 8), (20, 8))
    d.free -= {(x, y) for x in range(14, 21) for y in (6, 7)} - {(17, 7)}
    d.put("bench", (14, 14), (18, 14))
    d.put("rack", (25, 9))
    d.put("crate", (2, 14), (2, 15), (3, 15), (12, 6))
    d.put("luggage", (24, 15), (6, 15))
    d.put("locker", (2, 6))
    _store(d, "locker", 3, 6, "scrap 2, plaster 1")
    d.spawn("start", 10, 12)
    d.event("mabel", 17, 7, title="MABEL", sprite="mabel", trigger="none", state="blocker")
    d.event("bell", 17, 8, script="bell")
    _person(d, "pim", "Pim", 21, 10)
    _person(d, "porter", "Porter", 23, 5, party=True)
    d.event("van", 9, 11, script="van")
    _foe(d, "luggage", "Lost luggage", "suitcase", 23, 14)
    _notice(d, "window", 8, 6, "The through lane glitters with ships. Not one of them is slowing down.")
    return d


def concourse() -> Deck:
    d = Deck("concourse", 38, 21, title="The Concourse", music="music/lobby", onEnter="concourse")
    d.floor("carpet", (2, 6, 34, 11))
    d.floor("carpet", (18, 17, 3, 4))
    d.floor("checks", (2, 6, 13, 11), "pink")
    d.floor("plate", (27, 6, 9, 11))
    d.wall(2, 6, 13, "teal", "pink")
    d.wall(15, 6, 21, "cream", "teal")
    d.window(2, 6, 3)
    d.window(11, 6, 4)
    d.neon("EAT HERE", "orange", 8, 6, 2, 42)
    d.doorway(19, 6, "LIFT", "red")
    d.doorway(24, 6, "GARDEN", "green", "garden")
    d.doorway(32, 6, "OUTSIDE", "blue", "hull")
    d.exit((18, 20, 3, 1), "dock", (19, 18))
    d.hazard((31, 6, 3, 2))
    fill(d.picture, (33 * TILE + 13, 6 * TILE - 36, 13, 18), "steel0")
    for key in range(9):
        fill(d.picture, (33 * TILE + 15 + key % 3 * 3, 6 * TILE - 30 + key // 3 * 3, 2, 2), "steel4")
    fill(d.picture, (33 * TILE + 15, 6 * TILE - 34, 8, 2), "green3")
    d.put("counter", (2, 9))
    d.put("jukebox", (10, 9))
    d.put("tank", (11, 9))
    d.put("palm", (13, 9), (13, 8), (13, 7), (13, 6), (21, 6), (26, 6), (17, 16), (21, 16))
    d.put("table", (3, 12), (9, 12), (4, 15), (10, 15))
    d.floor("checks", (17, 9, 7, 5), "gold")
    d.put("orrery", (19, 11))
    d.put("bench", (23, 15))
    d.put("rack", (15, 15), (25, 10))
    d.put("fabricator", (28, 11))
    d.put("tank", (34, 10))
    d.put("dish", (30, 15))
    d.put("crate", (35, 16), (34, 16), (35, 15), (27, 16), (31, 11))
    d.put("locker", (28, 6), (29, 6))
    _store(d, "locker", 27, 6, "foil 1, scrap 2")
    _store(d, "larder", 2, 6, "tomato 2, scrap 1")
    d.put("cabinet", (3, 6), (4, 6))
    _foe(d, "waiter", "Head waiter", "waiter", 9, 9)
    _card(d, 11, 7)
    _person(d, "fizz", "Mr Fizz", 16, 6, "fizz_dark")
    d.event("lift", 19, 5, script="remark", sprite="props/shutter",
            text="A note on the lift: OUT OF ORDER SINCE YOU ARRIVED. Love, MABEL.")
    d.event("airlock", 32, 5, script="keypad", sprite="props/shutter", state="blocker")
    d.event("keypad", 34, 6, script="keypad")
    d.event("fabricator", 29, 11, script="fabricator")
    _notice(d, "jukebox", 10, 9, "Two hundred buttons, and every one of them plays the tune that is already playing.")
    _notice(d, "menu", 5, 9, "SOUP OF THE DAY. The day is given, and it was a long time ago.")
    return d


def garden() -> Deck:
    d = Deck("garden", 30, 24, title="The Garden", music="music/garden")
    d.floor("lawn", (2, 5, 26, 15))
    d.floor("boards", (14, 6, 3, 18))
    d.floor("boards", (4, 16, 22, 2))
    d.wall(2, 5, 26, "steel", "green")
    for x in range(2, 27, 5):
        d.window(x, 5, 6 if x == 22 else 5)
    d.exit((14, 23, 3, 1), "concourse", (15, 21))
    for ramp, count, x, y in (("pink", 3, 5, 14), ("blue", 5, 19, 14), ("gold", 6, 4, 8), ("cream", 2, 20, 8)):
        d.floor("soil", (x, y, count, 1), "wood")
        d.put(f"{ramp}_flower", *((x + i, y) for i in range(count)))
        d.event(f"{ramp}_bed", x + count // 2, y, script="bed", flowers=count, range=2)
    d.put("bush", *((x, 11) for x in range(2, 28) if x != 15 and x % 3))
    d.put("berries", *((x, 11) for x in range(2, 28) if x != 15 and not x % 3), (2, 19), (27, 19), (26, 19))
    d.put("tree", (3, 6), (12, 6), (26, 7), (3, 13), (26, 13), (10, 19), (12, 9), (17, 9))
    d.floor("water", (4, 18, 5, 2), "cream")
    d.floor("water", (23, 9, 4, 2), "cream")
    d.put("beacon", (13, 19), (17, 19), (13, 12), (17, 12))
    d.put("barrow", (18, 19), (9, 6))
    d.put("berries", (12, 19), (25, 19), (2, 5), (2, 10), (27, 5), (20, 5), (9, 13))
    d.put("tank", (18, 5))
    d.put("deckchair", (11, 14))
    _store(d, "shed", 24, 5, "scrap 3, tea 1")
    _person(d, "odile", "Odile", 12, 15)
    _foe(d, "marrow", "Gerald", "marrow", 15, 11)
    _foe(d, "salad", "Tomato", "tomato", 23, 19)
    _card(d, 7, 6)
    return d


def hull() -> Deck:
    d = Deck("hull", 54, 28, title="Outside", music="music/outside", onEnter="outside")
    for cells in ((8, 22, 12, 2), (18, 14, 2, 8), (12, 14, 6, 2), (20, 22, 9, 2), (33, 22, 11, 2), (44, 12, 2, 12),
                  (40, 12, 4, 2), (38, 12, 2, 1)):
        d.floor("grating", cells)
    for cells in ((2, 20, 6, 5), (7, 11, 5, 6), (28, 20, 5, 5), (44, 17, 6, 4), (24, 8, 14, 6), (19, 8, 5, 4)):
        d.floor("plate", cells)
    d.wall(2, 20, 6, "cream", "orange")
    d.wall(19, 8, 5, "cream", "pink")
    d.doorway(4, 20, "INSIDE", "teal", "concourse")
    d.doorway(21, 8, "OFFICE", "pink", "office")
    d.put("sign", (27, 9))
    for name, x, y in (("door", 6, 20), ("spur", 7, 11), ("middle", 30, 20), ("corner", 48, 17), ("top", 25, 12)):
        d.put("air_post", (x, y))
        d.event(f"{name}_air", x, y, trigger="none")
    d.put("dish", (11, 11), (49, 20), (37, 8))
    d.put("solar", (28, 24))
    d.put("beacon", (2, 24), (7, 24), (32, 20), (24, 13), (37, 13), (7, 16))
    _store(d, "toolbox", 9, 11, "scrap 3, jump_lead 1")
    _card(d, 8, 14)
    _foe(d, "limpets", "Limpet", "limpet", 13, 14)
    d.put("crate", (13, 15))
    _foe(d, "warden", "Warden", "warden", 39, 12)
    d.event("socket", 28, 10, script="socket")
    d.event("letter", 28, 10, sprite="props/new_letter", state="hidden", trigger="none")
    return d


def office() -> Deck:
    d = Deck("office", 20, 17, title="The Manager's Office", music="music/outside")
    d.floor("boards", (2, 6, 16, 8))
    d.floor("plush", (7, 7, 5, 10), "gold")
    d.wall(2, 6, 16, "violet", "gold")
    d.window(6, 6, 7)
    d.neon("SMILE", "pink", 4, 6)
    d.neon("0 GUESTS", "teal", 15.5, 6)
    d.exit((7, 16, 5, 1), "hull", (9, 14))
    d.put("cabinet", (2, 6), (3, 6), (4, 6), (16, 6), (17, 6))
    d.put("mail", (2, 9), (4, 12), (2, 13), (14, 8), (15, 11), (13, 13))
    d.put("palm", (6, 6), (12, 6), (17, 13))
    _person(d, "manageress", "MABEL", 9, 8)
    _notice(d, "cards", 14, 8, "Hundreds of letters to Head Office, none of them posted. Each begins: I can explain.")
    _notice(d, "diary", 3, 6, "The manager's diary. Every page says: No guests. Must try harder.")
    return d


def build(mission: Path) -> None:
    write_props(mission)
    save(surfaces.sky(480, 360), mission / "art/tiles/stars")
    save(surfaces.planet(60), mission / "art/tiles/planet")
    for layout, planet in ((dock, (-190, -130)), (concourse, (-150, -130)), (garden, (-40, -150)), (hull, (60, 40)),
                           (office, (-100, -130))):
        layout().write(mission, planet)
