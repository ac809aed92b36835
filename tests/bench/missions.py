"""The missions that the server's benchmark plays. They are ordinary ones, on the public API and base's rules."""

import json
import math

ROOM = 24


def write_map(path, side, objects=()):
    """An open square, with a wall all round it."""
    size = side + 2
    walls = [int(x in (0, size - 1) or y in (0, size - 1)) for y in range(size) for x in range(size)]
    events = [{"id": n + 1, "name": f"object{n}", "type": "event", "x": x * 16, "y": y * 16, "width": 16, "height": 16,
               "properties": [{"name": name, "value": value} for name, value in properties.items()]}
              for n, (x, y, properties) in enumerate(objects)]
    path.write_text(json.dumps({
        "type": "map", "orientation": "orthogonal", "width": size, "height": size, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "name": "wall", "tilewidth": 16, "tileheight": 16, "tilecount": 1, "columns": 0}],
        "layers": [{"type": "tilelayer", "name": "collision", "width": size, "height": size, "data": walls},
                   {"type": "objectgroup", "name": "events", "objects": events}]}))


def write_mission(folder, maps, side, objects=(), lua=""):
    """Players are dealt out to the maps in turn, each to a random cell."""
    (folder / "maps").mkdir(parents=True)
    for number in range(maps):
        write_map(folder / "maps" / f"room{number}.tmj", side, objects)
    (folder / "mission.json").write_text(json.dumps({"title": "Benchmark", "start": "room0"}))
    (folder / "main.lua").write_text(f"""
        local dealt = 0
        function prepare() end
        function onClientEnterGame(client)
          local player = client:spawnPlayer()
          client:spawnCamera()
          player:warp("room" .. dealt % {maps}, random({side}) + 0.5, random({side}) + 0.5)
          dealt = dealt + 1
          prepare(player)
        end
        {lua}""")
    return folder


def lattice(count, side, properties):
    across = math.ceil(math.sqrt(count))
    return [(1 + n % across * side // across, 1 + n // across * side // across, properties) for n in range(count)]


def rooms(folder, players, per_room):
    return write_mission(folder, math.ceil(players / per_room), ROOM)


def walkers(folder, objects):
    """Four maps, each kept live by one player."""
    side = math.ceil(math.sqrt(objects / 4)) * 5
    return write_mission(folder, 4, side, lattice(objects // 4, side, {"auto": "pace", "sprite": "hen"}), """
        function scripts.pace(self)
          local x, y = self:home()
          self:walkTo(x + 4, y)
          self:walkTo(x, y)
        end""")


def battle(folder, monsters):
    """One field. Monsters come back soon and players do not fall, so the fight never lets up."""
    return write_mission(folder, 1, 128, lattice(monsters, 128, {"monster": "wolf"}), """
        defineMonster("wolf", { stats = { maxHp = 60, attack = 5 }, xp = 8, drops = { gold = 3 }, respawn = 3 })
        defineBuff("hardy", { seconds = 3600, stats = { maxHp = 1000000 } })
        function prepare(player)
          player:addBuff("hardy")
          player:heal(1000000)
          for _, item in ipairs { "ember_ring", "focus_charm" } do
            player:give(item)
            player:equip(item)
          end
        end""")
