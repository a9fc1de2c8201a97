"""Opponents, the search, training and tables."""

import shutil

import pytest

import checkers_core
from checkers_core import (
    Engine,
    FileError,
    Game,
    Opponent,
    Position,
    RulesError,
    Score,
    TableError,
    Tables,
    Trainer,
    Value,
    Weights,
)

LONGEST_WIN = "W:WK1,K2:BK14"
SMALL = "english,size=6x6"


def test_an_opponent_plays_the_game_that_it_plays_in_rust(repository):
    recorded = (repository / "crates/checkers-engine/tests/golden-games/medium.txt").read_text()
    players = [Opponent("medium", 1), Opponent("easy", 2)]
    game = Game("international")
    while move := players[game.plies % 2].choose(game):
        game.play(move)
    moves = " ".join(recorded.splitlines()[1:-1]).split()
    assert [str(move) for _, move in game.history()] == moves
    with pytest.raises(ValueError, match="the levels are"):
        Opponent("expert")


def test_a_search_gives_its_lines_and_scores():
    analysis = Engine(lines=2).search(Game(fen="W:WK27:B28"), depth=6)
    assert (str(analysis.best_move), analysis.score.plies_to_win) == ("27-32", 1)
    (best, line), (second, _) = analysis.variations
    assert best > second
    assert line == analysis.line
    assert Engine(threads=2).search(Game(), seconds=0.01).score.hundredths is not None
    assert Engine().search(Game(fen="B:WK32:B28"), nodes=10) is None


@pytest.mark.parametrize(
    "limits", [{}, {"depth": 0}, {"depth": 65}, {"seconds": -1}, {"seconds": float("nan")}]
)
def test_a_search_needs_a_sound_limit(limits):
    with pytest.raises(ValueError):
        Engine().search(Game(), **limits)


def test_training_writes_and_reads_the_journal_of_the_rust_program(repository):
    golden = repository / "crates/checkers-engine/tests/golden"
    journal = (golden / "english-6x6.weights.journal").read_bytes()
    resumed = Trainer(SMALL)
    resumed.replay(journal)
    assert resumed.weights() == Weights.from_bytes((golden / "english-6x6.weights").read_bytes())

    trainer = Trainer(SMALL, nodes=10)
    record = trainer.play_round(threads=3)
    replayed = Trainer(SMALL)
    replayed.replay(record)
    assert (replayed.games, replayed.weights()) == (500, trainer.weights())
    with pytest.raises(FileError) as refusal:
        replayed.replay(record)
    assert refusal.value.kind == "other-training"


def test_weights_and_tables_are_refused_for_other_rules(tables):
    with pytest.raises(RulesError, match="weights do not suit thai"):
        Engine(weights=Weights.built_in("english")).search(Game("thai"), depth=1)
    with pytest.raises(RulesError, match="tables do not suit thai"):
        Opponent("master", tables=tables).choose(Game("thai"))
    with pytest.raises(FileError) as refusal:
        Weights.from_bytes(b"weights")
    assert refusal.value.kind == "foreign"


def test_tables_give_values_and_perfect_play(tables):
    game = Game(fen=LONGEST_WIN)
    assert tables.probe(game.position) == Value("win", 33)
    assert tables.probe(Position()) is tables.best_moves(Position()) is None
    assert Engine(tables=tables).search(game, depth=1).score == Score(plies_to_win=33)
    assert not tables.may_be_too_late(game)
    assert tables.may_be_too_late(Game("english,idle-moves=10", LONGEST_WIN))
    master = Opponent("master", tables=tables)
    while move := master.choose(game):
        assert move in tables.best_moves(game.position)
        game.play(move)
    assert game.plies == 33


def test_a_build_reports_its_progress_and_keeps_to_its_budget(tmp_path):
    with pytest.raises(TableError) as refusal:
        Tables.build("english", 6, tmp_path, memory_mebibytes=100)
    assert refusal.value.kind == "over-budget"
    reports = []
    Tables.build("english", 2, tmp_path, progress=lambda *report: reports.append(report))
    assert reports == [(992, 3488), (2728, 3488), (3488, 3488)]


def test_tables_that_vanish_raise_in_a_search(tmp_path):
    engine = Engine(tables=Tables.build("english", 2, tmp_path / "tables"))
    shutil.rmtree(tmp_path / "tables")
    with pytest.raises(TableError):
        engine.search(Game(fen="W:W29:B4"), depth=3)


def test_a_game_of_self_play_depends_on_its_number_alone():
    games = checkers_core.self_play(SMALL, 4, seed=5, nodes=200)
    assert checkers_core.self_play(SMALL, 2, seed=5, first=2, nodes=200) == games[2:]
    assert games[0] != games[1]
    assert all(game.outcome() is not None for game in games)
