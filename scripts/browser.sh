# shellcheck shell=bash
# Node, Chromium and the Playwright tests.

need_node() {
  if ! has npm || ! at_least "$(node --version | tr -d v)" 20; then
    conda_install nodejs nodejs || fail "Node.js 20 or later is missing. Install it (https://nodejs.org), or install micromamba."
    PATH="$CACHE/tools/nodejs/bin:$PATH"
  fi
  if [[ ! end2end/node_modules/.package-lock.json -nt end2end/package-lock.json ]]; then
    step "Installing the browser tests' packages"
    (cd end2end && npm ci --no-audit --no-fund --prefer-offline)
  fi
}

# Sets CHROMIUM, unless Playwright's own download is to be used.
need_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
    if has "$name"; then
      CHROMIUM="$(command -v "$name")"
      export CHROMIUM
      return
    fi
  done
  if apt_install chromium fonts-noto-core && has chromium; then
    need_chromium
  else
    (cd end2end && npx playwright install chromium) ||
      fail "Chromium is missing. Install it (sudo apt-get install chromium), or set CHROMIUM to its path."
  fi
}

browser_tests() {
  need_node
  need_chromium
  step "Running the browser tests"
  (cd end2end && npx playwright test "$@")
}

# Playwright drives Mozilla's own build over WebDriver BiDi.
firefox_tests() {
  need_node
  has firefox-esr || need_tool firefox firefox firefox-esr
  step "Running the browser tests in Firefox"
  (cd end2end && FIREFOX="$(command -v firefox || command -v firefox-esr)" npx playwright test --project jobs "$@")
}
