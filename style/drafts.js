// Keeps what is typed in a form with `data-draft` for as long as the tab lives, because a phone may load
// the page again after a call.

/** A form's key starts with its user's id, so that the tab's next user is not shown the draft.
 * @param {HTMLTextAreaElement} field */
function keyOf(field) {
  return `draft ${field.form?.elements.once.value.split(".")[0]} ${field.id}`;
}

export function restoreDrafts() {
  for (const field of document.querySelectorAll("form[data-draft] textarea")) {
    const draft = sessionStorage.getItem(keyOf(field));
    if (!draft) continue;
    field.value = draft;
    field.closest("details")?.setAttribute("open", "");
  }
}

/** @param {HTMLFormElement} form */
export function forgetDrafts(form) {
  if (form.getAttribute("action") === "/sign-out") sessionStorage.clear();
  for (const field of form.querySelectorAll("[data-draft] textarea")) sessionStorage.removeItem(keyOf(field));
}

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLTextAreaElement && target.closest("form[data-draft]")) {
    sessionStorage.setItem(keyOf(target), target.value);
  }
});
