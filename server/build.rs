//! Puts the islands' bundle inside a release: the one that `./x` has built, or for `cargo install` a new one.
//! A debug build is only told where `./x` puts it.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const FILES: [&str; 2] = ["app.js", "app_bg.wasm"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../style");
    println!("cargo::rerun-if-env-changed=LEADLINE_BUNDLE_DIR");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let bundle = out.join("bundle");
    // An earlier build may have left files there.
    if bundle.exists() {
        fs::remove_dir_all(&bundle)?;
    }
    fs::create_dir(&bundle)?;
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    match (env::var_os("LEADLINE_BUNDLE_DIR").map(PathBuf::from), is_release) {
        (Some(folder), true) => {
            for name in FILES {
                println!("cargo::rerun-if-changed={}", folder.join(name).display());
                fs::copy(folder.join(name), bundle.join(name))?;
            }
        }
        (Some(folder), false) => println!("cargo::rustc-env=BUNDLE_FOLDER={}", folder.display()),
        (None, true) if has_wasm_target()? => build_bundle(&out.join("wasm"), &bundle)?,
        (None, true) => println!(
            "cargo::warning=Building without the browser bundle. To get it, run: rustup target add {WASM_TARGET}"
        ),
        (None, false) => {}
    }
    Ok(())
}

fn has_wasm_target() -> io::Result<bool> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let printed = Command::new(rustc).args(["--print", "target-libdir", "--target", WASM_TARGET]).output()?;
    Ok(Path::new(String::from_utf8_lossy(&printed.stdout).trim()).is_dir())
}

/// It needs a target folder of its own, because the build that runs this holds the lock on the usual one.
fn build_bundle(target: &Path, bundle: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=../app/src");
    println!("cargo::rerun-if-changed=../domain/src");
    let library = [
        "rustc",
        "-p",
        "app",
        "--lib",
        "--crate-type",
        "cdylib",
        "--features",
        "hydrate",
        "--profile",
        "wasm",
    ];
    run(cargo(target).args(library).args(["--locked", "--target", WASM_TARGET]))?;
    let wasm = target.join(WASM_TARGET).join("wasm/app.wasm");
    run(cargo(target).args(["run", "--locked", "-p", "bundle", "--"]).arg(wasm).arg(bundle))
}

fn cargo(target: &Path) -> Command {
    // An island wakes only in markup that was rendered the same way. The server's other flags may not suit a browser.
    let flags =
        if env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_some() { "--cfg=erase_components" } else { "" };
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command
        .env("CARGO_TARGET_DIR", target)
        .env("CARGO_BUILD_BUILD_DIR", target)
        .env("CARGO_ENCODED_RUSTFLAGS", flags);
    command
}

fn run(command: &mut Command) -> io::Result<()> {
    match command.status()?.success() {
        true => Ok(()),
        false => Err(io::Error::other(format!("the browser bundle could not be built: {command:?}"))),
    }
}
