"""What every class has: a docstring, copies and pickles, and no panic on any argument."""

import copy
import inspect
import itertools
import json
import pickle

import pytest

import checkers_core as checkers
import checkers_core.cluster
import checkers_core.env
import square_core as square
import square_core.env


def public_members(module):
    for name in module.__all__:
        member = getattr(module, name)
        yield f"{module.__name__}.{name}", member
        if inspect.isclass(member):
            for attribute in vars(member):
                is_data = attribute in ("metadata", "column", "line", "squares", "game")
                if not attribute.startswith("_") and not (
                    is_data and not callable(vars(member)[attribute])
                ):
                    yield f"{name}.{attribute}", getattr(member, attribute)


def test_everything_public_has_a_docstring():
    modules = [checkers, square, checkers.cluster, checkers.env, square.env]
    members = list(itertools.chain.from_iterable(map(public_members, modules)))
    assert len(members) > 200
    assert [name for name, member in members if not (member.__doc__ or "").strip()] == []


def finished_game():
    game = checkers.Game("frisian,king-move-limit=2", "W:WK46,28:BK43,5")
    game.play("46-41")
    game.resign("black")
    return game


def match_with_a_covered_piece():
    match = square.Match(4, small_only_turns=0)
    match.play("Sc3")
    match.play("Bc3")
    return match


def equal_objects():
    game = finished_game()
    match = match_with_a_covered_piece()
    return [
        game,
        game.rules,
        game.position,
        game.outcome(),
        game.history()[0][1],
        checkers.Position("english", "W:W22:B18,10").legal_moves()[0],
        checkers.Score(-35),
        checkers.Score(plies_to_loss=4),
        checkers.Value("loss", 2),
        checkers.Totals(9, 1, 2, 3),
        checkers.Weights.built_in("frysk"),
        match,
        match.view(),
        match.copy().play("Sa1"),
    ]


def copies(original):
    pickles = [pickle.dumps(original, protocol) for protocol in (2, pickle.HIGHEST_PROTOCOL)]
    return [copy.copy(original), copy.deepcopy(original), *map(pickle.loads, pickles)]


@pytest.mark.parametrize("original", equal_objects(), ids=lambda it: type(it).__name__)
def test_copies_and_pickles_are_equal(original):
    for copied in copies(original):
        assert copied == original
        assert repr(copied).split(" at 0x")[0] == repr(original).split(" at 0x")[0]


def test_a_copy_goes_its_own_way():
    for original in (checkers.Game(), square.Match()):
        for copied in copies(original):
            copied.play(copied.legal_moves()[0])
            assert copied != original


def test_players_and_their_results_pickle(tables):
    game = checkers.Game(fen="W:WK1,K2:BK14")
    engine = checkers.Engine(lines=2, weights=checkers.Weights.built_in("english"), tables=tables)
    for copied in copies(engine):
        analysis = pickle.loads(pickle.dumps(copied.search(game, depth=2)))
        assert analysis.variations == engine.search(game, depth=2).variations
    for opponent, state in [
        (checkers.Opponent("easy", 3), game),
        (square.Opponent("easy", 3), square.Match()),
    ]:
        assert {it.choose(state) for it in copies(opponent)} == {opponent.choose(state)}
    for space in (checkers.Space("turkish"), square.Space(square.Match(4))):
        assert {it.shape for it in copies(space)} == {space.shape}


def test_an_exception_pickles_with_its_reason():
    with pytest.raises(checkers.MoveError) as refusal:
        checkers.Game().play("1-5")
    copied = pickle.loads(pickle.dumps(refusal.value))
    assert (str(copied), vars(copied)) == (str(refusal.value), vars(refusal.value))


def test_the_stored_forms_of_the_rust_crates_are_read(repository):
    golden = (repository / "crates/checkers-core/tests/golden/position.json").read_text()
    assert json.loads(checkers.Position.from_json(golden).to_json()) == json.loads(golden)
    with pytest.raises(checkers.FileError, match="version"):
        checkers.Position.from_json(golden.replace('"version": 1', '"version": 99'))


def test_the_pickles_of_the_first_release_open(repository):
    stored = (repository / "crates/bindings-python/tests/golden/objects.pickle").read_bytes()
    objects = [it for it in equal_objects() if not isinstance(it, checkers.Weights)]
    assert pickle.loads(stored) == objects


STRANGE = [
    None,
    -1,
    0,
    2**64,
    1e308,
    "",
    "\ud800",
    "é" * 5000,
    "B:W:B",
    b"\xff",
    [],
    [2**31],
    {1: 2},
]


def test_no_argument_makes_a_method_panic(tables):
    game = checkers.Game()
    entry = next(checkers.parse_pdn("1. 11-15 *"))
    match = match_with_a_covered_piece()
    objects = [
        *equal_objects(),
        game,
        entry,
        entry.tree().next,
        checkers.Batch("english", 2),
        checkers.Space("english"),
        checkers.Engine(),
        checkers.Opponent(),
        square.Batch(match, 2),
        square.Space(match),
        square.Opponent(),
    ]
    classes = [type(it) for it in objects]
    methods = [getattr(it, name) for it in objects for name in dir(it) if not name.startswith("_")]
    arguments = [*STRANGE, checkers.Position("canadian"), checkers.Game("turkish"), square.Match(3)]
    arguments.append(checkers.Game("canadian").legal_moves()[-1])
    refusals = 0
    for call in filter(callable, [*classes, *methods, tables.probe, tables.may_be_too_late]):
        for count in (1, 2):
            for chosen in itertools.product(arguments, repeat=count):
                # A panic is a BaseException, so it is not caught here.
                try:
                    call(*chosen)
                except (ValueError, TypeError, OverflowError, IndexError):
                    refusals += 1
    assert refusals > 10_000
