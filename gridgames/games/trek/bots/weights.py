"""What each feature of a position counts for. scripts/tune_reflex.py searches for these."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    hull: float = 2.83
    low_hull: float = 1.12
    torpedoes: float = 2.15
    scrap: float = 0.48
    forfeit: float = 2.33
    cleared: float = 0.54
    shields: float = 0.82
    surge: float = 0.04
    energy: float = 2.62
    any_energy: float = 0.78
    cloaked: float = 0.54
    late: float = 1.02
    gate: float = 1.32
    hold: float = 0.06
    errand: float = 2.1
    zone: float = 1.41
    wait: float = 0.61
    escort: float = 0.56
    chase: float = 0.65
    rear: float = 1.14
    hurry: float = 1.15
    bystander: float = 0.31
    coming: float = 3.61
    ally: float = 1.12
    guard: float = 0.33
    convoy: float = 1.08
    foes: float = 1.52
    boss: float = 1.49
    strength: float = 0.48
    support: float = 0.62
    menace: float = -0.28
    resting: float = 0.44
    beside: float = 0.23
    near: float = -0.14
    far: float = 0.01
    in_line: float = -0.19
    backed: float = -0.23
    weak: float = 0.07
    flare_in_reach: float = 0.34
    flare_near: float = 0.41
    room: float = 0.09
    edge: float = 0.97
    hidden: float = 0.04
    warned: float = 0.12
    lured: float = 0.04
    prize: float = 1.04
