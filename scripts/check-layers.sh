#!/usr/bin/env bash
# Holds the crates to the table in docs/architecture.md.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

status=0

# never CRATE DEPTH PATTERN [CARGO_ARGS...]
never() {
  local found
  found="$(cargo tree --locked --package "$1" --edges normal --depth "$2" --prefix none "${@:4}" | cut -d' ' -f1 | sort -u)"
  if grep -Ex "$3" <<<"$found"; then
    echo "$1 must not depend on the above." >&2
    status=1
  fi
}

never domain 99 'sqlx|tokio|axum|leptos|reqwest|rdkafka|store|workers|app'
never store 1 'axum|leptos|reqwest|rdkafka|workers|app'
never workers 99 'leptos|app'
never app 99 'workers|rdkafka' --features ssr
never app 99 'store|sqlx' --features hydrate
never app 1 'sqlx' --features ssr
never workers 1 'sqlx'
never leadline 1 'sqlx|rdkafka'

exit "$status"
