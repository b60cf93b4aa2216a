# shellcheck shell=bash
# The fault test with all its faults, one seed after another. Each seed has a new installation, and its own verdict.

# soak [FAULTS]: it goes on where the last run on the same source ended.
soak() {
  local wanted="${1:-1000}" folder seed
  build_tests
  need_node
  start_scratch_postgres
  folder="$CACHE/soak/$(sha256sum "$LEADLINE_BIN" | cut -c1-12)"
  mkdir -p "$folder"
  touch "$folder/passed"
  while (($(soak_sum "$folder" 2) < wanted)); do
    seed=$(($(wc -l <"$folder/passed") + 1))
    step "Seed $seed, after $(soak_sum "$folder" 2) of $wanted faults"
    FAULT_SOAK=1 FAULT_SEED="$seed" FAULT_ROUNDS="${FAULT_ROUNDS:-4}" SSL_CERT_FILE=/dev/null SSL_CERT_DIR=/dev/null \
      cargo test --locked --workspace --exclude bundle --test it -- faults:: --show-output >"$folder/$seed.log" 2>&1 ||
      fail "seed $seed failed. Its output is in $folder/$seed.log."
    grep '^Passed: ' "$folder/$seed.log" | tee -a "$folder/passed"
  done
  echo "In all: $(soak_sum "$folder" 2) faults, $(soak_sum "$folder" 4) events, $(soak_sum "$folder" 6) requests," \
    "$(soak_sum "$folder" 8) SMS sent, $(soak_sum "$folder" 11) unknown"
}

# soak_sum FOLDER WORD: the sum of that word of each seed's line.
soak_sum() { awk -v word="$2" '{ sum += $word } END { print sum + 0 }' "$1/passed"; }
