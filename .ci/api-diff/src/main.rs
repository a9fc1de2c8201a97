//! Prints what breaks between two versions of a crate: `api-diff OLD.json NEW.json`.
//!
//! public-api turns rustdoc's JSON into one line for each public item, with its whole signature. A
//! line that is gone is a break, and so is a new member of an item that users may match on or
//! implement in full. This errs on the safe side: it also reports a signature that has only become
//! more general, and a new trait method that has a default. It does not see the order of an enum's
//! variants, a private field that is added to a unit struct, or whether the default of a new type
//! parameter meets that parameter's bounds.

use std::{
    collections::{BTreeSet, HashMap},
    error::Error,
    fs,
    process::ExitCode,
    sync::LazyLock,
};

use regex_lite::{Captures, Regex};
use serde_json::Value;

/// A public item, and the item that it is a member of.
struct Item {
    line: String,
    parent: String,
    defaulted: Option<Defaulted>,
}

/// A type parameter, and the type that it is when it is left out.
struct Defaulted {
    parameter: String,
    default: String,
}

fn read_items(json: &str) -> Result<Vec<Item>, Box<dyn Error>> {
    let builder = public_api::Builder::from_rustdoc_json(json);
    let api = builder.omit_blanket_impls(true).build()?;
    let root = api
        .items()
        .next()
        .ok_or("the crate has no items")?
        .to_string();
    let name = root
        .strip_prefix("pub mod ")
        .ok_or("the first item is not the crate")?;

    let mut lines = HashMap::new();
    for item in api.items() {
        lines.insert(item.id().0, normalize(&item.to_string(), name));
    }
    let docs: Value = serde_json::from_str(&fs::read_to_string(json)?)?;
    let mut items = Vec::new();
    for item in api.items() {
        let parent = item.parent_id().and_then(|id| lines.get(&id.0));
        items.push(Item {
            line: normalize(&item.to_string(), name),
            parent: parent.cloned().unwrap_or_default(),
            defaulted: defaulted_parameter(&docs, item.id().0, &lines),
        });
    }
    items.retain(Item::can_be_relied_on);
    Ok(items)
}

/// Removes what no caller can see: the names of parameters, private tuple fields, and the modules,
/// often private, that define a `Sealed` trait or another crate's type.
fn normalize(line: &str, own_crate: &str) -> String {
    static PARAMETER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\(|, )[a-z_][a-z0-9_]*: ").unwrap());
    static PATH: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b([a-z_]+)(?:::[a-z0-9_]+)+(::[A-Z]\w*)").unwrap());
    static PRIVATE_FIELDS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\(_(, _)*\)$").unwrap());

    let line = PRIVATE_FIELDS.replace(line, "");
    let line = PARAMETER.replace_all(&line, "$1");
    let line = PATH.replace_all(&line, |path: &Captures<'_>| {
        if &path[1] == own_crate && &path[2] != "::Sealed" {
            path[0].to_string()
        } else {
            format!("{}{}", &path[1], &path[2])
        }
    });
    line.into_owned()
}

impl Item {
    /// No program needs a trait to be missing, or an `impl` to override a method of its trait.
    fn can_be_relied_on(&self) -> bool {
        let is_missing_trait = self.line.starts_with("impl") && self.line.contains(" !");
        let is_in_trait_impl = self.parent.contains("impl") && self.parent.contains(" for ");
        let is_trait_method = is_in_trait_impl && self.line.contains(" fn ");
        !is_missing_trait && !is_trait_method
    }

    /// Whether users may list all the members of its parent, in a `match` or an `impl`.
    fn has_closed_parent(&self) -> bool {
        let words: Vec<_> = self.parent.split(' ').collect();
        let is_closed = match words[..] {
            _ if self.parent.contains("#[non_exhaustive]") => false,
            _ if words.contains(&"enum") => true,
            _ if words.contains(&"trait") => !self.parent.contains("Sealed"),
            // Only a variant with named fields has members and a line that is just its path.
            ["pub", _] => true,
            _ => false,
        };
        is_closed && !self.line.starts_with("impl")
    }
}

/// The last type parameter of the struct with this id, if it has a default that the crate defines.
/// public-api does not print defaults, so they are read from the JSON.
fn defaulted_parameter(docs: &Value, id: u32, lines: &HashMap<u32, String>) -> Option<Defaulted> {
    let generics = &docs["index"][id.to_string()]["inner"]["struct"]["generics"];
    let last = generics["params"].as_array()?.last()?;
    let default_id = last["kind"]["type"]["default"]["resolved_path"]["id"].as_u64()?;
    let default_line = lines.get(&u32::try_from(default_id).ok()?)?;
    Some(Defaulted {
        parameter: last["name"].as_str()?.into(),
        default: default_line.rsplit(' ').next()?.into(),
    })
}

/// The lines that name a struct with such a parameter, as they are for a program that leaves it out.
fn lines_with_defaults(items: &[Item]) -> Vec<String> {
    let mut lines = Vec::new();
    for item in items {
        let Some(Defaulted { parameter, default }) = &item.defaulted else {
            continue;
        };
        let before_parameters = item.line.split('<').next().unwrap_or_default();
        let path = before_parameters.rsplit(' ').next().unwrap_or_default();
        let in_a_list = Regex::new(&format!(r", {parameter}\b(: [\w:]+)?")).unwrap();
        let as_a_type = Regex::new(&format!(r"\b{parameter}\b")).unwrap();
        for user in items.iter().filter(|user| user.line.contains(path)) {
            let line = in_a_list.replace_all(&user.line, "");
            lines.push(as_a_type.replace_all(&line, default).into_owned());
        }
    }
    lines
}

fn breaks(old: &[Item], new: &[Item]) -> BTreeSet<String> {
    let old_lines: BTreeSet<_> = old.iter().map(|item| item.line.clone()).collect();
    let mut new_lines = BTreeSet::from_iter(lines_with_defaults(new));
    for item in new {
        new_lines.insert(item.line.clone());
        // A function that has become `const` still serves every caller.
        new_lines.insert(item.line.replace("pub const fn ", "pub fn "));
    }

    let mut breaks = BTreeSet::new();
    for line in old_lines.difference(&new_lines) {
        breaks.insert(format!("changed or gone: {line}"));
    }
    for item in new {
        let is_added = !old_lines.contains(&item.line) && old_lines.contains(&item.parent);
        if is_added && item.has_closed_parent() {
            breaks.insert(format!("added to a closed set: {}", item.line));
        }
    }
    breaks
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [old, new] = arguments.as_slice() else {
        return Err("usage: api-diff OLD.json NEW.json".into());
    };
    let old = read_items(old)?;
    let breaks = breaks(&old, &read_items(new)?);
    println!("{} items, {} breaks", old.len(), breaks.len());
    for line in &breaks {
        println!("    {line}");
    }
    Ok(if breaks.is_empty() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
