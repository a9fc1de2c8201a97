//! Tells the crate whether it is being optimised, which no built-in `cfg` does.
//!
//! The generator and the kernels are fast because their helpers are inlined and then folded away.
//! An unoptimised build would inline them and fold nothing, which gives stack frames of megabytes.
//! So they are marked `#[cfg_attr(optimized, inline(always))]`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(optimized)");
    let level = std::env::var("OPT_LEVEL").unwrap_or_default();
    if !matches!(level.as_str(), "0" | "1") {
        println!("cargo::rustc-cfg=optimized");
    }
}
