"""A coach for a whole campaign: the game's own on boards, and this one between them."""

from typing import TYPE_CHECKING, Generic

from gridgames.core.game import Coach, Sight
from gridgames.core.grid import Cell
from gridgames.modes.choices import menus
from gridgames.modes.choices.interlude import S

if TYPE_CHECKING:
    from gridgames.modes.campaign import Campaign


class JourneyCoach(Generic[S]):
    def __init__(self, game: "Campaign[S]", on_boards: Coach[S]) -> None:
        self._game, self._on_boards = game, on_boards

    def sights(self, seen: S) -> dict[Cell, Sight]:
        return self._on_boards.sights(seen)

    def outlook(self, seen: S, action: str) -> str:
        if not seen.journey.options:
            return self._on_boards.outlook(seen, action)
        return "the expert rates lower for this run"

    def reason(self, seen: S, action: str) -> str:
        menu = menus.menu(self._game, seen)
        if menu is None:
            return self._on_boards.reason(seen, action)
        text = menu.options[int(action) - 1].text.rstrip(".")
        return f"is worth more here. {text}" if text else "is worth more here"

    def appraise(self, seen: S, played: str) -> dict[str, float]:
        if not seen.journey.options:
            return self._on_boards.appraise(seen, played)
        worths = self._game.option_worths(seen)
        remark = self._game.worth_remarking
        return {str(at + 1): worth / remark for at, worth in enumerate(worths)} if remark else {}
