"""The ways in which a round comes to be dealt."""

from contextlib import suppress

from shithead.engine import DealCode, DealCodeError, RulesError
from shithead.match import FreePlay, Match, Mode, NightCode, NightCodeError, Player
from shithead.storage import Chair
from shithead.text import as_sentence, night_name, say, words

from ...services import Services
from ...toolkit import Ask, Dialog
from .choices import chosen_rules, draw_players, players_in
from .welcome import with_own_name


def deal(services: Services) -> None:
    _deal_to(services, draw_players(services.settings, services.rater.rating))


def challenge(services: Services, regular: str) -> None:
    """A game against one regular, which leaves the player's usual opponents as they are."""
    _deal_to(services, players_in(services.settings, [Chair(regular)]))


def _deal_to(services: Services, players: list[Player]) -> None:
    settings = services.settings
    rules = chosen_rules(settings, services.house_rules)
    try:
        mode = FreePlay.deal(players, rules, settings.rounds)
    except RulesError as error:
        services.navigator.open(Dialog(say("new_game.cannot_deal"), as_sentence(error)))
    else:
        services.open_table(mode, deal=True)


def next_round(services: Services, mode: Mode) -> None:
    def start(name: str) -> None:
        following = mode.following(full=services.autosave.is_full(mode.match), name=name)
        services.open_table(following, deal=True)

    with_own_name(services, start)


def ask_for_deal_code(services: Services) -> None:
    def accept(text: str) -> str | None:
        try:
            play_code(services, DealCode.parse(text))
        except DealCodeError as error:
            return why_no_deal(text, error)
        return None

    texts = say("code.heading"), say("code.text"), say("code.deal")
    services.navigator.open(Ask(*texts, accept, limit=500))


def why_no_deal(text: str, error: DealCodeError) -> str:
    """A night's code looks just like a deal's, so a friend may well enter it in the wrong place."""
    with suppress(NightCodeError):
        NightCode.parse(text)
        return say("bad_code.night", name=night_name())
    return words(error)


def play_code(services: Services, code: DealCode) -> None:
    players = draw_players(services.settings, services.rater.rating, code.players)
    mode = FreePlay.from_code(players, code)
    seen = services.library.has_seen(mode.match.round.deal)
    services.open_table(mode, deal=True)
    if seen:
        services.navigator.flash(say("code.seen"))


def branch(services: Services, match: Match, round_index: int, seat: int, cursor: int) -> None:
    def start(name: str) -> None:
        mode = FreePlay.branching(match, round_index, cursor, seat, name)
        services.open_table(mode, deal=cursor == 0)
        in_play = not (match.imported or match.rounds[round_index].over)
        services.navigator.flash(say("replay.branched_in_play" if in_play else "replay.branched"))

    with_own_name(services, start)
