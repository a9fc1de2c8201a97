//! Checks that the top-level modules of a crate import each other in one direction only.
//!
//! A layer is a folder or a file directly under `src`. The check reads tokens, so it sees the paths
//! in macros and in code that a `cfg` switches off, and none in comments or strings. It does not
//! follow `#[path]`, `include!` or `#[macro_use]`.

mod paths;

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use paths::{Import, Module};

/// A top-level module, and which of the layers before it it may import.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    name: &'static str,
    only: Option<&'static [&'static str]>,
    except: &'static [&'static str],
}

impl Layer {
    /// A layer that may import all those before it.
    pub const fn new(name: &'static str) -> Layer {
        Layer {
            name,
            only: None,
            except: &[],
        }
    }

    /// Allows only these of the layers before it.
    pub const fn only(mut self, layers: &'static [&'static str]) -> Layer {
        self.only = Some(layers);
        self
    }

    /// Forbids these of the layers before it.
    pub const fn except(mut self, layers: &'static [&'static str]) -> Layer {
        self.except = layers;
        self
    }

    fn allows(&self, earlier: &str) -> bool {
        self.only.is_none_or(|only| only.contains(&earlier)) && !self.except.contains(&earlier)
    }
}

/// Panics with all the [`violations`], if there are any.
#[track_caller]
pub fn assert_ordered(src: impl AsRef<Path>, order: &[Layer]) {
    let violations = violations(src, order);
    assert!(
        violations.is_empty(),
        "the order of the layers is broken:\n{}",
        violations.join("\n")
    );
}

/// A line for each way in which the sources in `src` break the order, whose lowest layer is first.
pub fn violations(src: impl AsRef<Path>, order: &[Layer]) -> Vec<String> {
    let src = src.as_ref();
    let mut violations = Vec::new();
    let mut modules = BTreeSet::new();
    for path in rust_files(src) {
        let text = fs::read_to_string(&path).expect("the source can be read");
        let file = path.strip_prefix(src).expect("the file is under `src`");
        let found = paths::scan(&text, &Module::of_file(file));
        modules.extend(found.layers);
        for import in found.imports {
            if let Some(fault) = fault(&import, order) {
                let file = file.to_string_lossy().replace('\\', "/");
                violations.push(format!("{file}:{}: {fault}", import.line));
            }
        }
    }
    for module in &modules {
        if index_of(module, order).is_none() {
            violations.push(format!("`{module}` is missing from the order"));
        }
    }
    for (index, layer) in order.iter().enumerate() {
        let name = layer.name;
        if !modules.contains(name) {
            violations.push(format!("`{name}` is in the order, but has no source"));
        }
        // A misspelt name in `except` would otherwise forbid nothing.
        for other in layer.only.unwrap_or_default().iter().chain(layer.except) {
            if index_of(other, &order[..index]).is_none() {
                violations.push(format!("`{name}` names `{other}`, which is not before it"));
            }
        }
    }
    violations
}

/// Why the import is not allowed, if it is not.
fn fault(import: &Import, order: &[Layer]) -> Option<String> {
    let Import { from, to, .. } = import;
    // A module that is missing from the order is reported once, not for each of its imports.
    let from_index = index_of(from, order)?;
    let Some(to_index) = index_of(to, order) else {
        return Some(format!("`{from}` uses `crate::{to}`, which is no layer"));
    };
    if to_index == from_index || (to_index < from_index && order[from_index].allows(to)) {
        return None;
    }
    Some(format!("`{from}` may not import `{to}`"))
}

fn index_of(name: &str, order: &[Layer]) -> Option<usize> {
    order.iter().position(|layer| layer.name == name)
}

/// The Rust files in a folder and below it, sorted.
fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut files = Vec::new();
    for entry in entries {
        let path = entry.expect("the folder can be read").path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files.sort();
    files
}
