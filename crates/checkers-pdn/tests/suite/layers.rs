//! The modules of the crate import each other in one direction only.

use test_kit::layers::{self, Layer};

/// Lowest first. A layer may import all those before it.
const ORDER: &[Layer] = &[
    Layer::new("limits"),
    Layer::new("characters"),
    Layer::new("fault"),
    Layer::new("escape"),
    Layer::new("record"),
    Layer::new("read"),
    Layer::new("replay"),
    Layer::new("tree"),
    Layer::new("write"),
    Layer::new("collection"),
];

#[test]
fn no_import_goes_against_the_order_of_the_layers() {
    layers::assert_ordered(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), ORDER);
}
