// Wakes each island that the server rendered. It is a file so that the pages need no inline script.
import * as bundle from "./app.js";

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
