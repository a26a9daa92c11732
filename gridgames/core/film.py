"""The moves of an animation, which every game's frames are made of."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from gridgames.core.grid import Cell
from gridgames.core.scene import Beam, Frame, Layers, Mark, Role, Tile, Traveller

_TRAVEL_SECONDS, _FLIGHT_SECONDS, _FLASH_SECONDS = 0.016, 0.018, 0.07
_BLAST_SECONDS = 0.018
_BLASTS = (
    Tile("*", Role.IMPACT, sprite="...... ..YY.. .YwwY. .YwwY. ..YY.. ......"),
    Tile("*", Role.IMPACT, sprite="O.YY.O .O..O. Y.rr.Y Y.rr.Y .O..O. O.YY.O"),
    Tile("·", Role.WARNING, sprite="r....d ...... ..d... ....o. .o.... d....r"),
)


class Film:
    """A board that changes as its frames are taken."""

    def __init__(self, tiles: dict[Cell, Tile], layers: Layers = Layers()) -> None:  # noqa: B008
        self.tiles = dict(tiles)
        self.layers = layers

    def travel(self, moves: dict[Cell, Cell]) -> Iterator[Frame]:
        """Pieces go, all at once, from some cells to others."""
        going = [
            (self.tiles.pop(origin), origin, target)
            for origin, target in moves.items()
            if origin != target and origin in self.tiles
        ]
        for part in (1 / 3, 2 / 3) if going else ():
            travellers = tuple([Traveller(*one, part) for one in going])
            yield Frame(dict(self.tiles), _TRAVEL_SECONDS, self.layers, (), travellers)
        self.tiles |= {target: tile for tile, _, target in going}

    def shoot(self, shots: Iterable[tuple[Cell, Cell]], role: Role) -> Iterator[Frame]:
        shots = list(shots)
        for flown in (0.5, 1.0) if shots else ():
            beams = tuple([Beam(*ends, role, flown) for ends in shots])
            yield Frame(dict(self.tiles), _FLIGHT_SECONDS, self.layers, beams)

    def flash(self, marks: dict[Cell, Mark], seconds: float = _FLASH_SECONDS) -> Iterator[Frame]:
        if marks:
            yield Frame(dict(self.tiles), seconds, replace(self.layers, marks=marks))

    def explode(self, cells: list[Cell]) -> Iterator[Frame]:
        for blast in _BLASTS if cells else ():
            yield Frame(self.tiles | dict.fromkeys(cells, blast), _BLAST_SECONDS, self.layers)
        for cell in cells:
            self.tiles.pop(cell, None)
