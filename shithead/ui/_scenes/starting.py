"""Starting a match from the last choices, or from a deal code."""

from pygame import FRect

from shithead._wording import say
from shithead.ai._levels import OPPONENTS, QUICK
from shithead.engine import PRESETS, DealCode, DealCodeError, Rules, RulesError
from shithead.engine._words import sentence
from shithead.match import Match, Player, Round
from shithead.match._match import MAX_NAME
from shithead.storage._settings import PERSON, Chair, Settings, house_key
from shithead.storage._write_match import is_full

from .. import _clipboard as clipboard
from .._app import App
from .._art.people import CAST
from .._widgets import Button
from . import routes
from .dialog import Ask, Dialog


def rule_sets(app: App) -> dict[str, Rules]:
    """The presets by id, then the player's house rules by their `house_key`."""
    return {**PRESETS, **{house_key(rules.name): rules for rules in app.house_rules.list()}}


def chosen_rules(app: App) -> Rules:
    """The last rules chosen, or the default if those have since been deleted."""
    choice = app.settings.rules
    return PRESETS.get(choice.lower()) or rule_sets(app).get(choice) or PRESETS[Settings().rules]


def level_of(chair: Chair) -> str:
    """The settings may have been typed by hand, or written by a newer version."""
    level = chair.level.strip().lower()
    return level if level in (*OPPONENTS, PERSON) else QUICK


def players_for(settings: Settings, count: int | None = None) -> list[Player]:
    """The person, then the chairs; cut, or filled with copies of the last, to make `count`."""
    chairs = settings.chairs
    if count is not None:
        chairs = (chairs + [Chair(chairs[-1].level)] * count)[: count - 1]
    chairs = [Chair(PERSON, settings.name.strip() or say("new_game.default_name")), *chairs]
    people = {chair.name.strip().casefold() for chair in chairs if level_of(chair) == PERSON}
    players: list[Player] = []
    for seat, chair in enumerate(chairs):
        person = level_of(chair) == PERSON
        name = chair.name.strip() if person else CAST[seat - 1]
        # Two of one name would make the log a riddle. A bot gives way to a person.
        taken = {player.name.casefold() for player in players} | (set() if person else people)
        if not name:
            name = say("new_game.numbered_name", number=seat + 1)
        elif name.casefold() in taken:
            name = f"{name[: MAX_NAME - 2]} {seat + 1}"
        players.append(Player(name, None if person else level_of(chair)))
    return players


def deal_new_match(app: App) -> None:
    settings = app.settings
    try:
        match = Match.new(players_for(settings), chosen_rules(app), planned_rounds=settings.rounds)
    except RulesError as error:
        app.open_scene(Dialog(app, say("new_game.cannot_deal"), sentence(str(error))))
    else:
        routes.play(app, match, deal=True)


def play_on(app: App, match: Match) -> None:
    """After a finished round: the next one, or a rematch if that was the last one planned."""
    if match.complete:
        rematch = Match.new(match.players, match.rules, planned_rounds=match.planned_rounds)
        rematch.imported, match = match.imported, rematch
    elif is_full(match):
        match = match._sequel()
    else:
        match.next_round()
    routes.play(app, match, deal=True)


def ask_for_deal_code(app: App) -> None:
    def accept(text: str) -> str | None:
        try:
            play_deal_code(app, DealCode.parse(text))
        except DealCodeError as error:
            return str(error)
        return None

    ask = Ask(app, say("code.heading"), say("code.text"), say("code.deal"), accept, limit=120)
    app.open_scene(ask)


def play_deal_code(app: App, code: DealCode) -> None:
    first = Round.from_code(code)
    first.repeated = True
    routes.opening_deal(app, first.deal)
    routes.play(app, Match(players_for(app.settings, code.players), first), deal=True)


def code_button(app: App, code: DealCode, rect: FRect) -> Button:
    """A code that carries house rules is too long for the button, which copies all of it."""
    text = str(code)

    def copy() -> None:
        key = "code.copied" if clipboard.copy(text) else "code.not_copied"
        app.banners.flash(say(key, code=text))

    return Button("code", rect, text if len(text) <= 14 else f"{text[:10]}…", copy, icon="copy")
