//! Buttons that change something. None needs JavaScript.

use leptos::prelude::*;

use super::Input;

pub fn post_button(action: String, text: String, class: &'static str) -> AnyView {
    view! {
        <form method="post" action=action>
            <button class=class>{text}</button>
        </form>
    }
    .into_any()
}

/// A button that unfolds into a question and a second button.
pub fn confirm(action: String, text: String, question: impl IntoView + 'static, answer: String) -> AnyView {
    unfolding(action, text, question.into_any(), answer, false)
}

/// As [`confirm`], with a field `reason`. After a refusal it is unfolded, with what was `typed`.
pub fn ask_reason(
    action: String,
    text: String,
    warning: impl IntoView + 'static,
    (label, typed): (String, Option<String>),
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
pub fn affecting(question: String, people: i64) -> AnyView {
    view! {
        <p>{question}</p>
        <p class="strong">{t!("affects-people", count = people)}</p>
    }
    .into_any()
}

fn unfolding(action: String, text: String, question: AnyView, answer: String, open: bool) -> AnyView {
    let id = format!("confirm{}", action.replace(|c: char| !c.is_ascii_alphanumeric(), "-"));
    view! {
        <details class="confirm" id=id open=open>
            <summary class="button">{text}</summary>
            <form method="post" action=action>
                <div class="question">{question}</div>
                <button class="primary">{answer}</button>
            </form>
        </details>
    }
    .into_any()
}
