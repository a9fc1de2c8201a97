//! The modules of the crate import each other in one direction only.

use test_kit::layers::{self, Layer};

/// Lowest first. A layer may import all those before it.
const ORDER: &[Layer] = &[
    Layer::new("score"),
    Layer::new("evaluate"),
    Layer::new("level"),
    Layer::new("limits"),
    Layer::new("noise"),
    Layer::new("ordering"),
    Layer::new("transposition"),
    Layer::new("search"),
    Layer::new("engine"),
    Layer::new("opponent"),
    Layer::new("protocol").only(&[]),
];

#[test]
fn no_import_goes_against_the_order_of_the_layers() {
    layers::assert_ordered(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), ORDER);
}
