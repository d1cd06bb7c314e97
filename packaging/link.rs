//! The build script. On Linux with glibc, it links the binary so that it starts fast.
//!
//! Programs that use the library are not affected.

use std::path::Path;
use std::{env, fs, io};

/// The starts of the mangled names of the functions that everyday jobs call, in groups.
/// `list-hot-functions` writes it.
const HOT_FUNCTIONS: &str = include_str!("hot-functions.txt");

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/link.rs");
    let setting = |key: &str| env::var(key).unwrap_or_default();
    if setting("CARGO_CFG_TARGET_OS") != "linux" || setting("CARGO_CFG_TARGET_ENV") != "gnu" {
        return Ok(());
    }
    // A position-independent binary has some 40,000 pointers to fill in each time it starts. The stack,
    // the heap and the shared libraries still get random addresses.
    if !setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    // The script is for LLD, which Rust uses on x86-64 unless the user has chosen another linker.
    let is_lld = setting("CARGO_CFG_TARGET_ARCH") == "x86_64"
        && setting("RUSTC_LINKER").is_empty()
        && !setting("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if is_lld && setting("PROFILE") == "release" {
        let path = Path::new(&setting("OUT_DIR")).join("hot.ld");
        fs::write(&path, linker_script())?;
        println!("cargo::rustc-link-arg-bins=-T{}", path.display());
    }
    Ok(())
}

/// Puts the hot functions side by side. The kernel maps 64 KiB around each function that is called, so
/// when they are scattered a small job maps most of the program.
fn linker_script() -> String {
    let mut rules = String::new();
    for group in HOT_FUNCTIONS.split("\n\n").filter(|group| !group.trim().is_empty()) {
        let sections: Vec<String> =
            group.lines().map(|name| format!(".text._ZN{name}* .text.unlikely._ZN{name}*")).collect();
        // A generic function has the same name in every crate. Only the copies in these two move.
        for name in ["mazeink", "clap_builder"] {
            rules += &format!("*{name}-{}.*({})\n", "?".repeat(16), sections.join(" "));
        }
    }
    format!("SECTIONS {{ .text.hot : {{\n{rules}}} }} INSERT BEFORE .text;\n")
}
