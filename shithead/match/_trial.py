"""Trying out house rules that are still being edited."""

from ._mode import Mode


class RulesTrial(Mode):
    """One round at a time, over the editor. Nothing of it is saved or counted."""

    kept = False
    practice = True

    def deal_again(self) -> None:
        self.match = self.deal(self.match.players, self.match.rules, None).match
