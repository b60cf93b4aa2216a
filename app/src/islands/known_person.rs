//! Says, while a lead is typed, that the person is already known.

use domain::ids::LeadId;
use leptos::{ev, prelude::*, server_fn::codec::Json, task::spawn_local, wasm_bindgen::JsCast};
use serde::{Deserialize, Serialize};
use web_sys::HtmlInputElement;

const FIELDS: [&str; 5] =
    ["field-name", "field-phone", "field-email", "field-investorUserId", "field-visitorId"];

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Acquaintances {
    pub people: Vec<Acquaintance>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Acquaintance {
    /// Absent for a colleague's client.
    pub lead: Option<(LeadId, String)>,
    /// What they have in common, and whose client it is.
    pub text: String,
}

impl Acquaintances {
    /// The form sends it back, to show of whom its sender was told.
    pub fn tag(&self) -> String {
        let each = self
            .people
            .iter()
            .map(|person| person.lead.as_ref().map_or("-".to_owned(), |(id, _)| id.to_string()));
        each.collect::<Vec<_>>().join(" ")
    }
}

#[cfg(feature = "ssr")]
pub(crate) fn acquaintances(
    language: crate::i18n::Language,
    found: Vec<store::leads::Duplicate>,
) -> Acquaintances {
    let described = found.into_iter().map(|known| {
        let whose = match known.agent_name {
            Some(agent) => language.text("known-client-of", &[("agent", agent.into())]),
            None => language.text("lead-unassigned", &[]),
        };
        let expired = (!known.is_active).then(|| language.text("lead-expired", &[]));
        let barred = known.do_not_contact.then(|| language.text("request-do-not-contact", &[]));
        let parts: Vec<String> =
            [language.label(known.reason), whose].into_iter().chain(expired).chain(barred).collect();
        Acquaintance { lead: known.id.zip(known.name), text: parts.join(" · ") }
    });
    Acquaintances { people: described.collect() }
}

/// `typed` has the values of [`FIELDS`].
#[server(prefix = "/fn", endpoint = "already_known", input = Json)]
async fn already_known(
    typed: [Option<String>; 5],
    except: Option<LeadId>,
) -> Result<Acquaintances, ServerFnError> {
    let call: crate::web::ServerCall = expect_context();
    let [name, phone, email, investor_user_id, visitor_id] = typed;
    let visitor_id = domain::text::present(visitor_id.as_deref());
    let input =
        domain::leads::LeadInput { name, phone, email, investor_user_id, visitor_id, ..Default::default() };
    let found = store::leads::already_known(&call.page.db, &call.page.actor, &input, except).await;
    Ok(acquaintances(call.page.visitor.reader.language, call.reply(found.map_err(Into::into))?))
}

#[island]
pub fn KnownPerson(except: Option<LeadId>, known: Acquaintances, title: String) -> impl IntoView {
    let known = RwSignal::new(known);
    let questions_asked = StoredValue::new(0_u32);
    let ask = move || {
        let value =
            |id: &str| Some(document().get_element_by_id(id)?.dyn_into::<HtmlInputElement>().ok()?.value());
        let typed = FIELDS.map(value);
        let question = questions_asked.get_value() + 1;
        questions_asked.set_value(question);
        spawn_local(async move {
            // Saving asks again, so a lost answer costs nothing.
            if let Ok(answer) = already_known(typed, except).await
                && questions_asked.get_value() == question
            {
                known.set(answer);
            }
        });
    };
    Effect::new(move || {
        let _for_the_life_of_the_page = window_event_listener(ev::input, move |_| {
            let typed_so_far = questions_asked.get_value() + 1;
            questions_asked.set_value(typed_so_far);
            let ask_if_paused =
                move || (questions_asked.get_value() == typed_so_far).then(ask).unwrap_or_default();
            set_timeout(ask_if_paused, std::time::Duration::from_millis(400));
        });
    });
    let person = |Acquaintance { lead, text }| {
        let link = lead.map(|(id, name)| view! { <a href=format!("/leads/{id}")>{name}</a> ": " });
        view! { <li>{link} {text}</li> }
    };
    view! {
        <div aria-live="polite">
            <div class="notice known" data-tone="warn">
                <input type="hidden" name="toldOf" value=move || known.read().tag() />
                <p class="strong">{title}</p>
                <ul>{move || known.get().people.into_iter().map(person).collect_view()}</ul>
            </div>
        </div>
    }
}
