"""The rules and the players that the settings stand for."""

from shithead.ai import OPPONENTS, QUICK, regulars, strength_of
from shithead.engine import PRESETS, Rules
from shithead.match import MAX_NAME, Player, Rating, fitting_company
from shithead.storage import FITTING, PERSON, Chair, HouseRulesFolder, Settings, house_key
from shithead.text import regulars_name, say

from ...art import CAST


def rule_sets(house_rules: HouseRulesFolder) -> dict[str, Rules]:
    """The presets by id, then the player's house rules by their `house_key`."""
    return {**PRESETS, **{house_key(rules.name): rules for rules in house_rules.list()}}


def chosen_rules(settings: Settings, house_rules: HouseRulesFolder) -> Rules:
    """The last rules chosen, or the default if those have since been deleted."""
    choice = settings.rules
    return (
        PRESETS.get(choice.lower())
        or rule_sets(house_rules).get(choice)
        or PRESETS[Settings().rules]
    )


def level_of(chair: Chair) -> str:
    """The settings may have been typed by hand, or written by a newer version."""
    level = chair.level.strip().lower()
    return level if level in (*OPPONENTS, *regulars(), FITTING, PERSON) else QUICK


def players_for(settings: Settings, count: int | None = None) -> list[Player]:
    """The person, then the chairs. Normal stands in for a regular who is still to be chosen."""
    chairs = _chairs_for(settings, count)
    return players_in(settings, [Chair() if level_of(c) == FITTING else c for c in chairs])


def draw_players(
    settings: Settings, rating: Rating | None, count: int | None = None
) -> list[Player]:
    """The person, then the chairs, with regulars near the rating in those that are to fit."""
    chairs = _chairs_for(settings, count)
    levels = [level_of(chair) for chair in chairs]
    if company := fitting_company(rating, levels.count(FITTING), levels, settings.last_company):
        settings.last_company = company
    arriving = map(Chair, company)
    return players_in(settings, [next(arriving) if level_of(c) == FITTING else c for c in chairs])


def _chairs_for(settings: Settings, players: int | None) -> list[Chair]:
    """Cut, or filled with chairs like the last, to seat that many players."""
    chairs = settings.chairs
    if players is None:
        return chairs
    return (chairs + [Chair(strength_of(level_of(chairs[-1])))] * players)[: players - 1]


def players_in(settings: Settings, chairs: list[Chair]) -> list[Player]:
    """The person, and then whoever sits in each of these chairs."""
    chairs = [Chair(PERSON, settings.name.strip() or say("player.unnamed")), *chairs]
    people = {chair.name.strip().casefold() for chair in chairs if level_of(chair) == PERSON}
    players: list[Player] = []
    for seat, chair in enumerate(chairs):
        person = level_of(chair) == PERSON
        name = regulars_name(level) if (level := level_of(chair)) in regulars() else CAST[seat - 1]
        name = chair.name.strip() if person else name
        # Two of one name would make the log a riddle. A bot gives way to a person.
        taken = {player.name.casefold() for player in players} | (set() if person else people)
        if not name:
            name = say("player.numbered", number=seat + 1)
        elif name.casefold() in taken:
            name = f"{name[: MAX_NAME - 2]} {seat + 1}"
        players.append(Player(name, None if person else level))
    return players
