//! The openings of a match. Each is played twice, so that both engines get both sides of it.

use std::{collections::HashSet, fs::File, path::Path};

use checkers_core::{Game, Rules};
use checkers_engine::{Engine, Limits};
use checkers_pdn::{Archive, Entry, Reader};
use kit::exit::Failure;
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;

use super::settings::Settings;

/// The American Checker Federation's three-move openings. Those that it bars are marked.
const ENGLISH_BALLOTS: &str = include_str!("../../../crates/checkers-core/tests/data/ballots.tsv");

const LEAST_PLIES: usize = 3;
const MOST_PLIES: usize = 12;
/// After this many draws in a row have brought nothing new, the openings get one ply longer.
const MAX_MISSES: usize = 30;
const SEARCH_NODES: u64 = 10_000;
/// An opening is dropped if either side leads by more, in hundredths of a man.
const MAX_LEAD: i32 = 70;

/// Up to `count` openings that reach different positions. There is always at least one.
pub(super) fn draw(count: usize, settings: &Settings) -> Vec<Game> {
    let rules = settings.rules;
    let mut rng = Pcg64Mcg::seed_from_u64(settings.seed);
    let mut openings = Vec::new();
    let mut plies = LEAST_PLIES;
    if rules == Rules::ENGLISH {
        openings = english_ballots();
        openings.shuffle(&mut rng);
        openings.truncate(count);
        // The ballots are all the sound openings of their length.
        plies += 1;
    }
    let mut seen = HashSet::new();
    let mut engine = Engine::with_table_mebibytes(1);
    let mut misses = 0;
    while openings.len() < count && plies <= MOST_PLIES {
        let opening = random_opening(rules, plies, &mut rng);
        if seen.insert(opening.position().key()) && is_balanced(&opening, &mut engine) {
            openings.push(opening);
            misses = 0;
        } else if misses < MAX_MISSES {
            misses += 1;
        } else {
            plies += 1;
            misses = 0;
        }
    }
    if openings.is_empty() {
        openings.push(Game::new(rules));
    }
    openings
}

fn english_ballots() -> Vec<Game> {
    let mut openings = Vec::new();
    for row in ENGLISH_BALLOTS.lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        let [_number, moves, _fen, deck, _name] = cells[..] else {
            unreachable!("the table has five columns");
        };
        if deck == "barred" {
            continue;
        }
        let mut game = Game::new(Rules::ENGLISH);
        for text in moves.split(' ') {
            let mv = game.position().parse_move(text);
            mv.and_then(|mv| game.play(mv)).expect("a ballot is legal");
        }
        openings.push(game);
    }
    openings
}

fn random_opening(rules: Rules, plies: usize, rng: &mut Pcg64Mcg) -> Game {
    let mut game = Game::new(rules);
    while game.history().len() < plies && game.outcome().is_none() {
        let moves = game.legal_moves();
        // A `u32` is drawn so that the move does not depend on the machine's word size.
        let mv = moves[rng.random_range(0..moves.len() as u32) as usize];
        game.play(mv).expect("the move is one of the legal ones");
    }
    game
}

fn is_balanced(opening: &Game, engine: &mut Engine) -> bool {
    let analysis = engine.search(opening, Limits::new().nodes(SEARCH_NODES));
    let lead = analysis.and_then(|analysis| analysis.score().hundredths());
    lead.is_some_and(|lead| lead.abs() <= MAX_LEAD)
}

/// The first `count` games of a PDN file, in order. There is always at least one.
pub(super) fn read(path: &Path, count: usize, rules: Rules) -> Result<Vec<Game>, Failure> {
    let name = path.display();
    let file = File::open(path).map_err(|error| Failure::unreadable(path, error))?;
    let archive = Archive::new(Reader::new(file)).default_rules(rules);
    let mut openings = Vec::new();
    for entry in archive.take(count) {
        let entry = entry.map_err(|error| Failure::unreadable(path, error))?;
        let opening = opening_of(&entry, rules);
        openings.push(opening.map_err(|fault| Failure::rule(format!("{name}:{fault}")))?);
    }
    if openings.is_empty() {
        return Err(Failure::rule(format!("{name} holds no opening")));
    }
    Ok(openings)
}

/// An error starts with its place in the file.
fn opening_of(entry: &Entry, rules: Rules) -> Result<Game, String> {
    let place = entry.record().place();
    let mut game = entry.game().map_err(ToString::to_string)?.clone();
    game.reopen();
    if *game.rules() != rules {
        let found = game.rules();
        return Err(format!("{place}: the opening is {found}, not {rules}"));
    }
    if game.history().len() == 0 && entry.record().tag("FEN").is_none() {
        return Err(format!("{place}: the opening has no moves and no FEN"));
    }
    if game.outcome().is_some() || game.claimable_draw().is_some() {
        return Err(format!("{place}: the opening is a finished game"));
    }
    Ok(game)
}
