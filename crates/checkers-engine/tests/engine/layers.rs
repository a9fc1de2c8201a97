//! The modules of the crate import each other in one direction only.

use test_kit::layers::{self, Layer};

/// Lowest first. A layer may import all those before it.
const ORDER: &[Layer] = &[
    Layer::new("score"),
    Layer::new("analysis"),
    Layer::new("clock"),
    Layer::new("limits"),
    Layer::new("endgames"),
    Layer::new("level"),
    Layer::new("file").only(&[]),
    Layer::new("eval").only(&[]),
    Layer::new("search").except(&["file", "level"]),
    Layer::new("weights").only(&["file", "eval"]),
    Layer::new("engine"),
    Layer::new("opponent"),
    Layer::new("train"),
    Layer::new("protocol").only(&[]),
];

#[test]
fn no_import_goes_against_the_order_of_the_layers() {
    layers::assert_ordered(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), ORDER);
}
