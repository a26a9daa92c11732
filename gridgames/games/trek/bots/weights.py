"""What each feature of a position counts for. scripts/tune_reflex.py searches for these."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    hull: float = 2.67
    low_hull: float = 1.08
    torpedoes: float = 2.16
    scrap: float = 0.27
    forfeit: float = 2.67
    cleared: float = 0.23
    shields: float = 0.87
    surge: float = -0.06
    energy: float = 2.09
    any_energy: float = 0.87
    cloaked: float = 0.29
    late: float = 0.58
    gate: float = 1.69
    hold: float = 0.3
    errand: float = 2.04
    zone: float = 0.93
    wait: float = 0.86
    escort: float = 0.66
    chase: float = 0.41
    rear: float = 0.94
    hurry: float = 1.01
    bystander: float = 0.4
    coming: float = 3.12
    ally: float = 1.07
    guard: float = 0.26
    convoy: float = 1.02
    foes: float = 1.83
    boss: float = 1.13
    strength: float = 0.28
    support: float = 0.55
    menace: float = 0.18
    resting: float = -0.01
    beside: float = 0.15
    near: float = -0.11
    far: float = 0.03
    in_line: float = -0.02
    backed: float = 0.09
    weak: float = 0.28
    flare_in_reach: float = 0.62
    flare_near: float = 0.24
    room: float = 0.09
    edge: float = 0.42
    hidden: float = -0.23
    warned: float = 0.46
    lured: float = 0.27
    prize: float = 1.37
