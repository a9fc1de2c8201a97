"""Archives, and games with variations."""

import gzip
import io
import pickle

import pytest

import checkers_core
from checkers_core import Game, MoveError, Node, PdnError, Rules, parse_pdn, read_pdn

ANNOTATED = '[White "Ann"]\n[GameType "20"]\n1. 32-28! {central} 19-23 (1... 18-23 {rarer}) 2-0\n'


def test_a_game_goes_to_pdn_and_back():
    game = Game("russian")
    game.play("c3-d4")
    game.resign("black")
    (entry,) = parse_pdn(game.pdn({"Event": 'a "quoted" name'}))
    assert entry.game() == game
    assert (entry.tags["Event"], entry.result, entry.faults) == (
        'a "quoted" name',
        "first-wins",
        [],
    )
    with pytest.raises(PdnError):
        game.pdn({"not a name": ""})


def test_a_file_is_read_in_its_own_encoding(tmp_path):
    path = tmp_path / "games.pdn"
    path.write_bytes('[White "Пётр Иванов"]\n1. c3-d4 *\n'.encode("cp1251"))
    archive = read_pdn(path, rules="russian", encoding="windows-1251")
    assert [entry.player("white") for entry in archive] == ["Пётр Иванов"]
    with pytest.raises(FileNotFoundError, match="absent"):
        read_pdn(tmp_path / "absent")
    with pytest.raises(ValueError):
        read_pdn(path, encoding="morse")


def test_the_variant_is_worked_out_if_no_game_names_it():
    archive = parse_pdn(b"1. 32-28 19-23 2. 28x19 14x23 *")
    assert next(archive).game().plies == 4
    assert archive.guess == Rules("international")


def test_a_faulty_game_says_where_and_the_next_is_read():
    bad, good = parse_pdn('[GameType "21"]\n1. 11-15 1-5 *\n\n' + ANNOTATED)
    with pytest.raises(PdnError) as refusal:
        bad.game()
    assert (refusal.value.kind, refusal.value.line, refusal.value.column) == ("illegal-move", 2, 10)
    assert [str(fault) for fault in bad.faults] == [str(refusal.value)]
    assert bad.legal_part().plies == 1
    assert good.game().plies == 2


def test_a_tree_is_walked_and_edited():
    start = next(parse_pdn(ANNOTATED)).tree()
    first, second = start.main_line()
    assert (str(first.move), first.marks, first.comment) == ("32-28", ["!"], "central")
    (variation,) = first.variations
    assert (variation.comment, variation.parent, second.next) == ("rarer", first, None)

    variation.play(variation.position.parse_move("33-29")).comment = "a } brace"
    variation.promote()
    reread = next(parse_pdn(start.pdn())).tree()
    assert [str(node.move) for node in reread.main_line()] == ["32-28", "18-23", "33-29"]
    with pytest.raises(MoveError):
        start.play("1-7")
    second.delete()
    with pytest.raises(PdnError, match="deleted"):
        second.main_line()
    assert Node(Game()).play("11-15").position.turn == "white"


def test_entries_and_nodes_pickle_with_their_notes():
    entry = next(parse_pdn(ANNOTATED))
    assert pickle.loads(pickle.dumps(entry)).pdn() == entry.pdn()
    variation = entry.tree().next.variations[0]
    copied = pickle.loads(pickle.dumps(variation))
    assert (copied.comment, copied.pdn()) == ("rarer", variation.pdn())


def test_a_tag_cannot_contradict_the_game():
    game = checkers_core.Game()
    assert '[GameType "21"]' in game.pdn({"GameType": "21"})
    for name, value in [("GameType", "20"), ("fen", "W:W1:B32"), ("Result", "1-0")]:
        with pytest.raises(checkers_core.PdnError, match="follows from the game"):
            game.pdn({name: value})


def test_a_copy_of_an_entry_has_the_faults_of_the_original():
    entry = next(checkers_core.parse_pdn('[GameType "21"] 1. 11-15 xyz 23-19 2. 15-11 *'))
    copied = pickle.loads(pickle.dumps(entry))
    assert len(entry.faults) == 2
    assert [vars(fault) for fault in copied.faults] == [vars(fault) for fault in entry.faults]


def test_a_compressed_file_is_read_through_its_file_object():
    text = '[White "Müller"] 1. 11-15 {[%clk 0:01:05]} ({Why not} 1. 9-13) 9-5 *'
    packed = io.BytesIO(gzip.compress(text.encode("latin-1")))
    with gzip.open(packed) as file:
        [entry] = checkers_core.read_pdn(file, rules="english", encoding="latin-1")
    assert entry.tags["White"] == "Müller"
    start = entry.tree()
    assert (start.next.clock, start.variations[0].introduction) == (65, "Why not")
    assert (start.next.next.text, start.next.next.move) == ("9-5", None)
    with pytest.raises(TypeError):
        next(checkers_core.read_pdn(io.StringIO(text)))
