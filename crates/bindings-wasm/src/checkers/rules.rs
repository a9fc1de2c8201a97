//! The presets and house rules, which JavaScript holds as text.

use checkers_core::Rules;
use serde_json::{Map, json};
use wasm_bindgen::prelude::*;

use crate::{
    refusal::Result,
    values::{parsed, to_js},
};

/// The names of the twenty presets.
#[wasm_bindgen]
pub fn presets() -> Vec<String> {
    let names = Rules::PRESETS.iter().map(Rules::name);
    names.map(str::to_owned).collect()
}

/// Spells out rules such as `"russian"` or `"english,kings=flying"`.
#[wasm_bindgen(js_name = describeRules, unchecked_return_type = "checkers.RulesDescription")]
pub fn describe_rules(
    #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
) -> Result<JsValue> {
    let rules: Rules = parsed("rules", &rules)?;
    let mut settings = Map::new();
    for item in format!("{rules:#}").split(',') {
        if let Some((key, value)) = item.split_once('=') {
            settings.insert(key.to_owned(), value.into());
        }
    }
    to_js(&json!({
        "rules": rules.to_string(),
        "preset": rules.name(),
        "settings": settings,
        "summary": Vec::from_iter(rules.summary().lines()),
    }))
}
