//! Runs wasm-bindgen on a module: `mazeink-web-glue MODULE FOLDER`.
//!
//! It stands in for `wasm-bindgen-cli`, which takes several times as long to build and has to be
//! installed in the very version that the module uses. `Cargo.lock` keeps this one in step.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: mazeink-web-glue MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("mazeink")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
