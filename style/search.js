// Shows the search page's results over any page. `/` or Ctrl+K opens it, the arrows choose, and Enter goes there.
const TYPING_PAUSE_MS = 120;

const opener = /** @type {HTMLAnchorElement} */ (document.querySelector(".sidebar .search"));
const name = opener.querySelector("span")?.textContent ?? "";
const field = Object.assign(document.createElement("input"), {
  type: "search",
  ariaLabel: name,
  placeholder: name,
  maxLength: 200,
});
const results = Object.assign(document.createElement("div"), { className: "found", ariaLive: "polite" });
const dialog = Object.assign(document.createElement("dialog"), { id: "search", ariaLabel: name });
dialog.append(field, results);

/** @type {AbortController | undefined} */
let latest;
/** What the results are for. @type {string | undefined} */
let answered;

/** @returns {HTMLElement[]} */
function choices() {
  return [...results.querySelectorAll("a, button")];
}

/** @param {string} typed @param {AbortSignal} signal */
async function load(typed, signal) {
  const response = await fetch(`/search?${new URLSearchParams({ q: typed })}`, { signal });
  if (response.redirected) return location.assign(response.url);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const found = response.ok ? page.getElementById("found") : null;
  if (!found) throw new Error(`The search gave ${response.status}`);
  results.replaceChildren(...found.childNodes);
  answered = typed;
}

/** @param {number} pauseMs @returns {Promise<boolean>} whether the results are for what is typed */
async function search(pauseMs) {
  latest?.abort();
  latest = new AbortController();
  const { signal } = latest;
  await new Promise((resume) => setTimeout(resume, pauseMs));
  await load(field.value, signal).catch(() => {
    if (signal.aborted) return;
    answered = undefined;
    results.replaceChildren(
      Object.assign(document.createElement("p"), { textContent: opener.dataset.failed }),
    );
  });
  return !signal.aborted && answered === field.value;
}

/** @param {Event} event */
function open(event) {
  event.preventDefault();
  if (dialog.open) return;
  document.body.append(dialog);
  dialog.showModal();
  field.select();
  search(0);
}

opener.addEventListener("click", open);
field.addEventListener("input", () => search(TYPING_PAUSE_MS));
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
dialog.addEventListener("close", () => dialog.open || dialog.remove());
// Going back would otherwise show the page with the search still open.
addEventListener("pagehide", () => dialog.close());

document.addEventListener("keydown", (event) => {
  const isTyping = /** @type {HTMLElement} */ (event.target).closest("input, textarea, select") !== null;
  const hasControl = event.ctrlKey || event.metaKey;
  // The key's place counts too, so that it also works with a Lao or Russian layout.
  if (hasControl ? event.key === "k" || event.code === "KeyK" : event.key === "/" && !isTyping) open(event);
});

dialog.addEventListener("keydown", async (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing) return;
  if (step) {
    event.preventDefault();
    const stops = [field, ...choices()];
    stops.at((stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step) % stops.length)?.focus();
  } else if (event.key === "Escape") {
    dialog.close();
  } else if (event.key === "Enter" && event.target === field) {
    if (answered === field.value || (await search(0))) choices()[0]?.click();
  }
});
