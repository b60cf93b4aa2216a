// Sends the public form without leaving the page, so that a lost reply leaves it as typed, with its key.
document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const button = form.querySelector("button");
  button.disabled = true;
  try {
    const body = new URLSearchParams(new FormData(form));
    const reply = await fetch(location.href, { method: "POST", body, signal: AbortSignal.timeout(30_000) });
    const main = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main");
    if (reply.status >= 500 || !main) throw new Error("no usable reply");
    document.querySelector("main").replaceWith(main);
    // A reload now shows this confirmation again, and not a new form that the browser fills in as before.
    if (main.querySelector("[role=status]")) history.replaceState({ confirmation: main.outerHTML }, "");
    main.querySelector("[aria-invalid], [role=status]")?.focus();
  } catch {
    document.getElementById("no-reply").hidden = false;
    button.disabled = false;
  }
});

if (history.state?.confirmation) document.querySelector("main").outerHTML = history.state.confirmation;
