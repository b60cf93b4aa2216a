# shellcheck shell=bash
# Finds PostgreSQL's programs, and runs a server that lasts as long as one ./x command.

usable_postgres() {
  [[ -x "$1/initdb" ]] && at_least "$("$1/postgres" --version | cut -d' ' -f3)" 15 &&
    [[ ! -x "$1/pg_config" || -f "$("$1/pg_config" --sharedir)/extension/hstore.control" ]]
}

find_postgres() {
  local folder on_path
  on_path="$(dirname "$(readlink -f "$(command -v initdb || echo /)")")"
  for folder in "${LEADLINE_POSTGRES_BIN:-}" "$CACHE/tools/postgresql/bin" "$on_path" /usr/lib/postgresql/*/bin /usr/pgsql-*/bin; do
    if usable_postgres "$folder"; then
      export LEADLINE_POSTGRES_BIN="$folder"
      return
    fi
  done
  return 1
}

need_postgres() {
  find_postgres && return
  conda_install postgresql postgresql || apt_install postgresql || true
  find_postgres || fail "PostgreSQL 15 or later is missing. Install it (sudo apt-get install postgresql), or install micromamba."
}

# PostgreSQL refuses to run as root.
as_database_user() {
  if ((EUID == 0)); then
    (cd / && setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups "$@")
  else
    "$@"
  fi
}

# start_scratch_postgres [OPTIONS]: sets TEST_DATABASE_URL.
start_scratch_postgres() {
  local folder port password
  folder="$(mktemp -d /var/tmp/leadline-test.XXXXXX)"
  CLEAN_UP+=("rm -rf '$folder'")
  port="$(free_port)"
  password="$(od -An -N16 -tx1 /dev/urandom | tr -d ' ')"
  echo "$password" >"$folder/password"
  ((EUID != 0)) || chown -R nobody "$folder"
  step "Starting a scratch PostgreSQL on port $port"
  # The tests open thousands of connections, and SCRAM in an unoptimised build would take a third of their time.
  as_database_user "$LEADLINE_POSTGRES_BIN/initdb" --pgdata "$folder/data" --username leadline --auth md5 \
    --pwfile "$folder/password" --encoding UTF8 --locale C --no-sync >/dev/null
  CLEAN_UP+=("as_database_user '$LEADLINE_POSTGRES_BIN/pg_ctl' stop --silent --mode immediate --pgdata '$folder/data'")
  as_database_user "$LEADLINE_POSTGRES_BIN/pg_ctl" start --silent --wait --pgdata "$folder/data" --log "$folder/log" \
    -o "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=400 ${1:--c fsync=off -c autovacuum=off}"
  export TEST_DATABASE_URL="postgres://leadline:$password@127.0.0.1:$port/postgres"
}
