"""Each game's layout, prompts and rules page. No rule is decided here."""

from familytable.ui.layouts.grandmas import GrandmasStage
from familytable.ui.layouts.tripoley import TripoleyStage
from familytable.ui.scene.stage import Stage

STAGES: dict[str, type[Stage]] = {"grandmas": GrandmasStage, "tripoley": TripoleyStage}
