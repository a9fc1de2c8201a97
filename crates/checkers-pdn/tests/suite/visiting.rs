//! The visitor, and reading only the tags.

use std::io::{self, Read};

use checkers_core::{Game, Move, Notation, Position, Rules, perft::Playouts};
use checkers_pdn::{Archive, Detail, Entry, Fault, Flow, Header, Reader, Visitor};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use test_kit::pdn::{assert_details_agree, assert_visitor_agrees};

use crate::entries;

/// Words that end a game, break it, or only look as if they did.
const ODD_WORDS: [&str; 44] = [
    "1.",
    "1...",
    "01.",
    "1 .",
    "7...",
    "12.13.",
    "100.",
    "...",
    "-",
    "*",
    "1-1",
    "1-10",
    "2-0",
    "02-00",
    "0-1",
    "1/2-1/2",
    "4-6",
    "9-14",
    "19x10",
    "10x1",
    "09-13",
    "32- 28",
    "- 5",
    "x6",
    "3228",
    "1-300",
    "99-98",
    "3x12x19x26x17x10x3",
    "3~9-14",
    "0:05",
    "(",
    ")",
    "!",
    ",",
    "word",
    "{1. 9-14}",
    "{",
    "\n\n",
    "[Event \"b\"]",
    "[Result \"4-6\"]",
    "[Round 3]",
    "[event \"&#123;\"]",
    "/FEN \"B::\"/",
    "/W:W21,22:B9,10/",
];

/// How a game's moves are spelt.
#[derive(Clone, Copy, Debug)]
enum Style {
    Standard,
    WholeRoutes,
    /// Only the ends, and in algebraic notation only the file that a piece leaves.
    Short,
    EachJump,
}

impl Style {
    fn spell(self, position: &Position, mv: Move) -> String {
        let long = position.long_move_text(mv);
        let names: Vec<_> = long.squares().iter().map(ToString::to_string).collect();
        let sign = if mv.is_capture() { "x" } else { "-" };
        let last = &names[names.len() - 1];
        match self {
            _ if mv.huff().is_some() => long.to_string(),
            Style::Standard => position.move_text(mv).to_string(),
            Style::WholeRoutes => long.to_string(),
            Style::Short if position.rules().notation() == Notation::Algebraic => {
                format!("{}{sign}{last}", &names[0][..1])
            }
            Style::Short => format!("{}{sign}{last}", names[0]),
            Style::EachJump => {
                let jumps: Vec<_> = names.windows(2).map(|hop| hop.join(sign)).collect();
                jumps.join(" ")
            }
        }
    }
}

fn random_moves(rules: Rules, seed: u64, plies: u32, style: Style) -> Vec<String> {
    let mut position = Position::new(rules);
    let moves = Playouts::new(seed).ply_limit(plies).moves(&position, 0);
    let mut words = Vec::new();
    for (ply, &mv) in moves.iter().enumerate() {
        if ply % 2 == 0 {
            words.push(format!("{}.", ply / 2 + 1));
        }
        words.push(style.spell(&position, mv));
        position.play_unchecked(mv);
    }
    words
}

prop_compose! {
    /// A random game, which may name its rules and may have odd words among its moves.
    fn any_game(rules: Rules)(
        rules in prop_oneof![5 => Just(rules), 1 => select(Rules::PRESETS)],
        seed: u64,
        plies in prop_oneof![0..5u32, 0..90u32],
        style in select(&[Style::Standard, Style::WholeRoutes, Style::Short, Style::EachJump]),
        header in select(&["", "[Event \"a\"]\n", "[Result \"*\"]\n[GameType \"#\"]\n",
            "[GameType \"#\"]\n", "[GameType \"21\"] [Variant \"Russian\"]"]),
        odd_words in prop_oneof![Just(Vec::new()), vec((0..200usize, select(&ODD_WORDS)), 1..4)],
        ending in select(&["", "*", "1-0", "1-1", "1/2-1/2"]),
        line_end in select(&["\n", "\r\n", "\r", " \n"]),
        line_len in 1..20usize,
        has_space_after_number: bool,
    ) -> String {
        let mut words = random_moves(rules, seed, plies, style);
        for (index, word) in odd_words {
            words.insert(index % (words.len() + 1), word.into());
        }
        words.push(ending.into());
        let lines: Vec<_> = words.chunks(line_len).map(|line| line.join(" ")).collect();
        let mut moves = lines.join(line_end);
        if !has_space_after_number {
            moves = moves.replace(". ", ".");
        }
        header.replace('#', &rules.game_type().to_string()) + &moves + line_end
    }
}

