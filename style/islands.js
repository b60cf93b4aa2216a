// Wakes each island that the server rendered. It is a file so that the pages need no inline script.
import * as bundle from "./app.js";

// Without JavaScript this link loads the page again, which closes the question too.
document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-cancels]")?.closest("details");
  if (!question) return;
  event.preventDefault();
  question.open = false;
  question.querySelector("summary").focus();
});

const islands = document.querySelectorAll("leptos-island");
if (islands.length > 0) {
  await bundle.default({ module_or_path: new URL("app_bg.wasm", import.meta.url) });
  bundle.hydrate();
  for (const island of islands) {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: the page names its islands
    await bundle[island.dataset.component](island);
  }
}
document.documentElement.dataset.hydrated = "";
