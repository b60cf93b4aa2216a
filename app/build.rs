fn main() {
    // `include_dir!` does not notice changes by itself.
    println!("cargo::rerun-if-changed=../locales");
}