fn any_archive() -> impl Strategy<Value = String> {
    let common = select(&[Rules::ENGLISH, Rules::INTERNATIONAL, Rules::RUSSIAN]);
    prop_oneof![common, select(Rules::PRESETS)]
        .prop_flat_map(|rules| vec(any_game(rules), 1..5))
        .prop_map(|games| games.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_visitor_is_told_what_the_entries_say(text in any_archive()) {
        assert_visitor_agrees(text.as_bytes());
    }

    #[test]
    fn less_detail_gives_the_same_games_and_tags(text in any_archive()) {
        assert_details_agree(text.as_bytes());
    }

    /// The short cuts for plain text take no tabs, so tabs leave it to the general code.
    #[test]
    fn tabs_for_spaces_change_nothing(text in any_archive()) {
        // A tab means something else in a set-up, and in a comment that is never closed.
        let text = text.replace("/FEN \"B::\"/", "/B::/").replace('{', "{}");
        let plain = entries(&text);
        let with_tabs = entries(text.replace(' ', "\t"));
        prop_assert_eq!(plain.len(), with_tabs.len());
        for (plain, with_tabs) in plain.iter().zip(&with_tabs) {
            let places = |entry: &Entry| -> Vec<_> {
                let elements = entry.record().main_line().map(|(place, _)| place);
                elements.chain(entry.faults().iter().map(Fault::place)).collect()
            };
            prop_assert_eq!(places(plain), places(with_tabs));
            prop_assert!(plain.record().tags().eq(with_tabs.record().tags()));
            let moves = plain.record().main_line().moves();
            prop_assert!(moves.eq(with_tabs.record().main_line().moves()));
            prop_assert_eq!(plain.legal_part(), with_tabs.legal_part());
        }
    }
}

/// Notes each call, and gives one answer to the first call with a certain note.
struct Script {
    notes: Vec<String>,
    answer: Option<(&'static str, Flow)>,
}

impl Script {
    fn answering(note: &'static str, flow: Flow) -> Script {
        Script {
            notes: Vec::new(),
            answer: Some((note, flow)),
        }
    }

    fn note(&mut self, note: String) -> Flow {
        let answer = self.answer.take_if(|(awaited, _)| *awaited == note);
        self.notes.push(note);
        answer.map_or(Flow::Continue, |(_, flow)| flow)
    }
}

impl Visitor for Script {
    fn begin_game(&mut self, header: Header<'_>) -> Flow {
        self.note(header.tag("event").unwrap_or("game").into())
    }

    fn fault(&mut self, fault: &Fault) -> Flow {
        self.note(format!("{:?}", fault.kind()))
    }

    fn set_up(&mut self, position: &Position) -> Flow {
        self.note(position.pieces().count().to_string())
    }

    fn play(&mut self, position: &Position, mv: Move) -> Flow {
        self.note(position.move_text(mv).to_string())
    }

    fn end_game(&mut self, is_legal: bool) -> Flow {
        self.note(if is_legal { "legal" } else { "broken" }.into())
    }
}

fn english<R: Read>(input: R) -> Archive<R> {
    Archive::new(Reader::new(input)).default_rules(Rules::ENGLISH)
}

const TWO_GAMES: &str = "[Event \"a\"] 1. 11-15 /W:W32:B1/ 32-28 2. 1-10 *
                         [Event \"b\"] 1. 9-14 *";

#[test]
fn any_call_can_skip_the_game_or_stop() {
    let first = ["a", "IllegalMove", "24", "11-15", "2", "32-28", "broken"];
    let second = ["b", "24", "9-14", "legal"];
    for (index, note) in first.into_iter().enumerate() {
        let expected = [&first[..=index], &second].concat();
        let mut script = Script::answering(note, Flow::SkipGame);
        english(TWO_GAMES.as_bytes()).visit(&mut script).unwrap();
        assert_eq!(script.notes, expected);

        let mut script = Script::answering(note, Flow::Stop);
        let mut archive = english(TWO_GAMES.as_bytes());
        archive.visit(&mut script).unwrap();
        assert_eq!(script.notes, first[..=index]);
        let next = archive.next().unwrap().unwrap();
        assert_eq!(next.game().unwrap().history().len(), 1);
        assert_eq!(next.record().main_line().count(), 1);
    }
}

/// Gives its text, and then fails.
struct Failing<'a>(&'a [u8]);

impl Read for Failing<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer)? {
            0 => Err(io::ErrorKind::ConnectionReset.into()),
            len => Ok(len),
        }
    }
}

