// Wakes each island that the server rendered. It is a file so that the pages need no inline script.
const islands = document.querySelectorAll("leptos-island");

async function loadBundle() {
  const bundle = await import("./app.js");
  await bundle.default({ module_or_path: new URL("app_bg.wasm", import.meta.url) });
  return bundle;
}

// A page without islands loads no bundle. One that cannot have it keeps its plain forms.
const bundle = islands.length > 0 && (await loadBundle().catch(() => null));
if (bundle) {
  bundle.hydrate();
  for (const island of islands) await bundle[island.dataset.component](island);
}
document.documentElement.dataset.hydrated = "";
