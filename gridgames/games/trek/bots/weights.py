"""What each feature of a position counts for. scripts/tune_reflex.py searches for these."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    hull: float = 2.5
    low_hull: float = 1.2
    torpedoes: float = 2.3
    scrap: float = 0.4
    forfeit: float = 3.0
    cleared: float = 0.4
    shields: float = 0.9
    surge: float = 0.3
    energy: float = 1.8
    any_energy: float = 0.7
    cloaked: float = 0.4
    late: float = 0.6
    gate: float = 1.4
    hold: float = 0.3
    errand: float = 2.0
    zone: float = 1.0
    wait: float = 0.2
    escort: float = 0.6
    chase: float = 0.6
    rear: float = 0.8
    hurry: float = 0.9
    bystander: float = 0.8
    coming: float = 3.0
    ally: float = 0.8
    guard: float = 0.3
    convoy: float = 0.7
    foes: float = 1.9
    boss: float = 0.7
    strength: float = 0.25
    support: float = 0.5
    menace: float = 0.3
    resting: float = 0.1
    beside: float = 0.2
    near: float = -0.2
    far: float = 0.1
    in_line: float = 0.0
    backed: float = 0.1
    weak: float = 0.4
    flare_in_reach: float = 0.5
    flare_near: float = 0.1
    room: float = 0.1
    edge: float = 0.45
    hidden: float = 0.0
    warned: float = 0.4
    lured: float = 0.4
    prize: float = 1.0
