"""The ways in which a round comes to be dealt."""

from shithead._assets import ASSETS
from shithead.engine import DealCode, DealCodeError, RulesError
from shithead.match import FreePlay, Match, Mode, Tutorial
from shithead.storage import Autosave, HouseRulesFolder, Library, Settings, load_match
from shithead.text import as_sentence, say, words

from ...toolkit import Ask, Dialog, Navigator
from ..shared import chosen_rules, players_for, with_own_name


def deal(navigator: Navigator, settings: Settings, house_rules: HouseRulesFolder) -> Dialog | None:
    rules = chosen_rules(settings, house_rules)
    try:
        mode = FreePlay.deal(players_for(settings), rules, settings.rounds)
    except RulesError as error:
        return Dialog(say("new_game.cannot_deal"), as_sentence(error))
    navigator.start("table", mode=mode, deal=True)
    return None


def next_round(navigator: Navigator, settings: Settings, autosave: Autosave, mode: Mode) -> None:
    def start(name: str) -> None:
        following = mode.following(full=autosave.is_full(mode.match), name=name)
        navigator.start("table", mode=following, deal=True)

    if mode.page:
        navigator.start(mode.page, mode=mode)
    else:
        with_own_name(navigator, settings, start)


def tutorial(navigator: Navigator, settings: Settings) -> None:
    mode = Tutorial(load_match(ASSETS / "tutorial.shithead"), players_for(settings)[0])
    navigator.start("table", mode=mode, deal=True)


def ask_for_deal_code(navigator: Navigator) -> Ask:
    def accept(text: str) -> str | None:
        try:
            navigator.go("play_code", code=DealCode.parse(text))
        except DealCodeError as error:
            return words(error)
        return None

    return Ask(say("code.heading"), say("code.text"), say("code.deal"), accept, limit=500)


def play_code(navigator: Navigator, settings: Settings, library: Library, code: DealCode) -> None:
    mode = FreePlay.from_code(players_for(settings, code.players), code)
    navigator.start("table", mode=mode, deal=True)
    library.count_apart_from(mode.match)


def branch(
    navigator: Navigator,
    settings: Settings,
    library: Library,
    match: Match,
    round_index: int,
    cursor: int,
    seat: int,
) -> None:
    def start(name: str) -> None:
        mode = FreePlay.branching(match, round_index, cursor, seat, name)
        navigator.start("table", mode=mode, deal=cursor == 0)
        in_play = library.count_apart_from(mode.match) and not match.rounds[round_index].over
        navigator.flash(say("replay.branched_in_play" if in_play else "replay.branched"))

    with_own_name(navigator, settings, start)
