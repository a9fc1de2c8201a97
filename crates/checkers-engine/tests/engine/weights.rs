//! The built-in weights, and the reading of a file of weights.

use std::{fs, io};

use checkers_core::{Game, Position, Rules, perft::Playouts};
use checkers_engine::{Engine, FileErrorKind, Level, Limits, Opponent, Score, Trainer, Weights};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib};

const GOLDEN: &[u8] = include_bytes!("../golden/english-6x6.weights");
const HEADER_LEN: usize = 28;

fn untrained(rules: Rules) -> Weights {
    Trainer::new(rules, 1).weights()
}

fn payload_of(file: &[u8]) -> Vec<u8> {
    decompress_to_vec_zlib(&file[HEADER_LEN..]).unwrap()
}

/// A file with a sound header and checksum around any payload.
fn file_with(payload: &[u8]) -> Vec<u8> {
    let stream = compress_to_vec_zlib(payload, 1);
    let lengths = [payload.len(), stream.len()].map(|len| (len as u32).to_le_bytes());
    [&GOLDEN[..20], lengths.as_flattened(), &stream].concat()
}

#[track_caller]
fn assert_refused(file: &[u8], kind: FileErrorKind, part: &str) {
    let error = Weights::read(file).unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.to_string().contains(part), "{error}");
}

fn score_with(weights: Option<&Weights>, position: Position, depth: u8) -> Option<Score> {
    let mut engine = Engine::with_table_mebibytes(0);
    if let Some(weights) = weights {
        engine.set_weights(weights.clone());
    }
    let limits = Limits::new().depth(depth);
    let analysis = engine.search(&Game::from_position(position), limits)?;
    Some(analysis.score())
}

#[test]
fn every_preset_has_weights_and_together_they_are_under_two_megabytes() {
    for rules in Rules::PRESETS {
        let weights = Weights::built_in(rules);
        assert!(weights.is_some_and(|it| it.suit(rules)), "{rules}");
    }
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/weights")).unwrap();
    let sizes = files.map(|file| file.unwrap().metadata().unwrap().len());
    let total: u64 = sizes.sum();
    assert!(total < 2_000_000, "{total} bytes");
}

#[test]
fn weights_suit_other_draw_rules_but_no_other_moves() {
    let built_in = |text: &str| Weights::built_in(&text.parse().unwrap());
    let weights = built_in("english,idle-moves=10").unwrap();
    assert_eq!(*weights.rules(), Rules::ENGLISH);
    for text in [
        "english,kings=flying",
        "english,size=10x8",
        "english,capture=first-jump",
        "turkish,men-capture=all-ways",
    ] {
        assert!(built_in(text).is_none(), "{text}");
    }
}

#[test]
fn given_weights_are_used_only_where_they_suit() {
    let given = untrained(Rules::RUSSIAN);
    let russian = Position::from_fen(Rules::RUSSIAN, "W:Wa1,c1,e1,a3:Bb8,d8,h6").unwrap();
    assert_eq!(
        score_with(Some(&given), russian, 2).unwrap().hundredths(),
        Some(100)
    );
    assert_ne!(
        score_with(None, russian, 2),
        score_with(Some(&given), russian, 2)
    );

    let english = Position::from_fen(Rules::ENGLISH, "W:W29-32:B1-3").unwrap();
    assert_eq!(
        score_with(None, english, 2),
        score_with(Some(&given), english, 2)
    );
}

#[test]
fn only_master_plays_by_the_weights_that_it_is_given() {
    let game = Game::from_position(Position::new(Rules::THAI));
    let given = untrained(Rules::THAI);
    let differs = |level| {
        (0..4).any(|seed| {
            let opponent = Opponent::new(level, seed);
            opponent.choose(&game) != opponent.choose_with(&game, Some(&given), None)
        })
    };
    assert!(differs(Level::Master));
    assert!(!differs(Level::Hard));
}

