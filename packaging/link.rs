//! The build script. On Linux with glibc, it links the binary at a fixed address.
//!
//! A position-independent binary has some 40,000 pointers to fill in each time it starts, which takes
//! a third of a small picture's time. The stack, the heap and the shared libraries still get random
//! addresses, and programs that use the library are not affected.

fn main() {
    println!("cargo::rerun-if-changed=packaging/link.rs");
    let target = |key: &str| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("OS") == "linux" && target("ENV") == "gnu" && !target("FEATURE").contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
