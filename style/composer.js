// What the form for a message needs beside being sent in place.

/** The count and the draft follow an `input` event.
 * @param {HTMLTextAreaElement} field */
function announce(field) {
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLFormElement} form */
function nameButton(form) {
  const button = /** @type {HTMLElement} */ (form.querySelector("[data-later]"));
  button.textContent = form.elements.sendAt.value ? button.dataset.later : button.dataset.now;
}

/** A draft may have been sent after all, if its answer was never seen. */
export function dropDraftThatWasSent() {
  const form = document.forms.namedItem("composer");
  if (!form) return;
  const draft = form.elements.message.value.trim();
  if (draft && draft === document.querySelector("#thread .bubble.own")?.textContent) {
    for (const field of [form.elements.message, form.elements.sendAt]) {
      field.value = field.defaultValue;
      announce(field);
    }
  }
  nameButton(form);
}

/** Makes it ready for the next message, with the key of the page that was sent in answer.
 * @param {HTMLFormElement} form @param {Document} page @param {string} sent */
export function startAgain(form, page, sent) {
  const typed = form.elements.message.value;
  const fresh = /** @type {HTMLFormElement} */ (page.getElementById(form.id));
  // A text is a contact, which changes the lead's reasons.
  const work = page.getElementById("work");
  if (work) document.querySelector("#work:not(:has(details[open]))")?.replaceWith(work);
  // Someone quick has typed on while it was on its way.
  form.elements.message.value = typed.startsWith(sent) ? typed.slice(sent.length).trimStart() : typed;
  for (const name of ["sendAt", "warnedOf", "once"]) form.elements[name].value = fresh.elements[name].value;
  for (const faults of form.querySelectorAll(".faults")) faults.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  form.querySelector("details")?.removeAttribute("open");
  announce(form.elements.message);
  form.elements.message.focus();
}

document.addEventListener("click", (event) => {
  const button = /** @type {HTMLElement} */ (event.target).closest('button[name="insert"]');
  if (!(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const field = button.form?.elements.message;
  const gap = /\S$/.test(field.value.slice(0, field.selectionStart)) ? " " : "";
  field.setRangeText(gap + button.value, field.selectionStart, field.selectionEnd, "end");
  announce(field);
  field.focus();
});

document.addEventListener("input", ({ target }) => {
  if (target.form?.id === "composer") nameButton(target.form);
});

// A time that is set stays in sight.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof HTMLDetailsElement && target.matches(".later"))
      target.open ||= target.querySelector("input").value !== "";
  },
  { capture: true },
);
