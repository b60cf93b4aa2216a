// The server never writes a secret into a page. So a form with `data-keeps-secrets` is sent without leaving the
// page, and what was typed stays in it through a test or a refusal.

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
async function send(form, button) {
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form, button)));
  const response = await fetch(form.getAttribute("action") ?? "", { method: "POST", body });
  if (response.redirected) return location.assign(response.url);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const renewed = /** @type {HTMLElement} */ (page.getElementById("main"));
  for (const field of renewed.querySelectorAll('[type="password"], [name="settings/url"]')) {
    field.value = form.elements.namedItem(field.name)?.value ?? "";
  }
  if (form.querySelector("details[open]")) renewed.querySelector("details")?.setAttribute("open", "");
  document.getElementById("main")?.replaceChildren(...renewed.childNodes);
  const news = document.querySelector('#test-outcome, [aria-invalid="true"]');
  if (news instanceof HTMLElement) news.focus();
  else scrollTo(0, 0);
}

/** @param {() => void} notSent */
export function keepSecrets(notSent) {
  document.addEventListener("submit", async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!("keepsSecrets" in form.dataset)) return;
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    await send(form, event.submitter).catch(notSent);
    form.ariaBusy = "false";
  });
}
