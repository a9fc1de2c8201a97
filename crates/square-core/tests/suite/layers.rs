//! The modules of the crate import each other in one direction only.

use test_kit::layers::{self, Layer};

/// Lowest first. A layer may import all those before it.
const ORDER: &[Layer] = &[
    Layer::new("bitboard"),
    Layer::new("money"),
    Layer::new("piece"),
    Layer::new("point"),
    Layer::new("points"),
    Layer::new("moves"),
    Layer::new("error"),
    Layer::new("notation"),
    Layer::new("board"),
    Layer::new("board_text"),
    Layer::new("rules"),
    Layer::new("report"),
    Layer::new("stakes"),
    Layer::new("legal_moves"),
    Layer::new("position"),
    Layer::new("round"),
    Layer::new("validate"),
    Layer::new("round_builder"),
    Layer::new("view"),
    Layer::new("diagram"),
    Layer::new("svg"),
    Layer::new("game"),
    Layer::new("message"),
    Layer::new("record"),
    Layer::new("learning"),
    Layer::new("batch"),
    Layer::new("stored"),
];

#[test]
fn no_import_goes_against_the_order_of_the_layers() {
    layers::assert_ordered(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), ORDER);
}
