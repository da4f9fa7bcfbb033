"""The one curve that everything moves along."""


def ease(share: float) -> float:
    """Quick away and gentle to a stop, from 0 to 1."""
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3
