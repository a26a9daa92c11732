"""What each feature of a position counts for. scripts/tune_reflex.py searches for these."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    hull: float = 2.82
    low_hull: float = 1.15
    torpedoes: float = 2.19
    scrap: float = 0.46
    forfeit: float = 2.39
    cleared: float = 0.6
    shields: float = 0.63
    surge: float = 0.1
    energy: float = 2.54
    any_energy: float = 0.8
    cloaked: float = 0.67
    late: float = 0.86
    gate: float = 1.4
    hold: float = 0.15
    errand: float = 2.17
    zone: float = 1.16
    wait: float = 0.71
    escort: float = 0.44
    chase: float = 0.64
    rear: float = 1.2
    hurry: float = 1.03
    bystander: float = 0.36
    coming: float = 3.56
    ally: float = 1.12
    guard: float = 0.37
    convoy: float = 0.93
    foes: float = 1.57
    boss: float = 1.39
    strength: float = 0.29
    support: float = 0.59
    menace: float = -0.15
    resting: float = 0.51
    beside: float = 0.28
    near: float = -0.08
    far: float = -0.19
    in_line: float = 0.03
    backed: float = -0.06
    weak: float = -0.01
    flare_in_reach: float = 0.57
    flare_near: float = 0.4
    room: float = 0.21
    edge: float = 0.75
    hidden: float = -0.04
    warned: float = 0.3
    lured: float = 0.05
    prize: float = 1.07
