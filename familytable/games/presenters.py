"""Each game's presenter."""

from familytable.games.grandmas.presenter import GrandmasPresenter
from familytable.games.presenter import Presenter
from familytable.games.tripoley.presenter import TripoleyPresenter

PRESENTERS: dict[str, type[Presenter]] = {
    "grandmas": GrandmasPresenter,
    "tripoley": TripoleyPresenter,
}
