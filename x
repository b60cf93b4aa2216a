#!/usr/bin/env bash
# Builds, runs and tests Leadline. Each command first sets up what it is missing.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

. scripts/common.sh
. scripts/rust.sh
. scripts/postgres.sh
. scripts/browser.sh
. scripts/peers.sh
. scripts/soak.sh

usage() {
  cat <<'TEXT'
./x run [ARGS]    Build, and start the demo on 127.0.0.1:3000
./x test [NAME]   Run the Rust and browser tests; with NAME, only the matching Rust tests
./x e2e [ARGS]    Run the browser tests alone; ARGS go to Playwright
./x e2e-firefox   Run the browser tests of the main jobs in Firefox
./x test-peers    Run the tests against a real Kafka broker, MariaDB, Hive, Kannel, PgBouncer, Mailpit,
                  RabbitMQ, ClickHouse, schemathesis and a generated client; then all Rust tests on PostgreSQL 18
./x check         Check format, lints and the direction of dependencies
./x prepare       Refresh store/.sqlx after a change to SQL
./x bench [NAME]  Run the benchmarks, each beside its baseline; with --quick, each once and on less data
./x soak [COUNT]  Run the fault test until it has passed 1,000 faults, or COUNT
./x dist          Write dist/leadline and its archive
TEXT
}

run() {
  need_postgres
  need_rust
  export LEADLINE_BUNDLE_DIR="$CACHE/bundle/dev"
  step "Building Leadline"
  cargo build --locked
  # Every page works without the bundle, so the first start does not wait for it.
  if [[ -f $LEADLINE_BUNDLE_DIR/app_bg.wasm ]]; then build_bundle dev; else build_bundle_meanwhile; fi
  step "Starting the demo"
  # The demo belongs in its private database, not in one that the shell names for other work.
  exec env -u DATABASE_URL "$CARGO_TARGET_DIR/debug/leadline" up --demo "$@"
}

rust_tests() {
  need_node
  need_tool openssl openssl openssl
  need_promtool
  start_scratch_postgres
  # The tests often wait for timeouts and for other processes. They need no public certificate
  # authority, and OpenSSL would parse them all for each client.
  local test=(env RUST_TEST_THREADS="${RUST_TEST_THREADS:-6}" SSL_CERT_FILE=/dev/null SSL_CERT_DIR=/dev/null
    cargo test --locked --workspace --exclude bundle)
  step "Running the tests of the rules and the store"
  "${test[@]}" --lib -- "$@"
  "${test[@]}" --doc -- "$@"
  step "Running the tests of the binary"
  local replies
  replies="$(mktemp)"
  CLEAN_UP+=("rm -f '$replies'")
  API_REPLIES="$replies" "${test[@]}" --test it -- "$@"
  (($#)) || node end2end/peers/openapi.js "$replies"
}

test_all() {
  build_tests
  rust_tests "$@"
  (($#)) || browser_tests
}

check() {
  need_rust
  need_node
  need_tool shellcheck shellcheck shellcheck
  need_promtool
  step "Checking the format"
  cargo fmt --all --check
  step "Running clippy"
  cargo clippy --locked --workspace --all-targets -- -D warnings
  if need_wasm; then
    wasm_cargo clippy --locked -p app --features hydrate --target wasm32-unknown-unknown -- -D warnings
  else
    echo "Skipped: clippy on the browser build."
  fi
  step "Checking the direction of dependencies"
  scripts/check-layers.sh
  step "Linting the scripts, styles and browser tests"
  shellcheck --external-sources --check-sourced x .ci/run scripts/check-layers.sh
  end2end/node_modules/.bin/biome ci --error-on-warnings
  step "Checking the alert rules"
  promtool check rules deploy/alerts.yml
  promtool test rules tests/cases/alerts.yml
}

prepare() {
  need_rust
  need_postgres
  # The dependencies must build offline first: apalis checks its own queries too.
  cargo check -p leadline 2>/dev/null || true
  start_scratch_postgres
  step "Checking the queries against the migrations"
  find migrations -name '*.sql' ! -name '*.down.sql' | sort | xargs cat |
    "$LEADLINE_POSTGRES_BIN/psql" --quiet -v ON_ERROR_STOP=1 "$TEST_DATABASE_URL"
  rm -rf store/.sqlx
  mkdir store/.sqlx
  touch store/src/lib.rs
  SQLX_OFFLINE=false SQLX_OFFLINE_DIR="$PWD/store/.sqlx" DATABASE_URL="$TEST_DATABASE_URL" cargo check -p leadline
}

bench() {
  need_postgres
  need_rust
  need_node
  local names="${*/--quick/}"
  names=" ${names:-activity cohorts sms push} "
  [[ $names != *" push "* ]] || { need_chromium && need_first_release; }
  [[ $names != *" activity "* && $names != *" signals "* ]] || need_broker
  [[ $names != *" sms "* ]] || need_kannel
  build_bundle wasm
  start_scratch_postgres "-c fsync=on -c shared_buffers=2GB -c max_wal_size=8GB"
  [[ $names != *" cohorts "* ]] || start_mariadb
  step "Running the benchmarks"
  CFLAGS="$RELEASE_CFLAGS" cargo bench --locked -p leadline --bench bench -- "$@"
}

dist() {
  build_release
  rm -rf dist
  mkdir dist
  cp "$LEADLINE_BIN" dist/leadline
  local name archive
  name="$(dist/leadline --version | tr ' ' -)-$(uname -m)-linux"
  archive="dist/$name.tar.gz"
  mkdir -p "dist/$name/style"
  cp -R dist/leadline README.md CHANGELOG.md LICENSE docs deploy "dist/$name"
  cp style/noto-sans-lao-licence.txt "dist/$name/style"
  mv "dist/$name/deploy/QUICKSTART.md" "dist/$name"
  tar -czf "$archive" --owner=0 --group=0 -C dist "$name"
  rm -r "dist/${name:?}"
  echo "Wrote dist/leadline and $archive"
}

case "${1:-}" in
  run | bench) "$@" ;;
  soak) soak "${@:2}" ;;
  prepare | dist) "$1" ;;
  check) check; print_step_times ;;
  test) test_all "${@:2}"; print_step_times ;;
  e2e) build_tests; browser_tests "${@:2}" ;;
  e2e-firefox) build_tests; firefox_tests "${@:2}" ;;
  test-peers) test_peers "${@:2}" ;;
  "" | help | -h | --help) usage ;;
  *) usage >&2 && exit 2 ;;
esac
