"""Icons, 16x16: items stand alone, while skills and buffs are an emblem on a coloured tile."""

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
}


def _item(source: Picture, ramp: str = WOOD) -> Picture:
    return outlined(centred(swapped(source, "vtT", ramp), 16, 16))


def _emblem(source: Picture, ramp: str) -> Picture:
    tile = blank(16, 16)
    fill(tile, "poly", ramp, 2, 1, 13, 1, 14, 2, 14, 13, 13, 14, 2, 14, 1, 13, 1, 2)
    return outlined(stamp(tile, outlined(centred(source, 16, 16), ramp[0])))


def build(art: Path) -> None:
    icons = {name: _item(grid("icons", source), ramp) for name, (source, ramp) in ITEMS.items()}
    icons |= {name: _item(grid("props", name)) for name in FROM_PROPS}
    icons |= {name: _emblem(grid("icons", source), ramp) for name, (source, ramp) in EMBLEMS.items()}
    for name, icon in icons.items():
        save(icon, art / "icons" / f"{name}.png")
