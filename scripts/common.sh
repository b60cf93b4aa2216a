# shellcheck shell=bash
# The cache, progress lines, clean-up, and the two ways to install a missing tool.

# Root's home is closed to the user that PostgreSQL runs as.
if ((EUID == 0)); then
  CACHE="${LEADLINE_CACHE:-/var/cache/leadline}"
else
  CACHE="${LEADLINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/leadline}"
fi
(umask 022 && mkdir -p "$CACHE/tools")

CLEAN_UP=()
clean_up() {
  local index
  for ((index = ${#CLEAN_UP[@]} - 1; index >= 0; index--)); do eval "${CLEAN_UP[index]}" || true; done
}
trap clean_up EXIT

STEP_NAMES=()
STEP_STARTS=()
minutes() { printf '%d:%02d' $(($1 / 60)) $(($1 % 60)); }
step() {
  STEP_NAMES+=("$*")
  STEP_STARTS+=("$SECONDS")
  printf '\n==> [%s] %s\n' "$(minutes "$SECONDS")" "$*" >&2
}
print_step_times() {
  local index
  echo >&2
  for index in "${!STEP_NAMES[@]}"; do
    printf '%6s  %s\n' "$(minutes $((${STEP_STARTS[index + 1]:-$SECONDS} - STEP_STARTS[index])))" "${STEP_NAMES[index]}" >&2
  done
  printf '%6s  In all\n' "$(minutes "$SECONDS")" >&2
}
fail() {
  printf '\nCannot go on: %s\n' "$*" >&2
  exit 1
}
has() { command -v "$1" >/dev/null 2>&1; }
at_least() { [[ -n $1 && "$(printf '%s\n' "$2" "$1" | sort -V | head -n 1)" == "$2" ]]; }
free_port() {
  local port
  while port=$((20000 + RANDOM % 10000)) && (: <"/dev/tcp/127.0.0.1/$port") 2>/dev/null; do :; done
  echo "$port"
}

wait_for_port() {
  for _ in {1..600}; do
    if (: <"/dev/tcp/127.0.0.1/$1") 2>/dev/null; then return; fi
    sleep 0.2
  done
  return 1
}

# conda_install NAME PACKAGE...: the versions of environment.yml, into $CACHE/tools/NAME.
conda_install() {
  local prefix="$CACHE/tools/$1" micromamba="${MAMBA_EXE:-micromamba}" package specs=()
  for package in "${@:2}"; do
    specs+=("$(sed -nE "s/^  - ($package(=.*)?)$/\1/p" environment.yml)")
  done
  [[ "$(cat "$prefix/.specs" 2>/dev/null)" != "${specs[*]}" ]] || return 0
  has "$micromamba" || return 1
  step "Installing ${specs[*]} from conda-forge"
  rm -rf "$prefix"
  (umask 022 && "$micromamba" create --quiet --yes --root-prefix "$CACHE/mamba" --prefix "$prefix" \
    --override-channels --channel conda-forge "${specs[@]}" >&2) || return 1
  echo "${specs[*]}" >"$prefix/.specs"
}

# Only root installs system packages; anyone else is told the command.
apt_install() {
  ((EUID == 0)) && has apt-get || return 1
  step "Installing $* with apt"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

# need_tool COMMAND CONDA_PACKAGE DEBIAN_PACKAGE
need_tool() {
  if has "$1"; then
    return
  elif conda_install "$2" "$2"; then
    PATH="$CACHE/tools/$2/bin:$PATH"
  else
    apt_install "$3" || fail "$1 is missing. Install it (sudo apt-get install $3), or install micromamba."
  fi
}

# unpack_debian FOLDER PACKAGE
unpack_debian() {
  (umask 022 && mkdir -p "$1" && cd "$1" && apt-get download -qq "$2" 2>/dev/null && dpkg-deb --extract ./*.deb . && rm ./*.deb)
}

# conda-forge lacks it. Debian's package is only unpacked, because installing it would start a Prometheus.
need_promtool() {
  local folder="$CACHE/tools/promtool"
  PATH="$PATH:$folder/usr/bin"
  ! has promtool || return 0
  step "Fetching promtool"
  ((EUID != 0)) || apt-get update -qq || true
  unpack_debian "$folder" promtool || unpack_debian "$folder" prometheus || true
  has promtool || fail "promtool is missing. Install Prometheus (https://prometheus.io/download), which has it."
}
