"""Whatever the readers are given, they answer with a value or with their own error."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from shithead.engine import NotationError, Refusal, format_action, parse_action, step
from shithead.storage import MatchFileError
from shithead.storage._library.summary import summarise
from shithead.storage._match_file.reader import decode_match
from shithead.storage._match_file.recovery import good_prefix
from shithead.storage._match_file.writer import encode_match
from tests.storage.playing import concede, finish, log, new_match, play

fuzz = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def sample_file():
    match = concede(play(new_match(), 5), 0)
    match.next_round(1)
    play(match, 7).undo()
    match.planned_rounds, match.title = 3, "Cup"
    # The examples are only the same on every run if the file is.
    match.created = match.updated = match.updated.replace(2030, 1, 1, 0, 0, 0)
    match.id = match.round.id = match.rounds[0].id = "0123456789abcdef"
    match.rounds[0].ended = match.created
    return encode_match(match)


def places_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 3)):
            yield (*path, key)
            yield from places_in(value[key], (*path, key))


FILE = sample_file()
ROUND = finish(new_match(rules="classic")).round
WORDS = "swap stack ready play chance blind pickup concede 0 1 2 9 -1 ² JK 10 ♥ th 2C 3D 9C AS"
action_texts = st.builds(
    lambda seat, words: " ".join([seat, *words]),
    st.sampled_from("012"),
    st.lists(st.sampled_from(WORDS.split()), max_size=4),
)
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.sampled_from([2**64, -(10**30), 1e300, " ", "İ" * 40, "\ud83d", "9999-12-31T23:59-09:00"])
    | st.text()
    | action_texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


def check(data):
    """What can be read can also be saved, listed and read again."""
    try:
        match = decode_match(data, "file")
    except MatchFileError as error:
        assert str(error).isprintable()
        match = good_prefix(data)
    if match is not None:
        saved = encode_match(match)
        assert log(decode_match(saved, "file")) == log(match)
        assert summarise("key", saved).entry.rounds == len(match.rounds)


@fuzz
@given(action_texts | st.text(), st.integers(0, ROUND.cursor))
def test_any_text_as_an_action(text, cursor):
    with suppress(NotationError, Refusal):
        action = parse_action(text)
        assert parse_action(format_action(action)) == action
        step(ROUND.state_at(cursor), action)


@fuzz
@given(st.integers(0, len(FILE)), st.integers(0, 40), st.binary(max_size=6))
def test_any_bytes_in_place_of_a_part_of_a_file(start, length, noise):
    check(FILE[:start] + noise + FILE[start + length :])


@fuzz
@given(st.sampled_from(list(places_in(json.loads(FILE)))), values, st.booleans())
def test_any_value_in_place_of_a_field(place, value, remove):
    owner = file = json.loads(FILE)
    for key in place[:-1]:
        owner = owner[key]
    if remove and not value:
        del owner[place[-1]]
    else:
        owner[place[-1]] = value
    check(json.dumps(file).encode())