#[test]
fn a_failed_read_is_an_error_and_its_game_is_not_visited() {
    let text = "[Event \"a\"] 1. 11-15 22-18 2. 15x22 25x18 3. 8-11 *\n".repeat(2000);
    let mut script = Script::answering("", Flow::Stop);
    let error = english(Failing(text.as_bytes())).visit(&mut script);
    assert_eq!(error.unwrap_err().kind(), io::ErrorKind::ConnectionReset);
    let game = [
        "a", "24", "11-15", "22-18", "15x22", "25x18", "8-11", "legal",
    ];
    assert!(!script.notes.is_empty());
    assert!(script.notes.chunks(game.len()).all(|notes| notes == game));
}

#[test]
fn a_line_longer_than_any_game_is_broken_at_the_same_ply() {
    let moves = "32-28 1-5 28-32 5-1 ".repeat(Game::MAX_PLIES / 4 + 1);
    let text = format!("[GameType \"21\"] [FEN \"W:WK32:BK1\"] {moves}*");
    let entry = entries(&text).remove(0);
    let fault = entry.game().unwrap_err().to_string();
    assert!(fault.contains("ply 20001"), "{fault}");
    assert_visitor_agrees(text.as_bytes());
}

#[test]
fn a_skipped_game_still_decides_between_rival_variants() {
    let undecided = "1. c3-d4 *\n".repeat(65);
    let style = Style::WholeRoutes;
    let brazilian = (0..)
        .map(|seed| random_moves(Rules::BRAZILIAN, seed, 90, style).join(" ") + " *\n")
        .find(|game| entries(game)[0].rules() == Rules::BRAZILIAN)
        .unwrap();
    let text = format!("{undecided}{brazilian}1. c3-d4 *");
    assert_eq!(entries(&text)[64].rules(), Rules::RUSSIAN);
    assert_eq!(entries(&text)[66].rules(), Rules::BRAZILIAN);
    assert_visitor_agrees(text.as_bytes());
}

#[test]
fn jumps_written_singly_and_text_alone_count_alike_in_any_detail() {
    for (text, games) in [("1. 28x19 19x10\n1. 32-28 *", 1), ("{only text}", 1)] {
        let reader = Reader::new(text.as_bytes()).detail(Detail::Tags);
        assert_eq!(reader.count(), games, "{text}");
        assert_details_agree(text.as_bytes());
    }
}

#[test]
fn an_archive_replays_the_moves_even_if_its_reader_would_keep_only_tags() {
    let text = "[GameType \"21\"] 1. 11-15 22-18 2. 9-13 * [GameType \"21\"] 1. 11-15 22-18 *";
    let archive = || Archive::new(Reader::new(text.as_bytes()).detail(Detail::Tags));
    let entries: Vec<_> = archive().map(Result::unwrap).collect();
    assert!(entries[0].game().is_err());
    assert_eq!(entries[1].game().unwrap().history().len(), 2);

    let mut plies = Plies(0);
    let visitor: &mut dyn Visitor = &mut plies;
    archive().visit(visitor).unwrap();
    assert_eq!(plies.0, 4);
}

/// Counts plies, and keeps nothing.
struct Plies(usize);

impl Visitor for Plies {
    fn play(&mut self, _: &Position, _: Move) -> Flow {
        self.0 += 1;
        Flow::Continue
    }
}

#[test]
fn memory_does_not_grow_with_the_games_visited() {
    let moves = random_moves(Rules::ENGLISH, 1, 20, Style::Standard).join(" ");
    let peak = |games: usize| {
        let text = format!("[Event \"a\"]\n{moves} *\n").repeat(games);
        let mut plies = Plies(0);
        let usage = allocation_counter::measure(|| {
            let mut archive = Archive::new(Reader::new(text.as_bytes()));
            archive.visit(&mut plies).unwrap();
        });
        assert_eq!(plies.0, 20 * games);
        usage.bytes_max
    };
    assert!(peak(6000) <= peak(1500) + 4096);
}
