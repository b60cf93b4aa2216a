# shellcheck shell=bash
# The real outside systems that ./x test-peers runs against. All listen on loopback only.

NISSHI_VERSION=0.8.1
SPARK_VERSION=4.3.0
API_CLIENT_PACKAGES=(schemathesis==4.32.5 openapi-python-client==0.29.1)

# The tests start and restart the broker themselves. It needs a newer Rust than Leadline does.
need_broker() {
  export NISSHI="$CACHE/tools/nisshi/bin/nisshi"
  [[ ! -x $NISSHI ]] || return 0
  local toolchain="$PATH"
  if ! at_least "$(rustc --version | cut -d' ' -f2)" 1.96; then
    conda_rust || fail "the Kafka broker nisshi needs Rust 1.96. Run \`rustup update\`, or install micromamba."
    toolchain="$CACHE/tools/rust/bin:$PATH"
  fi
  step "Building the Kafka broker nisshi $NISSHI_VERSION (once, about 25 minutes on 2 cores)"
  (cd "$CACHE" && PATH="$toolchain" CFLAGS="$RELEASE_CFLAGS" CARGO_TARGET_DIR="$CACHE/nisshi-build" \
    cargo install nisshi --version "$NISSHI_VERSION" --locked --root "$CACHE/tools/nisshi")
  rm -rf "$CACHE/nisshi-build"
}

# Sets TEST_MYSQL_URL.
start_mariadb() {
  PATH="$PATH:/usr/sbin"
  has mariadbd || apt_install mariadb-server-core mariadb-client-core ||
    fail "MariaDB is missing. Run: sudo apt-get install mariadb-server-core mariadb-client-core"
  local folder port password
  folder="$(mktemp -d /var/tmp/leadline-mariadb.XXXXXX)"
  CLEAN_UP+=("rm -rf '$folder'")
  port="$(free_port)"
  password="$(od -An -N16 -tx1 /dev/urandom | tr -d ' ')"
  step "Starting MariaDB on port $port"
  local options=(--no-defaults --datadir="$folder/data" --user="$(id -un)")
  mariadb-install-db "${options[@]}" --skip-test-db >"$folder/log" 2>&1 || fail "$(cat "$folder/log")"
  echo "GRANT ALL ON *.* TO leadline@'127.0.0.1' IDENTIFIED BY '$password';" >"$folder/init.sql"
  mariadbd "${options[@]}" --bind-address=127.0.0.1 --port="$port" --socket="$folder/socket" \
    --skip-name-resolve --init-file="$folder/init.sql" >"$folder/log" 2>&1 &
  CLEAN_UP+=("kill $! && wait $!")
  wait_for_port "$port" || fail "MariaDB did not start: $(cat "$folder/log")"
  export TEST_MYSQL_URL="mysql://leadline:$password@127.0.0.1:$port"
}

need_kannel() {
  PATH="$PATH:/usr/sbin"
  has bearerbox || apt_install kannel || fail "Kannel is missing. Run: sudo apt-get install kannel"
}

# Spark's Thrift server is HiveServer2. Sets TEST_HIVE_ADDRESS and BEELINE.
start_hive() {
  export SPARK_HOME="$CACHE/tools/pyspark/pyspark" SPARK_LOCAL_IP=127.0.0.1
  has java || apt_install default-jre-headless || fail "Java 17 is missing. Run: sudo apt-get install default-jre-headless"
  [[ -d $SPARK_HOME ]] || python3 -m pip install --no-deps --target "$CACHE/tools/pyspark" "pyspark==$SPARK_VERSION" ||
    fail "pyspark cannot be installed. Run: sudo apt-get install python3-pip"
  local folder port
  folder="$(mktemp -d /var/tmp/leadline-hive.XXXXXX)"
  CLEAN_UP+=("rm -rf '$folder'")
  port="$(free_port)"
  step "Starting HiveServer2 on port $port"
  (cd "$folder" && exec "$SPARK_HOME/bin/spark-submit" --master 'local[2]' --conf spark.ui.enabled=false \
    --class org.apache.spark.sql.hive.thriftserver.HiveThriftServer2 spark-internal \
    --hiveconf hive.server2.thrift.bind.host=127.0.0.1 --hiveconf hive.server2.thrift.port="$port") >"$folder/log" 2>&1 &
  CLEAN_UP+=("kill $! && wait $!")
  wait_for_port "$port" || fail "HiveServer2 did not start: $(tail "$folder/log")"
  export TEST_HIVE_ADDRESS="127.0.0.1:$port" BEELINE="$SPARK_HOME/bin/beeline"
}

# Debian's package is only unpacked, because installing it would start a PgBouncer.
need_pgbouncer() {
  local folder="$CACHE/tools/pgbouncer"
  PATH="$PATH:/usr/sbin:$folder/usr/sbin"
  has pgbouncer || { apt_install libc-ares2 libevent-2.1-7 && unpack_debian "$folder" pgbouncer; } ||
    fail "PgBouncer is missing. Run: sudo apt-get install pgbouncer"
}

need_mailpit() {
  PATH="$PATH:$CACHE/tools/mailpit/bin"
  has mailpit || conda_install mailpit mailpit || fail "Mailpit is missing. Install it (https://mailpit.axllent.org), or install micromamba."
}

# It comes last in PATH, because it brings a Perl and an OpenSSL of its own.
need_rabbitmq() {
  conda_install rabbitmq rabbitmq-server || fail "RabbitMQ comes from conda-forge. Install micromamba."
  PATH="$PATH:$CACHE/tools/rabbitmq/bin"
}

# Debian's package is only unpacked, because installing it would start a ClickHouse.
need_clickhouse() {
  local folder="$CACHE/tools/clickhouse"
  PATH="$PATH:/usr/sbin:$folder/usr/sbin"
  has clickhouse-server || { apt_install clickhouse-common && unpack_debian "$folder" clickhouse-server; } ||
    fail "ClickHouse is missing. Run: sudo apt-get install clickhouse-server"
}

# Sets API_CLIENTS, the folder of their programs.
need_api_clients() {
  local folder="$CACHE/tools/api-clients"
  export API_CLIENTS="$folder/bin"
  [[ "$(cat "$folder/.specs" 2>/dev/null)" != "${API_CLIENT_PACKAGES[*]}" ]] || return 0
  step "Installing ${API_CLIENT_PACKAGES[*]}"
  python3 -m venv --clear "$folder" || { apt_install python3-venv && python3 -m venv --clear "$folder"; } ||
    fail "Python's venv is missing. Run: sudo apt-get install python3-venv"
  "$folder/bin/pip" install --quiet "${API_CLIENT_PACKAGES[@]}" || fail "pip cannot install ${API_CLIENT_PACKAGES[*]}."
  echo "${API_CLIENT_PACKAGES[*]}" >"$folder/.specs"
}

test_peers() {
  build_tests
  need_broker
  need_kannel
  need_pgbouncer
  need_mailpit
  need_rabbitmq
  need_clickhouse
  need_api_clients
  start_mariadb
  start_hive
  rust_tests --ignored --show-output "$@"
  (($# == 0)) || return 0
  conda_install newest-postgresql postgresql || fail "PostgreSQL 18 comes from conda-forge. Install micromamba."
  LEADLINE_POSTGRES_BIN="$CACHE/tools/newest-postgresql/bin" rust_tests
}
