//! The bytes as a file of weights, a journal and a shard, first as they are and then as the payload of a
//! sound file, which no checksum keeps out. No error may hold a control character, and weights that
//! are read must serve for a search.

#![no_main]

use checkers_core::{Game, Rules};
use checkers_engine::{Engine, FileError, Limits, Trainer, Weights};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_weights(bytes);
    read_weights(&file_with(b"checkers weights", bytes));
    read_journal(bytes);
    read_journal(&file_with(b"checkers journal", bytes));
    read_shard(&file_with(b"checkers shard  ", bytes));
});

fn file_with(name: &[u8], payload: &[u8]) -> Vec<u8> {
    let stream = miniz_oxide::deflate::compress_to_vec_zlib(payload, 0);
    let numbers = [1, payload.len() as u32, stream.len() as u32].map(u32::to_le_bytes);
    [name, numbers.as_flattened(), &stream].concat()
}

fn check(error: &FileError) {
    assert!(!error.to_string().contains(char::is_control), "{error:?}");
}

fn read_weights(file: &[u8]) {
    match Weights::read(file) {
        Ok(weights) => {
            let game = Game::new(*weights.rules());
            let mut engine = Engine::with_table_mebibytes(0);
            engine.set_weights(weights);
            engine.search(&game, Limits::new().nodes(1000));
        }
        Err(error) => check(&error),
    }
}

fn read_journal(journal: &[u8]) {
    let rules: Rules = "english,size=6x6".parse().unwrap();
    let mut trainer = Trainer::new(rules, 1);
    if let Err(error) = trainer.replay_round(journal) {
        check(&error);
        assert_eq!(trainer.games(), 0);
    }
}

fn read_shard(shard: &[u8]) {
    let rules: Rules = "english,size=6x6".parse().unwrap();
    let mut trainer = Trainer::new(rules, 1);
    // The seed was played with these nodes. With others, its games would not be read.
    trainer.set_nodes(10);
    if let Err(error) = trainer.learn_shards(&[shard], std::io::sink()) {
        check(&error);
        assert_eq!(trainer.games(), 0);
    }
}
