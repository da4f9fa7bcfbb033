"""What the table says in play: the prompt, the note at the side, and a lesson."""

from shithead.engine import Phase
from shithead.text import move_in_words, say, stalemate_warning

from ...table import (
    PLAYABLE,
    Lesson,
    LiveTable,
    Note,
    Prompt,
    Sprite,
    Tone,
    card_rect,
    move_buttons,
    power_note,
    prompt_for,
    rank_of,
    set_up_note,
)
from ...toolkit import Canvas, theme

_DOT_CLEARANCE = 4


def prompt_at(live: LiveTable) -> Prompt:
    interrupted = live.message or live.display.shown.spotlight
    if live.selection.choosing_face_up:
        return Prompt(say("prompt.choose_face_up"), Tone.YOUR_TURN)
    if live.session.mode.plays_itself and live.display.shown.told and not interrupted:
        # The player is only watching, so they are told what was done and not whose turn it is.
        return Prompt(" ".join(live.display.story(1)[0]))
    if live.racing and not live.message and (race := _race_prompt(live)):
        return Prompt(race, Tone.RACE)
    if (refusal := live.pointer.refusal()) is not None:
        return Prompt(refusal, Tone.REFUSED)
    prompt = live.message or _last_move(live) or prompt_for(live.display, live.watching)
    if live.tempo.hurrying:
        return prompt._replace(icon="hurry")
    if live.lesson and prompt.tone is Tone.YOUR_TURN:
        task = live.lesson.task(live.by_keys)
        return prompt._replace(text=task if live.display.caught_up else "")
    return prompt


def _last_move(live: LiveTable) -> Prompt | None:
    """A move stays told until the next, since a quick opponent's turn is too short to read."""
    display, view = live.display, live.display.view
    bots_turn = view.phase is Phase.PLAY and view.turn not in live.match.people
    if bots_turn and display.shown.settled and live.just_played and not live.tempo.overdue:
        return Prompt(display.story(1)[0][0])
    return None


def _race_prompt(live: LiveTable) -> str | None:
    if live.session.race.asks_the_room:
        return say("race.anyone")
    if move := live.selection.race_move():
        code = "prompt.race_waits" if live.race_left is None else "prompt.race"
        return say(code, move=move_in_words(move, ()))
    return say("refusal.nothing_to_slam") if live.race_left is None else None


def note_at(live: LiveTable, hovered: Sprite | None) -> Note | None:
    view = live.display.view
    if live.hint:
        return live.hint.note
    if hovered and (rank := rank_of(hovered)) and (note := power_note(view.rules, rank)):
        return note
    if task := live.presenter.task():
        return task
    if warning := stalemate_warning(view, live.display.names):
        return Note(say("note.stalemate"), warning, theme.SALMON)
    if live.watching and live.match.people and not live.match.round.over:
        return Note(say("note.out"), say("note.out_text"), theme.MINT)
    if live.display.covered:
        return None
    return set_up_note(view, by_keys=live.by_keys) or live.tips.current


def draw_lesson(canvas: Canvas, live: LiveTable, lesson: Lesson) -> None:
    """Draw the lesson beside the card to take hold of, or else beside the button to press."""
    table = live.display.table
    target, above = table.buttons[0], 0.0
    if live.selection.suggested:
        card = live.selection.suggested[0]
        x, y, width, _ = card.spot.pose
        target = card_rect((x, y - PLAYABLE), width)
        # The dot at the end of the line rises with the card, or it would hide the rank.
        above = max(0, card.emphasis.lift - PLAYABLE) + _DOT_CLEARANCE
    cards = (card_rect(s.spot.pose[:2], s.spot.pose.width) for s in live.selection.in_reach())
    buttons = (rect for rect, _ in move_buttons(live))
    Note(lesson.heading, lesson.text).draw_beside(
        canvas, table, target, *cards, *buttons, table.prompt, above=above
    )
