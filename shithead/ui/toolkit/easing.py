"""The one curve that everything moves along."""


def ease(share: float) -> float:
    """Map a share from 0 to 1 on to a movement that starts quickly and stops gently."""
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3
