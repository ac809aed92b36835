"""Films each figure: its walk for the map, its stances for a battle, and its portrait."""

import json
import math
from pathlib import Path

from PIL import Image

from studio.signature.cast import ALLIES, CREW, OTHERS, Figure, Pose
from studio.signature.files import save
from studio.signature.foes import FOES
from studio.signature.palette import tiled
from studio.signature.solids import Model

_FACE_SIDE = 48
_WALK = (Pose(), Pose(1, 0.8), Pose(), Pose(-1, 0.8))
_IDLE = (Pose(), Pose(bob=0.6), Pose(bob=1), Pose(bob=0.4))
_ATTACK = (Pose(0.3, swing=-0.6), Pose(0.5, swing=-1), Pose(-1, swing=1), Pose(-0.7, swing=0.7))
_CAST = (Pose(cheer=0.4), Pose(bob=1, cheer=1))


def _posed(figure: Figure, pose: Pose, yaw: float) -> Model:
    model = Model()
    with model.at(yaw=yaw):
        figure.build(model, pose)
    return model


def _save_sheet(path: Path, frames: list[Image.Image], animations: dict[str, list[int]]) -> None:
    """Cut down to what is drawn, since whatever stands over a figure's head goes by its frame."""
    boxes = [box for frame in frames if (box := frame.getbbox())]
    width, height = frames[0].size
    side, top = min(min(box[0], width - box[2]) for box in boxes), min(box[1] for box in boxes)
    save(tiled([frame.crop((side, top, width - side, height)) for frame in frames], 4), path)
    layout = {"layout": "grid", "columns": 4, "rows": -(-len(frames) // 4), "milliseconds": 240}
    path.with_suffix(".json").write_text(json.dumps({**layout, "animations": animations}) + "\n")


def _portrait(figure: Figure) -> Image.Image:
    scale, pitch = _FACE_SIDE / figure.span, 10
    foot = _FACE_SIDE / 2 - figure.face * scale * math.cos(math.radians(pitch))
    return _posed(figure, Pose(), 14).render((_FACE_SIDE, _FACE_SIDE), foot, scale, pitch)


def _stances(art: Path, name: str, figure: Figure, yaw: float) -> None:
    size = (2 * figure.frame[0] + 16, round(figure.frame[1] * figure.zoom) + 16)
    frames = [_posed(figure, pose, yaw).render(size, 7, figure.zoom, 12) for pose in _IDLE + _ATTACK + _CAST]
    _save_sheet(art / "battle" / name, frames, {"idle": [0, 1, 2, 3], "attack": [4, 5, 6, 7], "cast": [8, 9]})


def build(art: Path) -> None:
    for name, figure in (CREW | ALLIES).items():
        ways = {"down": 0, "down_right": 40, "right": 72, "up_right": 135, "up": 180}
        frames = [_posed(figure, pose, yaw).render(figure.frame) for yaw in ways.values() for pose in _WALK]
        _save_sheet(art / name, frames, {f"walk_{way}": list(range(4 * i, 4 * i + 4)) for i, way in enumerate(ways)})
        _stances(art, name, figure, -50)
    for name, figure in (OTHERS | FOES).items():
        poses = _IDLE[:1] * 4 if name == "fizz_dark" else _IDLE
        frames = [_posed(figure, pose, 0).render(figure.frame, 7, pitch=16) for pose in poses]
        _save_sheet(art / name, frames, {"idle": [0, 1, 2, 3]})
    for name, figure in FOES.items():
        _stances(art, name, figure, 32)
    for name, figure in (CREW | ALLIES | OTHERS | FOES).items():
        save(_portrait(figure), art / f"{name}_face")
