//! Which instruction sets the suite covers. Every test of the kernels runs on all that are
//! available, so a set that went missing would otherwise go untested in silence.

use std::io::{self, Write};

use checkers_core::perft::Instructions;

/// The vector sets that the processor has. Their features are those that fearless_simd asks for.
#[cfg(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64")))]
fn vector_sets() -> Vec<Instructions> {
    macro_rules! has_all {
        ($($feature:tt)*) => {
            $(std::arch::is_x86_feature_detected!($feature))&&*
        };
    }

    let has_x86_64_v3 = has_all!(
        "avx2" "bmi1" "bmi2" "cmpxchg16b" "f16c" "fma" "fxsr" "lzcnt" "movbe" "popcnt" "xsave"
    );
    let has_ice_lake = has_all!(
        "adx" "aes" "avx512bitalg" "avx512bw" "avx512cd" "avx512dq" "avx512f" "avx512ifma"
        "avx512vbmi" "avx512vbmi2" "avx512vl" "avx512vnni" "avx512vpopcntdq" "gfni" "pclmulqdq"
        "rdrand" "rdseed" "sha" "vaes" "vpclmulqdq" "xsavec" "xsaveopt" "xsaves"
    );
    let mut sets = Vec::new();
    if has_x86_64_v3 {
        sets.push(Instructions::Avx2);
        if has_ice_lake {
            sets.push(Instructions::Avx512);
        }
    }
    sets
}

/// Other processors have their 128-bit set from the moment of compiling, or not at all.
#[cfg(not(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64"))))]
fn vector_sets() -> Vec<Instructions> {
    if cfg!(all(feature = "simd", target_arch = "aarch64")) {
        vec![Instructions::Neon]
    } else if cfg!(all(feature = "simd", target_feature = "simd128")) {
        vec![Instructions::Simd128]
    } else {
        Vec::new()
    }
}

#[test]
fn the_tested_instruction_sets_are_printed_and_are_all_that_the_processor_has() {
    let tested: Vec<_> = Instructions::available().collect();
    let names: Vec<_> = tested.iter().map(ToString::to_string).collect();
    // The harness hides what a passing test gives to `eprintln!`, but not a direct write.
    let line = format!("Instruction sets tested: {}\n", names.join(", "));
    io::stderr().write_all(line.as_bytes()).unwrap();

    let mut expected = vec![Instructions::Portable];
    expected.extend(vector_sets());
    assert_eq!(tested, expected);
    assert_eq!(expected.last(), Some(&Instructions::best()));
}
