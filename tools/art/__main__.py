"""Writes every asset: python -m tools.art"""

from pathlib import Path

from . import sounds, textures
from .catalog import pictures

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def _target(name: str) -> Path:
    path = ASSETS / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def main() -> None:
    for name, picture in pictures().items():
        _target(name).write_bytes(picture.encode())
    for name, image in (("felt", textures.felt()), ("wood", textures.wood())):
        path = _target(f"table/{name}.png")
        if not image.save(str(path)):
            raise OSError(f"cannot write {path}")
    for name in sounds.SOUNDS:
        _target(f"sounds/{name}.wav").write_bytes(sounds.wav(name))


if __name__ == "__main__":
    main()
