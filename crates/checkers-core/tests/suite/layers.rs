//! The folders of the crate import each other in one direction only.

use test_kit::layers::{self, Layer};

/// Lowest first. Unless it says otherwise, a layer may import all those before it.
const ORDER: &[Layer] = &[
    Layer::new("util"),
    Layer::new("board"),
    Layer::new("rules"),
    Layer::new("movegen"),
    Layer::new("position"),
    Layer::new("notation"),
    Layer::new("game"),
    Layer::new("kernels").only(&["util", "board", "rules", "movegen"]),
    Layer::new("batch"),
    Layer::new("perft").except(&["batch"]),
    Layer::new("stored"),
];

#[test]
fn no_import_goes_against_the_order_of_the_layers() {
    layers::assert_ordered(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), ORDER);
}
