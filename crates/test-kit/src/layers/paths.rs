//! Finds the paths in a source file that reach the crate root, and what they name there.
//!
//! A path can leave its layer only by way of the root, so it is enough to track how far below the
//! root each `crate` or `super` leads.

use std::path::Path;

use proc_macro2::{
    Delimiter, TokenStream,
    TokenTree::{self, Group, Ident, Punct},
};

/// Where a module stands in its crate.
pub(super) struct Module {
    /// The top-level module that holds it. The root is in none.
    layer: Option<String>,
    /// How many times `super` must be taken to reach the root.
    depth: usize,
}

impl Module {
    const ROOT: Module = Module {
        layer: None,
        depth: 0,
    };

    /// The module in a file, whose path starts below `src`.
    pub(super) fn of_file(file: &Path) -> Module {
        let mut module = Module::ROOT;
        if file == Path::new("lib.rs") || file == Path::new("main.rs") {
            return module;
        }
        for name in &file.with_extension("") {
            if name != "mod" {
                module = module.child(&name.to_string_lossy());
            }
        }
        module
    }

    fn child(&self, name: &str) -> Module {
        Module {
            layer: Some(self.layer.as_deref().unwrap_or(name).to_owned()),
            depth: self.depth + 1,
        }
    }
}

/// A path from a layer to something in the crate root.
pub(super) struct Import {
    pub(super) from: String,
    /// The name after the root. It is `self` for the root itself, and `*` for a glob.
    pub(super) to: String,
    pub(super) line: usize,
}

/// What a file holds.
#[derive(Default)]
pub(super) struct Found {
    /// The layers that it has code of. Only the root file can have several, as inline modules.
    pub(super) layers: Vec<String>,
    pub(super) imports: Vec<Import>,
}

/// Scans the text of the file that holds `module`.
pub(super) fn scan(text: &str, module: &Module) -> Found {
    let stream = text.parse().expect("the source is made of Rust tokens");
    let mut found = Found::default();
    found.layers.extend(module.layer.clone());
    found.scan(stream, module);
    found
}

impl Found {
    fn scan(&mut self, stream: TokenStream, module: &Module) {
        let tokens = to_vec(stream);
        for (index, token) in tokens.iter().enumerate() {
            let before = &tokens[..index];
            match token {
                Group(group) if is_visibility(before, group) => {}
                Group(group) => match declared_module(before) {
                    Some(name) => {
                        let child = module.child(&name);
                        self.layers.extend(child.layer.clone());
                        self.scan(group.stream(), &child);
                    }
                    None => self.scan(group.stream(), module),
                },
                Ident(word) if word == "crate" && !is_other_crate(before, &tokens[index + 1..]) => {
                    self.follow(&tokens[index..], module, 0);
                }
                // The later `super`s of a chain also come here. Counted from there, the chain
                // stops short of the root, so nothing is found twice.
                Ident(word) if word == "super" => {
                    self.follow(&tokens[index..], module, module.depth);
                }
                _ => {}
            }
        }
    }

    /// Follows the path or `use` tree that starts `tokens`, from `depth` modules below the root.
    fn follow(&mut self, tokens: &[TokenTree], module: &Module, depth: usize) {
        let Some((first, rest)) = tokens.split_first() else {
            return;
        };
        let depth = match first {
            Ident(word) if word == "crate" => 0,
            Ident(word) if word == "self" => depth,
            Ident(word) if word == "super" => depth.saturating_sub(1),
            Group(group) if group.delimiter() == Delimiter::Brace => {
                for branch in to_vec(group.stream()).split(|token| is_punct(token, ',')) {
                    self.follow(branch, module, depth);
                }
                return;
            }
            _ => {
                if depth == 0 {
                    self.add(module, &first.to_string(), first);
                }
                return;
            }
        };
        match rest {
            [one, two, next @ ..] if is_punct(one, ':') && is_punct(two, ':') => {
                self.follow(next, module, depth);
            }
            // The path ends at the root, as in `use crate as root`.
            _ if depth == 0 => self.add(module, "self", first),
            _ => {}
        }
    }

    fn add(&mut self, module: &Module, to: &str, token: &TokenTree) {
        // The root is above every layer, and may import them all.
        if let Some(layer) = &module.layer {
            self.imports.push(Import {
                from: layer.clone(),
                to: to.to_owned(),
                line: token.span().start().line,
            });
        }
    }
}

fn to_vec(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

fn is_punct(token: &TokenTree, sign: char) -> bool {
    matches!(token, Punct(punct) if punct.as_char() == sign)
}

fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(Ident(ident)) if ident == word)
}

/// The name of the inline module whose body follows these tokens: `mod name`, or `mod $name`.
fn declared_module(before: &[TokenTree]) -> Option<String> {
    match before {
        [.., Ident(keyword), Ident(name)] | [.., Ident(keyword), Punct(_), Ident(name)]
            if keyword == "mod" =>
        {
            Some(name.to_string())
        }
        _ => None,
    }
}

/// Whether the group is that of `pub(crate)`, `pub(super)` or `pub(in path)`, and not the type of a
/// public field, as in `pub (crate::A, u8)`.
fn is_visibility(before: &[TokenTree], group: &proc_macro2::Group) -> bool {
    if !is_word(before.last(), "pub") {
        return false;
    }
    let inside = to_vec(group.stream());
    inside.len() == 1 || is_word(inside.first(), "in")
}

/// Whether the `crate` between these tokens is that of `extern crate name`.
fn is_other_crate(before: &[TokenTree], after: &[TokenTree]) -> bool {
    is_word(before.last(), "extern") && !is_word(after.first(), "self")
}
