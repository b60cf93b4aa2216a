//! Adds a note without leaving the page. It is the model for a rich screen: an island over a typed
//! server function, with a plain form behind it. An island never stands inside a live part, because
//! replacing that part would take away what is typed.

use domain::ids::LeadId;
use leptos::{ev::SubmitEvent, html, prelude::*, server_fn::codec::Json, task::spawn_local};
use serde::{Deserialize, Serialize};

use super::SIGNED_OUT;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct NoteLabels {
    pub note: String,
    pub add: String,
    pub added: String,
    pub not_saved: String,
}

/// Returns why the note is refused, in the reader's language. It is empty if the note is saved.
#[server(prefix = "/fn", endpoint = "add_note", input = Json)]
async fn add_note(lead: LeadId, text: String, once: Option<String>) -> Result<Vec<String>, ServerFnError> {
    use domain::{input::Checked, leads::NoteInput, text::present};

    let call: crate::web::ServerCall = expect_context();
    let note = Checked::new(NoteInput { text: present(Some(&text)) });
    let actor = once.map(|nonce| call.actor_once(&nonce, &text));
    let actor = actor.as_ref().unwrap_or(&call.page.actor);
    call.refusals(store::leads::add_note(&call.page.db, actor, lead, &note).await)
}

/// `typed_html` and `refusals` are those of the plain form, if it was sent and refused.
#[island]
pub fn NoteForm(
    lead: LeadId,
    nonce: String,
    typed_html: String,
    refusals: Vec<String>,
    labels: NoteLabels,
) -> impl IntoView {
    let NoteLabels { note, add, added, not_saved } = labels;
    let area = NodeRef::<html::Textarea>::new();
    let refusals = RwSignal::new(refusals);
    let is_saving = RwSignal::new(false);
    let is_saved = RwSignal::new(false);
    // The same words may be noted again, but not by a second try at the same note.
    let notes_saved = RwSignal::new(0_u32);
    let nonce = StoredValue::new(nonce);
    let once = move || format!("{}.{}", nonce.read_value(), notes_saved.get());
    let form = NodeRef::<html::Form>::new();
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(area) = area.get_untracked().filter(|_| !is_saving.get_untracked()) else { return };
        let not_saved = not_saved.clone();
        is_saving.set(true);
        spawn_local(async move {
            let text = area.value();
            let reply = add_note(lead, text.clone(), Some(untrack(once))).await;
            // The plain form leads to the sign-in, and the server keeps the note meanwhile.
            if reply.as_ref().is_err_and(|error| error.to_string().contains(SIGNED_OUT)) {
                let _leaves_the_page = form.get_untracked().map(|form| form.submit());
            }
            let reasons = reply.unwrap_or_else(|_| vec![not_saved]);
            notes_saved.update(|count| *count += u32::from(reasons.is_empty()));
            // What was typed while the note was on its way is the start of the next one.
            if let Some(rest) = area.value().strip_prefix(&text).filter(|_| reasons.is_empty()) {
                area.set_value(rest);
            }
            is_saved.set(reasons.is_empty());
            refusals.set(reasons);
            is_saving.set(false);
        });
    };
    view! {
        <form class="card note-form" method="post" action=format!("/leads/{lead}/notes") on:submit=save node_ref=form>
            <input type="hidden" name="once" value=once />
            <div class="field">
                <label for="field-text">{note}</label>
                <textarea
                    id="field-text"
                    name="text"
                    rows="1"
                    node_ref=area
                    aria-describedby="field-text-notes"
                    aria-invalid=move || (!refusals.read().is_empty()).then_some("true")
                    inner_html=typed_html
                />
                <div id="field-text-notes" class="notes" aria-live="polite">
                    <ul class="faults" hidden=move || refusals.read().is_empty()>
                        {move || {
                            refusals
                                .get()
                                .into_iter()
                                .map(|reason| view! { <li>{reason}</li> })
                                .collect_view()
                        }}
                    </ul>
                    <p class="hint" hidden=move || !is_saved.get()>
                        {added}
                    </p>
                </div>
            </div>
            <button>{add}</button>
        </form>
    }
}
