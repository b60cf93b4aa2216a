# shellcheck shell=bash
# The Rust and C toolchains, and the build.

RUST_VERSION="$(sed -nE 's/^rust-version = "(.*)"/\1/p' Cargo.toml)"
C_PACKAGES=(build-essential pkg-config libssl-dev zlib1g-dev)
export CARGO_TARGET_DIR="$CACHE/target"
# librdkafka would optimise itself in every profile, which adds a minute to the first build.
RELEASE_CFLAGS="${CFLAGS:-}"
export CFLAGS="-O0 -g0 $RELEASE_CFLAGS"

has_rust() { has cargo && at_least "$(rustc --version 2>/dev/null | cut -d' ' -f2)" "$RUST_VERSION"; }
has_c() { has cc && has c++ && has make && has pkg-config && pkg-config --exists openssl zlib; }
conda_rust() { conda_install rust rust rust-std-wasm32-unknown-unknown; }

need_rust() {
  if ! has cargo && [[ -x "${CARGO_HOME:-$HOME/.cargo}/bin/cargo" ]]; then PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"; fi
  if ! has_rust; then
    if has rustup && rustup toolchain install "$RUST_VERSION" --profile minimal --component clippy,rustfmt; then
      export RUSTUP_TOOLCHAIN="$RUST_VERSION"
    elif conda_rust; then
      PATH="$CACHE/tools/rust/bin:$PATH"
    else
      fail "Rust $RUST_VERSION or later is missing. Install rustup (https://rustup.rs) or micromamba (https://mamba.readthedocs.io)."
    fi
  fi
  need_c
  forget_other_checkout
}

# librdkafka is built from source, with OpenSSL and zlib.
need_c() {
  if has_c || { ! has "${MAMBA_EXE:-micromamba}" && apt_install "${C_PACKAGES[@]}"; }; then
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
    return
  fi
  conda_install c gxx_linux-64 make pkg-config openssl zlib ||
    fail "a C and C++ compiler, make, pkg-config, OpenSSL or zlib is missing. Run: sudo apt-get install ${C_PACKAGES[*]}"
  local prefix="$CACHE/tools/c" tool="$CACHE/tools/c/bin/x86_64-conda-linux-gnu"
  PATH="$PATH:$prefix/bin"
  export CC="$tool-cc" CXX="$tool-c++" AR="$tool-ar" LD="$tool-ld" NM="$tool-nm" RANLIB="$tool-ranlib"
  export OBJDUMP="$tool-objdump" STRIP="$tool-strip" PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
  export CPATH="$prefix/include" LIBRARY_PATH="$prefix/lib" CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER="$CC"
}

# Checkouts share the cache, and cargo judges freshness by file times alone.
forget_other_checkout() {
  [[ "$(cat "$CACHE/checkout" 2>/dev/null)" != "$PWD" ]] || return 0
  find app domain server store tools workers tests end2end/broker.rs -name '*.rs' -exec touch {} +
  echo "$PWD" >"$CACHE/checkout"
}

# Chooses the toolchain for wasm_cargo, or fails if none has the browser target.
need_wasm() {
  if [[ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]] ||
    { has rustup && rustup target add wasm32-unknown-unknown >/dev/null 2>&1; }; then
    WASM_TOOLCHAIN=()
  elif conda_rust; then
    WASM_TOOLCHAIN=("PATH=$CACHE/tools/rust/bin:$PATH" "CARGO_TARGET_DIR=$CACHE/wasm")
  else
    return 1
  fi
}
wasm_cargo() { env "${WASM_TOOLCHAIN[@]}" cargo "$@"; }

# The islands. server/build.rs hands them to the binary.
build_bundle() {
  if ! need_wasm; then
    echo "No wasm32-unknown-unknown target, so pages will not count an SMS's parts as it is typed." >&2
    echo "To get it, run \`rustup target add wasm32-unknown-unknown\` or install micromamba." >&2
    return
  fi
  step "Building the browser bundle"
  local wasm
  wasm="$(wasm_cargo rustc --locked -p app --lib --crate-type cdylib --features hydrate --profile "$1" \
    --target wasm32-unknown-unknown --message-format json-render-diagnostics | grep -oE '[^"]*/app\.wasm')"
  export LEADLINE_BUNDLE_DIR="$CACHE/bundle/$1"
  [[ "$LEADLINE_BUNDLE_DIR/app.js" -nt "$wasm" ]] || cargo run --locked -p bundle -- "$wasm" "$LEADLINE_BUNDLE_DIR"
}

# With what the demo leaves of the processors. Ctrl-C ends it too.
build_bundle_meanwhile() {
  local log="$CACHE/bundle.log"
  echo "An SMS's parts are counted as it is typed once the browser bundle is built, in a few minutes. Its log is $log." >&2
  (
    trap exit INT
    renice -n 19 "$BASHPID" >/dev/null
    build_bundle dev
  ) >"$log" 2>&1 &
}

# Sets LEADLINE_BIN.
build_release() {
  need_rust
  build_bundle wasm
  step "Building Leadline"
  CFLAGS="$RELEASE_CFLAGS" cargo build --locked --release
  export LEADLINE_BIN="$CARGO_TARGET_DIR/release/leadline"
}

# Sets LEADLINE_BIN and BROKER_BIN.
build_tests() {
  need_postgres
  need_rust
  build_bundle dev
  step "Building Leadline and its tests"
  cargo test --locked --workspace --exclude bundle --no-run
  export LEADLINE_BIN="$CARGO_TARGET_DIR/debug/leadline" BROKER_BIN="$CARGO_TARGET_DIR/debug/examples/broker"
}

# Sets BASELINE_BIN to a build of the first release, from this repository's own history.
need_first_release() {
  local source="$CACHE/first-release"
  export BASELINE_BIN="${BASELINE_BIN:-$source/dist/leadline}"
  [[ ! -x $BASELINE_BIN ]] || return 0
  step "Building the first release"
  mkdir -p "$source"
  git archive 7861dad07f85b4a11ff5b7872ed09d6bb4b22aa5 | tar -x -C "$source"
  (cd "$source" && CFLAGS="$RELEASE_CFLAGS" ./x dist)
  forget_other_checkout
}
