"""Everyone in the stock art, and the parts from which players build a look."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from pathlib import Path

from studio.figures.canvas import CLEAR, Picture, added, blank, outlined, save, sheet, stamp, swapped
from studio.figures.drawing import draw, drawings
from studio.figures.expressions import EXPRESSIONS, draw_eyes, draw_mouth, signed
from studio.figures.people import Person, attack_sheet, walk_sheet
from studio.figures.sources import grids

WHITE_HAIR, GREY_HAIR, BROWN_HAIR, TANNED = "34P", "123", "567", "67s"

CAST = {
    "innkeeper": Person("robe apron", "swept big_bun", "round kind smile rouge earrings", "mrR", "yY"),
    "cook": Person("tunic belly apron", "swept cook_cap moustache", "fat laughing grin big_nose",
                   "34P", "bB"),
    "scholar": Person("robe", "fringe scholar_cap", "thin worried pout spectacles", "bBC"),
    "merchant": Person("robe belly", "swept skullcap moustache", "fat sly smirk mole", "kuU", "yY"),
    "boatman": Person("tunic straw_cape", "swept straw_hat", "square sleepy flat stubble reed", "knb",
                      skin=TANNED),
    "elder": Person("robe", "swept topknot long_beard", "thin stern flat wrinkles", "5mr", "yY", WHITE_HAIR),
    "smith": Person("tunic belly", "bald headband beard", "square stern grin big_nose scar", "567", "rR",
                    skin=TANNED),
    "herbalist": Person("robe", "fringe long kerchief", "oval gentle smile freckles",
                        "egG", "bB", BROWN_HAIR),
    "child": Person("tunic", "fringe buns", "small wide gap rouge", "7yY", "rR", short=True),
    "guard": Person("armour", "swept helmet", "square stern flat", "mrR", "rR"),
    "woodcutter": Person("tunic", "fringe headband beard", "square worried flat big_nose", "deg", "8p",
                         BROWN_HAIR),
    "fisher": Person("tunic", "fringe long straw_hat", "oval plain smile freckles", "eJC", skin=TANNED),
    "monk": Person("robe beads", "bald", "round closed smile ordained", "7yY", "mr"),
    "keeper": Person("robe straw_cape", "bald long_beard", "oval sleepy flat wrinkles big_nose", "knb", "yY",
                     WHITE_HAIR),
    "ghost": Person("robe", "swept long topknot moustache", "thin hollow pout wrinkles",
                    "bBC", "CP", "nbB", "BCP"),
    "bell_ringer": Person("robe apron", "swept big_bun", "round sleepy gap wrinkles earrings",
                          "nbB", "CP", "234", "BCP"),
    "xiaoman": Person("tunic fox_tail", "fringe long fox_ears", "small foxy smile whiskers",
                      "3pP", "eJ", "mRy", trousers="e"),
    "dragon_lady": Person("robe", "swept long antlers", "thin serene lips scales earrings",
                          "nbB", "CP", "BCP", "sSP"),
    "villager_man": Person("tunic", "swept topknot", "square plain smile", "678"),
    "villager_woman": Person("robe", "swept kerchief", "round gentle lips", "uUV", "rR"),
}
ANIMALS = ("cat", "hen")

SKINS = {"1": "7sS", "2": "67s", "3": "567"}
CLOTHES = ("tunic", "robe", "armour")
DYES = {"blue": ("nbB", "pP"), "red": ("mrR", "yY"), "green": ("deJ", "pP"), "plum": ("kuU", "yY")}
HAIRSTYLES = {"spiky": "fringe spikes", "topknot": "swept topknot", "ponytail": "fringe ponytail",
              "buns": "fringe buns", "long": "fringe long", "short": "swept", "pinned": "swept big_bun"}
HAIR_COLOURS = {"brown": "678", "black": "k12", "silver": "34P", "auburn": "5rR"}
WEAPONS = ("warrior", "archer", "mystic")
HERO = Person(face="oval bright smile")
# By what their sheets' names start with. They share their hair and weapons.
BUILDS = {"": HERO, "broad_": Person(face="square plain smile", girth=1),
          "slight_": Person(face="thin gentle lips", girth=-1)}


def portrait(person: Person, expression: str = "") -> Picture:
    """Draws what hangs behind the head, the shoulders, the face, then what is worn on the head."""
    picture = blank(48, 48)
    head, clothes = person.head.split(), person.clothes.split()
    for name in [f"{part}_behind" for part in head + clothes] + ["neck"] + clothes:
        if name in drawings("faces"):
            draw(picture, "faces", name)
    outline, eyes, mouth, *marks = person.face.split()
    draw(picture, "faces", outline)
    if expression:
        draw_eyes(picture, expression, eyes)
        draw_mouth(picture, expression)
    for name in ([] if expression else [eyes, mouth]) + marks + head:
        draw(picture, "faces", name)
    if expression:
        picture = signed(picture, expression)
    # The second, paler outline keeps black hair apart from a dark panel.
    return outlined(outlined(picture), "1")


def _animal(name: str) -> Picture:
    north, east, south = ([outlined(stamp(blank(16, 16), frames[step % 2], 1, 1 - step % 2 * (name == "hen")))
                           for step in range(4)]
                          for frames in (grids("animals")[f"{name}_{view}"] for view in "nes"))
    return sheet([north, east, east, east, south] + [[frame[:, ::-1] for frame in east]] * 3)


def _body_layers(render: Callable[[Person], Picture], hero: Person) -> dict[str, Picture]:
    """Each layer is what its part adds to the layers under it."""
    bare = render(hero)
    layers = {f"body_{name}": replace(hero, skin=skin).coloured(bare) for name, skin in SKINS.items()}
    unsleeved = swapped(bare, "vtTxX", CLEAR * 5)
    for style in CLOTHES:
        # Skin that a garment leaves bare falls in its shadow, whatever the skin's colour.
        layer = swapped(added(render(replace(hero, clothes=style)), unsleeved), "zsS", "vvv")
        for name, (cloth, trim) in DYES.items():
            layers[f"clothes_{style}_{name}"] = replace(hero, cloth=cloth, trim=trim).coloured(layer)
    return layers


def _hair_layers(render: Callable[[Person], Picture]) -> dict[str, Picture]:
    dressed, layers = replace(HERO, clothes=CLOTHES[0]), {}
    for style, parts in HAIRSTYLES.items():
        layer = swapped(added(render(replace(dressed, head=parts)), render(dressed)), "zs", "__")
        for name, hair in HAIR_COLOURS.items():
            layers[f"hair_{style}_{name}"] = replace(HERO, hair=hair).coloured(layer)
    return layers


def _build_heroes(folder: Path) -> None:
    renderers: dict[str, Callable[[Person], Picture]] = {
        "": walk_sheet, "_attack": attack_sheet, "_face": portrait}
    for suffix, render in renderers.items():
        layers = _hair_layers(render)
        for prefix, hero in BUILDS.items():
            layers |= {prefix + name: layer for name, layer in _body_layers(render, hero).items()}
        for name, layer in layers.items():
            save(layer, folder / f"{name}{suffix}.png")
    # Of the layers of a look, only the body changes with the expression.
    for (prefix, hero), (name, skin), expression in product(BUILDS.items(), SKINS.items(), EXPRESSIONS):
        face = replace(hero, skin=skin).coloured(portrait(hero, expression))
        save(face, folder / f"{prefix}body_{name}_{expression}_face.png")
    model = replace(HERO, clothes=CLOTHES[0], head=HAIRSTYLES["topknot"])
    for weapon in WEAPONS:
        # A weapon shows only while it is swung, so its walking sheet and portrait are empty.
        save(blank(64, 192), folder / f"weapon_{weapon}.png")
        save(blank(48, 48), folder / f"weapon_{weapon}_face.png")
        save(added(attack_sheet(model, weapon), attack_sheet(model)), folder / f"weapon_{weapon}_attack.png")


def build(art: Path) -> None:
    for name, person in CAST.items():
        save(person.coloured(walk_sheet(person)), art / f"{name}.png")
        save(person.coloured(portrait(person)), art / f"{name}_face.png")
        for expression in EXPRESSIONS:
            save(person.coloured(portrait(person, expression)), art / f"{name}_{expression}_face.png")
    save(CAST["xiaoman"].coloured(attack_sheet(CAST["xiaoman"], "mystic")), art / "xiaoman_attack.png")
    for name in ANIMALS:
        save(_animal(name), art / f"{name}.png")
        face = draw(blank(48, 48), "faces", name)
        save(outlined(face), art / f"{name}_face.png")
        for expression in EXPRESSIONS:
            save(outlined(signed(face, expression)), art / f"{name}_{expression}_face.png")
    _build_heroes(art / "hero")