#[test]
fn the_golden_file_opens_whole_and_judges_as_it_did() {
    let weights = Weights::read(GOLDEN).unwrap();
    let rules = "english,size=6x6".parse().unwrap();
    assert_eq!(*weights.rules(), rules);
    assert_eq!(payload_of(&weights.to_bytes()), payload_of(GOLDEN));
    let scores = ["W:W13-18:B1-6", "B:W13-17:B1-6", "W:WK8,16,17:BK18,2"].map(|fen| {
        let position = Position::from_fen(rules, fen).unwrap();
        score_with(Some(&weights), position, 1).unwrap().to_string()
    });
    assert_eq!(scores, ["-0.16", "+0.96", "+0.99"]);
}

#[test]
fn a_file_that_is_cut_or_changed_anywhere_is_refused() {
    let step = |&place: &usize| place < 2 * HEADER_LEN || place % 97 == 0;
    for place in (1..GOLDEN.len()).filter(step) {
        assert_refused(&GOLDEN[..place], FileErrorKind::Truncated, "cut short");
        let mut changed = GOLDEN.to_vec();
        changed[place] ^= 0x10;
        assert!(Weights::read(&changed[..]).is_err(), "byte {place}");
    }
}

#[test]
fn each_fault_of_a_file_is_named() {
    use FileErrorKind::{Damaged, Foreign, Version};

    assert_refused(b"", Foreign, "not a file of checkers weights");
    assert_refused(b"[Event \"?\"]", Foreign, "not a file of checkers weights");
    let mut later = GOLDEN.to_vec();
    later[16] = 2;
    assert_refused(&later, Version, "version 2");
    let mut huge = GOLDEN.to_vec();
    huge[23] = 0x7f;
    assert_refused(&huge, Damaged, "the most is");
    let mut too_long = GOLDEN.to_vec();
    too_long[26] ^= 0x80;
    assert_refused(&too_long, Damaged, "too great a length");
    assert_refused(&[GOLDEN, b"\n"].concat(), Damaged, "goes on after");

    let payload = payload_of(GOLDEN);
    let shorter = &payload[..payload.len() - 1];
    assert_refused(&file_with(shorter), Damaged, "end too soon");
    let longer = [&payload[..], &[0]].concat();
    assert_refused(&file_with(&longer), Damaged, "1 bytes too long");
    assert_refused(&file_with(b"\x05chess"), Damaged, "in its rules");
    assert_refused(&file_with(b"\x04thai\0"), Damaged, "worth nothing");
    assert_refused(&file_with(b"\x04thai\xff\xff\x7f"), Damaged, "too large");
}

#[test]
fn an_endless_input_is_refused() {
    let error = Weights::read(io::repeat(b'c')).unwrap_err();
    assert_eq!(error.kind(), FileErrorKind::Foreign);
}

#[test]
fn the_most_extreme_weights_neither_overflow_nor_claim_a_forced_result() {
    let rules = Rules::CANADIAN;
    let payload = payload_of(&untrained(rules).to_bytes());
    let rules_len = usize::from(payload[0]) + 1;
    // A number ends with the first byte below 128, and the first is the worth of a man.
    let parts = payload[rules_len..]
        .iter()
        .filter(|&&byte| byte < 128)
        .count()
        - 1;
    let greatest = [0xfe, 0xff, 0x03];
    let least = [0xff, 0xff, 0x03];
    for part in [greatest, least] {
        let payload = [&payload[..rules_len], &[1], &part.repeat(parts)].concat();
        let weights = Weights::read(&file_with(&payload)[..]).unwrap();
        let mut position = Position::new(rules);
        for mv in Playouts::new(1).ply_limit(60).moves(&position, 0) {
            let score = score_with(Some(&weights), position, 2).unwrap();
            assert!(score.hundredths().is_some(), "{position:?}");
            position.play_unchecked(mv);
        }
    }
}
