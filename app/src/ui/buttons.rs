//! Buttons that change something. None needs JavaScript.

use leptos::prelude::*;

use super::{Input, Once};
use crate::web::Visitor;

#[component]
pub fn PostButton(
    #[prop(into)] action: String,
    text: String,
    #[prop(optional)] class: &'static str,
) -> AnyView {
    view! {
        <form method="post" action=action>
            <Once />
            <button class=class>{text}</button>
        </form>
    }
    .into_any()
}

/// A button that unfolds into a question and a second button.
#[component]
pub fn Confirm<V: IntoView + 'static>(
    #[prop(into)] action: String,
    text: String,
    question: V,
    answer: String,
) -> AnyView {
    unfolding(action, text, question.into_any(), answer, false)
}

/// As [`Confirm`], with a field `reason`. After a refusal it is unfolded, with what was `typed`.
#[component]
pub fn AskReason<V: IntoView + 'static>(
    #[prop(into)] action: String,
    text: String,
    warning: V,
    label: String,
    typed: Option<String>,
    answer: String,
) -> AnyView {
    let open = typed.is_some();
    let question = view! {
        {warning}
        <Input name="reason" label=label value=typed required=true />
    };
    unfolding(action, text, question.into_any(), answer, open)
}

/// The question before a step that cannot be undone for so many recipients.
#[component]
pub fn Affecting(question: String, people: i64) -> AnyView {
    view! {
        <p>{question}</p>
        <p class="strong">{t!("affects-people", count = people)}</p>
    }
    .into_any()
}

fn unfolding(action: String, text: String, question: AnyView, answer: String, open: bool) -> AnyView {
    let id = format!("confirm{}", action.replace(|c: char| !c.is_ascii_alphanumeric(), "-"));
    let back = expect_context::<Visitor>().back;
    view! {
        <details class="confirm" name="confirm" id=id open=open>
            <summary class="button">{text}</summary>
            <form method="post" action=action>
                <div class="question">{question}</div>
                <Once />
                <div class="actions">
                    <button class="primary">{answer}</button>
                    <a class="button quiet" href=back data-cancels="">
                        {t!("action-cancel")}
                    </a>
                </div>
            </form>
        </details>
    }
    .into_any()
}
