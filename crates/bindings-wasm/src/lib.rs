//! The WebAssembly module of the npm package. The comments on what it exports are for JavaScript.

mod checkers;
mod refusal;
mod square;
mod values;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type * as checkers from "./checkers.js";
import type * as square from "./square.js";
"#;
