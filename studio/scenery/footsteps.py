"""What the stock tiles sound like underfoot. A terrain or stamp that is not here leaves it to the tile beneath."""

from fnmatch import fnmatchcase

_GROUNDS = {
    "turf": "grass moss grass_top moss_top lawn",
    "grass": "tall_grass iso_tall_grass fern leaves iso_leaves bamboo_leaves",
    "earth": "path soil riverbed",
    "gravel": "cobbles scree rubble cave_floor",
    "stone": "paving stairs tiles cave_paving dais steps court aisle inlay tomb_floor tomb_stairs "
             "hall_paving* bell_floor stairs_up",
    "wood": "jetty walk_north walk_east red_bridge boards wood_stairs bridge rope_bridge",
    "cloth": "red_rug blue_rug mat",
    "mud": "mud",
    "water": "water bog pool stream basin brook shallow_* deep_* wet_stone eddy_*"}


def footsteps_on(name: str) -> str | None:
    return next((f"steps/{ground}" for ground, patterns in _GROUNDS.items()
                 if any(fnmatchcase(name, pattern) for pattern in patterns.split())), None)
