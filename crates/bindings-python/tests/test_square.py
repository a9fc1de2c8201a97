"""Matches of SQUARE."""

import csv

import pytest

import square_core
from square_core import Match, MoveError, Opponent, RulesError


def played(moves, **options):
    match = Match(**options)
    for move in moves.split():
        match.play(move)
    return match


def test_closing_a_square_is_fined_and_can_be_undone():
    match = played("Sc3 Sd3 Sc4")
    before = match.copy()
    receipt = match.play("Sd4")
    assert (receipt.move, receipt.seat, receipt.closed) == ("Sd4", "red", ["c3"])
    assert receipt.paid == receipt.fine == match.bank - before.bank > 0
    assert match.standings()[-1] == ("red", match.purses[0])
    assert match.undo() == "Sd4"
    assert match == before
    assert match.history() == ["Sc3", "Sd3", "Sc4"]


def test_a_view_has_no_covered_piece():
    match = played("Sa1 Sc3", small_only_turns=0)
    assert match.play("Bc3").covered == "blue"
    view = match.view()
    assert view.pieces() == {"a1": ("red", "small"), "c3": ("green", "big")}
    assert (view.hidden("blue"), view.hidden("red")) == (1, 0)
    other = played("Sa1 Sc3 Bc3", small_only_turns=0)
    assert other.view() == view
    with pytest.raises(ValueError, match="yellow"):
        view.reserve("yellow", "big")


def test_a_refusal_carries_its_reason_and_changes_nothing():
    match = played("Sc3")
    before = match.copy()
    for move, kind in [
        ("Sc3", "small-cannot-cover"),
        ("Bd4", "big-too-early"),
        ("?", "bad-notation"),
    ]:
        with pytest.raises(MoveError) as refusal:
            match.play(move)
        assert refusal.value.kind == kind
    with pytest.raises(MoveError, match="round"):
        match.next_round()
    assert match == before
    match.touch("^S")
    assert all(move.startswith("S") for move in match.legal_moves())


@pytest.mark.parametrize(
    "options",
    [{"players": 5}, {"purses": [5, 5]}, {"bank": 7}, {"rounds": 0}, {"board": "nonsense"}],
)
def test_options_that_cannot_be_played_are_refused(options):
    with pytest.raises(RulesError):
        Match(**options)


def test_opponents_play_a_whole_match_and_no_money_is_lost():
    match = Match(4, rounds=2)
    opponents = dict(
        zip(match.seats, map(Opponent, ["random", "easy", "medium", "hard"]), strict=True)
    )
    while not match.is_over():
        if move := opponents[match.turn].choose(match):
            match.play(move)
        else:
            match.next_round()
    assert match.round_number == 2
    assert sum(match.purses) + match.bank == 2000


def test_perft_has_the_reference_counts(repository):
    with open(repository / "crates/square-core/tests/data/perft.tsv") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    rows = [row for row in rows if int(row["nodes"]) < 5_000_000]
    assert any(int(row["depth"]) > 3 for row in rows)
    for row in rows:
        match = played(row["moves"].strip("-"), players=int(row["players"]))
        assert square_core.perft(match, int(row["depth"])) == int(row["nodes"]), row
