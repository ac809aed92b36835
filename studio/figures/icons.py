"""Icons, 16x16: items stand alone, skills and buffs are an emblem on a tile, and talents one on a disc."""

from pathlib import Path

from studio.figures.canvas import Picture, blank, centred, outlined, save, stamp, swapped
from studio.figures.drawing import fill
from studio.figures.sources import grid

RED, GREEN, BLUE, PLUM, STEEL, WOOD, GOLD, JADE = "mrR", "deg", "nbB", "kuU", "23P", "678", "7yY", "eJC"

PLAIN = """dumpling tea wine bomb gold straw_sandals pelt tusk spirit_dust lantern letter scroll bell flute
    axe pearl tray unknown jade_ring""".split()
FROM_PROPS = ("herb", "kite")
# Each item's grid and the ramp it is drawn in.
ITEMS = {name: (name, WOOD) for name in PLAIN} | {
    "wood_sword": ("sword", WOOD), "iron_sword": ("sword", STEEL), "jade_sword": ("sword", JADE),
    "short_bow": ("bow", WOOD), "horn_bow": ("bow", "34P"), "peach_staff": ("staff", "rRV"),
    "star_staff": ("staff", "bBC"), "potion": ("flask", RED), "big_potion": ("big_flask", RED),
    "antidote": ("flask", "gGL"), "elixir": ("gourd", "bBC"), "cloth_robe": ("robe", BLUE),
    "leather_vest": ("vest", WOOD), "scale_armour": ("vest", "134"), "mist_cloak": ("cloak", "BC4"),
    "ember_ring": ("ring", RED), "spring_pendant": ("pendant", BLUE), "focus_charm": ("charm", PLUM),
    "tiger_bracer": ("bracer", GOLD), "fang": ("fang", "8pP"), "key": ("key", GOLD),
    "shrine_key": ("key", JADE), "flame": ("flame", "rRY"),
    "warrior": ("shield", RED), "archer": ("bow", "gGL"), "mystic": ("staff", JADE),
    "thunder_drum": ("drum", RED), "rain_ring": ("ring", "bBC"), "crane_feather": ("feather", STEEL),
    "wolf_tooth": ("fang", RED), "ox_ring": ("ring", "567"), "cinder_boots": ("boots", RED),
    "paper_armour": ("vest", "8pP"), "prayer_beads": ("beads", WOOD), "red_thread": ("thread", RED),
}
# Each emblem's grid and its tile's ramp.
EMBLEMS = {
    "attack": ("blade", "k12"), "dodge": ("dodge", BLUE), "cleave": ("cleave", RED),
    "charge": ("charge", RED),
    "iron_skin": ("guard", RED), "volley": ("volley", GREEN), "pierce": ("pierce", GREEN),
    "snare": ("snare", GREEN), "fireball": ("fireball", PLUM), "mend": ("cross", JADE),
    "frost_ring": ("snowflake", BLUE), "fury": ("fist", RED), "focus": ("eye", PLUM),
    "momentum": ("chevrons", BLUE), "poison": ("skull", PLUM), "burn": ("fireball", "5mr"),
    "regen": ("heart", "egG"), "shield": ("guard", BLUE), "slow": ("hourglass", "k12"),
    "haste": ("bolt", JADE), "stun": ("stars", "567"),
    "whirlwind": ("whirl", RED), "war_cry": ("shout", RED), "quake": ("quake", RED),
    "arrow_rain": ("rain", GREEN), "thunder_trap": ("trap", GREEN), "hawk_eye": ("target", GREEN),
    "tide": ("wave", BLUE), "lightning": ("bolt", PLUM), "lotus": ("lotus", JADE),
    "second_wind": ("heart", "567"), "shadow_step": ("moon", "k12"), "gust": ("gust", JADE),
    "counter": ("blade", BLUE), "wet": ("drop", BLUE), "shocked": ("bolt", PLUM),
}
# The talents of each branch, as NAME:GRID, by the ramp of their discs.
BRANCHES = (
    (RED, "keen_edge:blade flow:spiral blood_rush:fist crescent:cleave"),
    ("k12", "thick_hide:peak thorns:thorn guardian:guard last_stand:shout"),
    (PLUM, "heavy_hand:hammer coiled:whirl breaker:stars thunderclap:quake"),
    ("567", "sharp_eye:eye long_shot:target swoop:plume ricochet:bounce"),
    (BLUE, "light_feet:dodge tailwind:chevrons backdraught:gust gale:volley"),
    (GREEN, "barbs:pierce nettles:leaf cruelty:skull bramble:thorn"),
    (RED, "kindling:fireball fuel:drop wildfire:whirl three_suns:suns"),
    (BLUE, "clarity:hourglass catalyst:spiral frost_step:snowflake overload:bolt"),
    (JADE, "deep_well:drop tenderness:heart one_breath:cross rebirth:lotus"),
    (PLUM, "talent:star"),
)
TILE = (2, 1, 13, 1, 14, 2, 14, 13, 13, 14, 2, 14, 1, 13, 1, 2)
DISC = (5, 1, 10, 1, 14, 5, 14, 10, 10, 14, 5, 14, 1, 10, 1, 5)


def _item(source: Picture, ramp: str = WOOD) -> Picture:
    return outlined(centred(swapped(source, "vtT", ramp), 16, 16))


def _emblem(source: Picture, ramp: str, outline: tuple[int, ...] = TILE) -> Picture:
    tile = blank(16, 16)
    fill(tile, "poly", ramp, *outline)
    return outlined(stamp(tile, outlined(centred(source, 16, 16), ramp[0])))


def build(art: Path) -> None:
    icons = {name: _item(grid("icons", source), ramp) for name, (source, ramp) in ITEMS.items()}
    icons |= {name: _item(grid("props", name)) for name in FROM_PROPS}
    icons |= {name: _emblem(grid("icons", source), ramp) for name, (source, ramp) in EMBLEMS.items()}
    for ramp, talents in BRANCHES:
        for name, source in (talent.split(":") for talent in talents.split()):
            icons[name] = _emblem(grid("icons", source), ramp, DISC)
    for name, icon in icons.items():
        save(icon, art / "icons" / f"{name}.png")
