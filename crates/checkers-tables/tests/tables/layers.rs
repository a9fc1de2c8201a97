//! The modules of the crate import each other in one direction only.

use test_kit::layers::{self, Layer};

/// Lowest first. A layer may import all those before it.
const ORDER: &[Layer] = &[
    Layer::new("error"),
    Layer::new("value"),
    Layer::new("rules"),
    Layer::new("material"),
    Layer::new("numbering"),
    Layer::new("file"),
    Layer::new("probe"),
    Layer::new("hook"),
    Layer::new("build").except(&["probe", "hook"]),
];

#[test]
fn no_import_goes_against_the_order_of_the_layers() {
    layers::assert_ordered(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), ORDER);
}
