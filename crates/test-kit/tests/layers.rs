//! The layer check, on made-up sources that break each of its rules.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use test_kit::layers::{self, Layer};

const ORDER: [Layer; 5] = [
    Layer::new("low"),
    Layer::new("mid"),
    Layer::new("narrow").only(&["low"]),
    Layer::new("twin").except(&["narrow"]),
    Layer::new("top"),
];

const CLEAN: [(&str, &str); 6] = [
    ("lib.rs", "mod low; mod top; pub use crate::top::Top;"),
    ("low/mod.rs", ""),
    ("mid.rs", "use crate::low::Low;"),
    ("narrow/mod.rs", "use super::low::Low;"),
    ("twin.rs", "use crate::{low::Low, mid::Mid};"),
    ("top.rs", "use crate::{low, mid, narrow, twin};"),
];

/// A crate in a folder of its own, which is removed afterwards.
struct Sources(PathBuf);

impl Sources {
    /// The clean crate, with one file added or replaced.
    fn with(file: &str, text: &str) -> Sources {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        let number = NEXT.fetch_add(1, Ordering::Relaxed);
        let name = format!("layers-{}-{number}", std::process::id());
        let src = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        for (file, text) in CLEAN.into_iter().chain([(file, text)]) {
            let path = src.join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Sources(src)
    }
}

impl Drop for Sources {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

fn violations(file: &str, text: &str) -> Vec<String> {
    layers::violations(&Sources::with(file, text).0, &ORDER)
}

#[test]
fn an_import_from_a_later_layer_is_found_however_it_is_written() {
    for (file, text) in [
        ("low/a.rs", "use crate::mid::Mid;"),
        ("low/a.rs", "pub(crate) use crate :: mid as other;"),
        ("low/a.rs", "use crate::{low::{A, B}, mid::{C, D},};"),
        ("low/a.rs", "use crate::{{mid::*}};"),
        ("low/a.rs", "use {core::fmt, crate::mid::Mid};"),
        ("low/a.rs", "fn f() -> u8 { 1 + crate::mid::g::<u8>() }"),
        ("low/a.rs", "fn f(a:crate::mid::Mid) {}"),
        ("low/a.rs", "struct A(pub (crate::mid::Mid, u8));"),
        ("low/a.rs", "macro_rules! m { () => { $crate::mid::g() }; }"),
        ("low/a.rs", "fn f() { assert!(crate::mid::g()); }"),
        ("low/a.rs", "#[cfg(any())] use crate::mid::Mid;"),
        ("low/a.rs", "fn f<'a>() { ('\"', crate::mid::G, '\"'); }"),
        ("low/mod.rs", "use super::mid::Mid;"),
        ("low/mod.rs", "use self::super::mid::Mid;"),
        ("low/a.rs", "use super::super::mid::Mid;"),
        ("low/a.rs", "use super::{Low, super::mid::Mid};"),
        ("low/a/mod.rs", "fn f() { super::super::mid::g() }"),
        ("low/a/b.rs", "use super::super::super::{low, mid};"),
        ("low/mod.rs", "mod tests { use super::super::mid::Mid; }"),
        ("low/mod.rs", "mod tests {} use super::mid::Mid;"),
    ] {
        let expected = format!("{file}:1: `low` may not import `mid`");
        assert_eq!(violations(file, text), [expected], "{text}");
    }
}

#[test]
fn a_flat_module_is_a_layer_and_each_fault_has_its_line() {
    assert_eq!(
        violations("mid.rs", "use super::top;\nuse crate::{\nlow,\ntwin,\n};"),
        [
            "mid.rs:1: `mid` may not import `top`",
            "mid.rs:4: `mid` may not import `twin`"
        ]
    );
}

#[test]
fn a_layer_can_be_kept_from_earlier_ones() {
    assert_eq!(
        violations("narrow/a.rs", "use crate::{low, mid};"),
        ["narrow/a.rs:1: `narrow` may not import `mid`"]
    );
    assert_eq!(
        violations("twin.rs", "use crate::{mid, narrow};"),
        ["twin.rs:1: `twin` may not import `narrow`"]
    );
}

#[test]
fn a_path_through_the_root_is_refused() {
    for (text, name) in [
        ("use crate::Low;", "Low"),
        ("use crate::{low::A, Low};", "Low"),
        ("use super::Low;", "Low"),
        ("fn f() { crate::exported!() }", "exported"),
        ("use crate::*;", "*"),
        ("use super::*;", "*"),
        ("use crate as root;", "self"),
        ("use crate::{self as root};", "self"),
        ("extern crate self as root;", "self"),
        ("macro_rules! m { ($a:ident) => { $crate::$a::f() }; }", "$"),
    ] {
        let expected = format!("top.rs:1: `top` uses `crate::{name}`, which is no layer");
        assert_eq!(violations("top.rs", text), [expected], "{text}");
    }
}

#[test]
fn what_is_no_import_or_stays_in_its_layer_is_allowed() {
    for text in [
        "// crate::top::Top",
        "/* a /* nested */ crate::top::Top */",
        "//! [`Top`](crate::Top)\n/// [`Top`](super::super::top::Top)\nstruct A;",
        r#"const A: &str = "\" crate::top::Top";"#,
        r##"const A: &str = r#"" crate::top::Top"#;"##,
        "pub(crate) struct A(pub(super) u8, pub(in super::super) u8);",
        "extern crate alloc;",
        "use crate::low::Low;",
        "use super::{top::Top, *};",
        "mod tests { use super::super::top::Top; }",
        "macro_rules! m { ($a:ident) => { mod $a { use super::super::Low; } }; }",
        "use other_crate::top::Top;",
    ] {
        assert_eq!(violations("low/a.rs", text), [""; 0], "{text}");
    }
}

#[test]
fn a_module_that_is_missing_from_the_order_is_refused() {
    for (file, text) in [
        ("extra/mod.rs", ""),
        ("extra/deep/a.rs", "use crate::low;"),
        ("extra.rs", ""),
        ("lib.rs", "mod extra {}"),
    ] {
        let expected = "`extra` is missing from the order";
        assert_eq!(violations(file, text), [expected], "{file}");
    }
}

#[test]
fn an_order_that_names_what_is_not_there_is_refused() {
    let mut order = ORDER.to_vec();
    order[1] = Layer::new("mid").only(&["low", "top"]).except(&["lwo"]);
    order.push(Layer::new("gone"));
    assert_eq!(
        layers::violations(&Sources::with("low/a.rs", "").0, &order),
        [
            "`mid` names `top`, which is not before it",
            "`mid` names `lwo`, which is not before it",
            "`gone` is in the order, but has no source"
        ]
    );
}

#[test]
#[should_panic(expected = "low/a.rs:1: `low` may not import `top`")]
fn the_assertion_fails_with_the_violations() {
    layers::assert_ordered(&Sources::with("low/a.rs", "use crate::top;").0, &ORDER);
}
