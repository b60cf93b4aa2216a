// Wakes each island that the server rendered. It is a file so that the pages need no inline script.
import * as bundle from "./app.js";

function closeQuestion(question, event) {
  if (!question) return;
  event.preventDefault();
  question.open = false;
  question.querySelector("summary").focus();
}

// Without JavaScript this link loads the page again, which closes the question too.
document.addEventListener("click", (event) => {
  closeQuestion(event.target.closest("[data-cancels]")?.closest("details"), event);
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeQuestion(document.querySelector(".confirm[open]"), event);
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
