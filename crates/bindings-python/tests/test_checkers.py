"""Rules, positions and games."""

import csv
import random

import pytest

import checkers_core
from checkers_core import Game, MoveError, Position, PositionError, Rules, RulesError


def test_a_game_is_played_by_text_or_by_moves():
    game = Game("russian")
    game.play("c3-d4")
    game.play(game.position.parse_move("f6-e5"))
    (capture,) = game.legal_moves()
    assert (str(capture), capture.path, capture.captured) == ("d4:f6", ["d4", "f6"], ["e5"])
    assert (capture.from_square, capture.to_square, capture.huff) == ("d4", "f6", None)
    assert (game.turn, game.plies, game.outcome()) == ("white", 2, None)
    assert [str(move) for _, move in game.history()] == ["c3-d4", "f6-e5"]
    assert str(game.undo()) == "f6-e5"
    game.restart()
    assert game.undo() is None
    assert game == Game("russian")


def test_each_variant_writes_its_own_moves():
    texts = [str(Game(name).legal_moves()[0]) for name in ("russian", "pool", "english", "russian")]
    assert texts[0] == texts[3]
    for name, text in zip(("russian", "pool", "english"), texts, strict=False):
        assert Game(name).position.parse_move(text) == Game(name).legal_moves()[0]


@pytest.mark.parametrize("rules", Rules.presets(), ids=str)
def test_every_listed_move_reads_back_from_its_text(rules):
    rng = random.Random(1)
    game = Game(rules)
    while (moves := game.legal_moves()) and game.plies < 150:
        assert moves == game.position.legal_moves()
        assert len(set(moves)) == len(moves)
        assert [game.position.parse_move(str(move)) for move in moves] == moves
        game.play(rng.choice(moves))
    assert game.plies > 10
    assert Position.unpack(rules, game.position.pack()) == game.position


def test_a_refusal_carries_its_reason_and_changes_nothing():
    game = Game("english", fen="W:W22,30:B18")
    before = game.copy()
    for move, kind in [
        ("30-26", "must-capture"),
        (Position("english", "W:W30:B1").parse_move("30-26"), "must-capture"),
        ("1-5", "no-piece"),
        ("hello", "bad-text"),
    ]:
        with pytest.raises(MoveError) as refusal:
            game.play(move)
        assert refusal.value.kind == kind
    with pytest.raises(MoveError, match="capture") as refusal:
        game.position.after("30-26")
    assert refusal.value.squares == ["c3", "d4"]
    with pytest.raises(MoveError):
        game.claim_draw()
    with pytest.raises(TypeError):
        game.play(None)
    assert game == before


def test_house_rules_come_from_text_or_keywords():
    rules = Rules("english", kings="flying", idle_moves=None)
    assert rules == Rules("english,kings=flying,idle-moves=none")
    assert (rules.name, rules.files, rules.first_mover) == ("english", 8, "black")
    assert eval(repr(rules)) == rules
    with pytest.raises(RulesError) as refusal:
        Rules(kings="swimming")
    assert refusal.value.kind == "bad-setting"
    with pytest.raises(RulesError):
        Game("chess")


def test_squares_go_by_number_or_by_name():
    position = Position("english", "W:WK29:B4")
    assert position.pieces() == {"29": ("white", "king"), "4": ("black", "man")}
    assert position.piece_at(29) == position.piece_at("a1") == ("white", "king")
    assert position.piece_at("30") is None
    assert position.rules.coordinates(4) == (7, 7)
    assert position.flipped().flipped() == eval(repr(position))
    for square in (33, -1, "a2", "", 10**30):
        with pytest.raises(ValueError):
            position.piece_at(square)


def test_a_bad_fen_says_where():
    with pytest.raises(PositionError) as refusal:
        Game("english", fen="W:W21,99:B1")
    assert (refusal.value.kind, refusal.value.column) == ("off-board", 7)


def test_games_end_in_each_way():
    won = Game(fen="W:WK27:B28")
    won.play("27-32")
    assert (won.outcome().winner, won.outcome().reason) == ("white", "blocked")
    assert won.legal_moves() == []
    assert Game().resign("black").winner == "white"
    assert Game().agree_draw().winner is None

    shuffled = Game(fen="W:WK29:BK4")
    for move in ["29-25", "4-8", "25-29", "8-4"] * 2:
        shuffled.play(move)
    assert shuffled.claimable_draw() == shuffled.claim_draw().reason == "repetition"


def test_a_caption_stays_text_in_a_picture():
    assert Game()._repr_svg_().startswith("<svg")
    picture = Game().svg(bottom="black", caption="<script>")
    assert "&#60;script" in picture
    assert "<script" not in picture


def test_perft_has_the_reference_counts(repository):
    with open(repository / "crates/checkers-core/tests/data/perft.tsv") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    rows = [row for row in rows if int(row["nodes"]) < 100_000 and "10x8" not in row["variant"]]
    assert len(rows) > 100
    for row in rows:
        fen = None if row["fen"] == "start" else row["fen"]
        count = checkers_core.perft(
            row["variant"], int(row["depth"]), fen=fen, routes=row["duplicates"]
        )
        assert count == int(row["nodes"]), row


def test_playouts_add_up_by_their_numbers():
    whole = checkers_core.playouts("english", 1000, seed=3)
    first = checkers_core.playouts("english", 400, seed=3, threads=1)
    assert first + checkers_core.playouts(Position(), 600, seed=3, first=400) == whole
    assert whole.games == 1000
    assert whole != checkers_core.playouts("english", 1000, seed=4)
