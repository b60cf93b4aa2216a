//! Puts the islands' bundle inside the binary, if `./x` has built one.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../style");
    println!("cargo::rerun-if-env-changed=LEADLINE_BUNDLE_DIR");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for name in ["app.js", "app_bg.wasm"] {
        let Some(folder) = env::var_os("LEADLINE_BUNDLE_DIR") else {
            fs::write(out.join(name), [])?;
            continue;
        };
        let built = PathBuf::from(folder).join(name);
        println!("cargo::rerun-if-changed={}", built.display());
        fs::copy(built, out.join(name))?;
    }
    Ok(())
}
