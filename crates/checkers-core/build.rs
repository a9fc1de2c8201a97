//! Tells the crate two things about its build.
//!
//! - `cfg(optimized)`: the generator and the kernels are fast only if they are inlined whole. An
//!   unoptimised build would paste all that code without folding it, and need megabytes of stack. So
//!   inlining is forced only when the optimiser will clean up after it.
//! - `cfg(vectors = "x86")` or `cfg(vectors = "narrow")`: which vector kernels there are, if any.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(optimized)");
    println!(r#"cargo::rustc-check-cfg=cfg(vectors, values("x86", "narrow"))"#);

    if !matches!(variable("OPT_LEVEL").as_str(), "0" | "1") {
        println!("cargo::rustc-cfg=optimized");
    }
    if let Some(kind) = vectors() {
        println!(r#"cargo::rustc-cfg=vectors="{kind}""#);
    }
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn vectors() -> Option<&'static str> {
    env::var_os("CARGO_FEATURE_SIMD")?;
    // WebAssembly cannot ask for vectors as it runs, so the whole build must have them.
    let has_simd128 = variable("CARGO_CFG_TARGET_FEATURE").contains("simd128");
    match variable("CARGO_CFG_TARGET_ARCH").as_str() {
        "x86" | "x86_64" => Some("x86"),
        "aarch64" => Some("narrow"),
        "wasm32" if has_simd128 => Some("narrow"),
        _ => None,
    }
}
