# shellcheck shell=bash
# The fault test with all its faults, seed after seed. Each seed has a new installation, and its own verdict.

SOAK_ROUNDS=4
SOAK_FAULTS_A_SEED=$((SOAK_ROUNDS * 13))

# soak [FAULTS]: it passes over the seeds that the same binary has passed.
soak() {
  local wanted="${1:-1000}" folder tests seed seeds
  build_tests
  need_node
  tests="$(cargo test --locked --workspace --exclude bundle --test it --no-run 2>&1 | sed -nE 's/.*Executable .*\((.*)\)$/\1/p')"
  folder="$CACHE/soak/$(sha256sum "${SOAK_BIN:-$LEADLINE_BIN}" | cut -c1-12)"
  # It runs copies, so that a build in the meantime changes nothing.
  mkdir -p "$folder"
  cp "${SOAK_BIN:-$LEADLINE_BIN}" "$folder/leadline"
  cp "$tests" "$folder/tests"
  CLEAN_UP+=("rm -f '$folder/leadline' '$folder/tests'")
  start_scratch_postgres
  seeds=$(((wanted + SOAK_FAULTS_A_SEED - 1) / SOAK_FAULTS_A_SEED))
  step "Running $seeds seeds, ${SOAK_AT_ONCE:-1} at a time"
  export SOAK_ROUNDS
  export -f soak_seed
  seq "$seeds" | xargs --max-args 1 --max-procs "${SOAK_AT_ONCE:-1}" bash -c 'soak_seed "$@"' soak "$folder" ||
    fail "a seed failed. Run it again once that is mended; the seeds that passed with the same binary are kept."
  for seed in $(seq "$seeds"); do grep '^Passed: ' "$folder/$seed.log"; done |
    awk '{ for (word = 2; word < NF; word++) sum[word] += $word } END {
      printf "In all: %d faults, %d events, %d requests, %d SMS sent, %d unknown\n", sum[2], sum[4], sum[6], sum[8], sum[11]
    }'
}

# soak_seed FOLDER SEED
soak_seed() {
  local log="$1/$2.log"
  if ! grep -qs '^test result: ok. 1 passed' "$log"; then
    TEST_BIN="$1/leadline" FAULT_SOAK=1 FAULT_SEED="$2" FAULT_ROUNDS="$SOAK_ROUNDS" SSL_CERT_FILE=/dev/null SSL_CERT_DIR=/dev/null \
      "$1/tests" --exact faults::nothing_is_lost_doubled_stuck_or_logged_whatever_fails --show-output >"$log" 2>&1
  fi
  echo "Seed $2: $(grep '^Passed: ' "$log" || echo "failed; see $log")"
  grep -q '^test result: ok. 1 passed' "$log"
}
