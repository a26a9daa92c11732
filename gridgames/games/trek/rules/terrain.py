"""What a sector is made of."""

SPACE = "."
ASTEROID = "#"
NEBULA = "%"
STAR = "@"
CORONA = ":"
MINE = "x"
STARBASE = "+"
SALVAGE = "$"
BEACON = "?"
GATE = "O"
SOLID = ASTEROID + STAR
STARBASE_REPAIR = 4

TERRAIN = {
    ASTEROID: ("Asteroid", "Stops ships and fire. Push a ship into it."),
    NEBULA: ("Nebula", "Empties any ship's shields. Enemies lose track of you inside."),
    STAR: ("Star", "Destroys a ship that is pushed in. A boss only crashes."),
    CORONA: ("Corona", "Burns any ship that ends a turn in it."),
    MINE: ("Mine", "Blows up under any ship that enters."),
    STARBASE: ("Starbase", f"Fly in, once, for {STARBASE_REPAIR} hull and full shields."),
    SALVAGE: ("Salvage", "Fly in for a torpedo, an energy and a point of hull."),
    BEACON: ("Beacon", "Touch them all to open the gate. A freighter can, too."),
    GATE: ("Gate", "The way on. No fire follows you through."),
}
