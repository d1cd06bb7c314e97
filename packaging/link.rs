//! The build script. On Linux with glibc, it links the binary so that it starts fast.
//!
//! Programs that use the library are not affected.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// The starts of the mangled names of the functions that everyday jobs call, in groups.
/// `list-hot-functions` writes it.
const HOT_FUNCTIONS: &str = include_str!("hot-functions.txt");
/// The libraries that Rust links with `crt-static`.
const STATIC_LIBRARIES: &str = "libc.a libm.a libpthread.a libdl.a librt.a libutil.a libgcc.a libgcc_eh.a";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/link.rs");
    let setting = |key: &str| env::var(key).unwrap_or_default();
    if setting("CARGO_CFG_TARGET_OS") != "linux" || setting("CARGO_CFG_TARGET_ENV") != "gnu" {
        return Ok(());
    }
    let is_static = setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    // A position-independent binary has some 40,000 pointers to fill in each time it starts. The stack
    // and the heap still get random addresses.
    if !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    // The scripts are for LLD, which Rust uses on x86-64 unless the user has chosen another linker.
    let is_lld = setting("CARGO_CFG_TARGET_ARCH") == "x86_64"
        && setting("RUSTC_LINKER").is_empty()
        && !setting("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if !is_lld || setting("PROFILE") != "release" {
        return Ok(());
    }
    let folder = PathBuf::from(setting("OUT_DIR"));
    fs::write(folder.join("hot.ld"), linker_script())?;
    println!("cargo::rustc-link-arg-bins=-T{}", folder.join("hot.ld").display());
    // Whoever sets flags, as for a distribution's package or a sanitizer, gets the usual shared libraries.
    if setting("CARGO_ENCODED_RUSTFLAGS").is_empty() && STATIC_LIBRARIES.split(' ').all(is_installed) {
        link_statically(&folder)?;
    }
    Ok(())
}

/// Some distributions keep static libraries in a package of their own. Of a missing one, `cc` prints
/// only the name.
fn is_installed(library: &str) -> bool {
    let printed = Command::new("cc").arg(format!("-print-file-name={library}")).output();
    printed.is_ok_and(|printed| printed.stdout.starts_with(b"/"))
}

/// Loading shared libraries takes a fifth of a small picture's time.
///
/// A package cannot turn on `crt-static` for itself. So the linker finds, in place of each shared library
/// that Rust asks for, a script that names the static ones.
fn link_statically(folder: &Path) -> io::Result<()> {
    for name in ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"] {
        fs::write(folder.join(format!("lib{name}.so")), format!("GROUP({STATIC_LIBRARIES})"))?;
    }
    println!("cargo::rustc-link-arg-bins=-L{}", folder.display());
    println!("cargo::rustc-link-arg-bins=-static");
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
