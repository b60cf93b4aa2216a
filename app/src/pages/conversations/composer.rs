//! A thread with the form below it. `send` takes the form.

use domain::{
    conversations::{Thread, fill_saved_reply},
    listings::Property,
    sms::with_plain_punctuation,
};
use leptos::prelude::*;
use store::{
    Actor, Paging,
    leads::Card,
    listings::{self, ListingFilter},
    matches,
    saved_replies::{self, SavedReply},
};

use super::{MessageForm, address, readable};
use crate::{
    i18n::reader,
    islands::SmsPreview,
    live::LivePart,
    pages::{Live, campaigns::preview_labels},
    ui::{Checkbox, HiddenField, Icon, Input, Once, TextArea},
    web::{Page, Reply},
};

pub const FORM_ID: &str = "composer";
const LISTINGS_OFFERED: i64 = 6;

pub struct Conversation {
    thread: Thread,
    messages: Live,
    saved_replies: Vec<SavedReply>,
    listings: Vec<Property>,
    number: Option<String>,
    name: Option<String>,
    /// Where the lead's timeline stands.
    seen: Option<i64>,
}

impl Conversation {
    pub async fn load(page: &Page, thread: Thread, number: Option<&str>, card: Option<&Card>) -> Reply<Self> {
        let (db, actor) = (&page.db, &page.actor);
        let mut offered = Vec::new();
        if let Some(card) = card.filter(|card| card.lead.phone.is_some()) {
            let some = Paging::first(LISTINGS_OFFERED);
            offered.extend(
                matches::for_lead(db, actor, card.lead.id, &some)
                    .await?
                    .into_iter()
                    .map(|(listing, _)| listing),
            );
            if offered.is_empty() {
                offered = listings::list(db, actor, &ListingFilter { q: None, available: Some(true) }, &some)
                    .await?
                    .items;
            }
        }
        Ok(Self {
            thread,
            messages: Live::load(page, LivePart::Thread(thread)).await?,
            saved_replies: saved_replies::list(db, actor).await?,
            listings: offered,
            number: number.map(String::from),
            name: card.map(|card| card.lead.name.clone()),
            seen: card.map(|card| card.seq),
        })
    }

    /// Where to link to for writing: the text field, which the browser unfolds and focuses, or else what forbids it.
    pub fn anchor(&self) -> String {
        let is_forbidden = self.messages.fragment.html.contains("<p class=\"obstacle");
        if is_forbidden { "#messages".into() } else { format!("#{}", self.field_id()) }
    }

    fn field_id(&self) -> String {
        format!("message-{}", address(self.thread).rsplit('/').next().unwrap_or_default())
    }

    /// `typed` is a form that was refused, or that asked for an insertion.
    pub fn view(self, actor: &Actor, typed: Option<MessageForm>) -> AnyView {
        let has_begun = self.messages.fragment.html.contains("id=\"thread\"");
        let is_open = typed.is_some() || has_begun;
        let is_typed = typed.is_some();
        let form = self.form(actor, typed.unwrap_or_else(MessageForm::blank));
        view! {
            <section id="messages" class="card stack conversation" aria-label=t!("messages")>
                {self.messages.view()}
                <details class="writing" class:typed=is_typed open=is_open>
                    <summary class="button"><Icon name="chat" /> {t!("message-write")}</summary>
                    {form}
                </details>
            </section>
        }
        .into_any()
    }

    fn form(&self, actor: &Actor, typed: MessageForm) -> AnyView {
        let text = typed.message.unwrap_or_default();
        let is_for_later = typed.send_at.is_some();
        let field = self.field_id();
        let time_field = format!("{field}-at");
        let fill = |text: &str| fill_saved_reply(text, self.name.as_deref(), &actor.name, &actor.tenant.name);
        let saved =
            self.saved_replies.iter().map(|saved| insertion(saved.name.clone(), fill(&saved.text), "note"));
        let listings =
            self.listings.iter().map(|listing| insertion(listing.title.clone(), offer(listing), "home"));
        view! {
            <form id=FORM_ID class="stack" method="post" action=format!("{}/messages", address(self.thread)) data-in-place="live-thread" data-draft="">
                <TextArea name="message" id=field.clone() rows=2 label=self.number.as_deref().map_or_else(|| t!("message-text"), |number| t!("message-to", number = readable(number))) value=text.clone() />
                <div class="count"><SmsPreview tracking=None input=Some(field) template=text wording=None labels=preview_labels(&actor.tenant) /></div>
                // Enter presses the first button, which must be this one.
                <div class="work">
                    <button class="primary" data-now=t!("message-send") data-later=t!("message-schedule")>{t!("message-send")}</button>
                    <details class="unfolds later" open=is_for_later>
                        <summary class="button">{t!("message-later")}</summary>
                        <div class="row">
                            <Input name="sendAt" id=time_field kind="datetime-local" label=t!("message-send-at") value=typed.send_at />
                            <Checkbox name="unlessReplied" label=t!("message-unless-replied") checked=typed.unless_replied />
                        </div>
                    </details>
                </div>
                <div class="tags insertions" role="group" aria-label=t!("message-insert")>
                    <span class="muted">{t!("message-insert")}</span>
                    {saved.collect_view()}
                    {listings.collect_view()}
                    <a href="/saved-replies">{t!("saved-replies-edit")}</a>
                </div>
                <HiddenField name="to" value=self.number.clone() />
                <HiddenField name="seen" value=self.seen />
                <input type="hidden" name="warnedOf" value=typed.warned_of.unwrap_or_default() data-follows-conflict="" />
                <Once />
            </form>
        }
        .into_any()
    }
}

/// Without JavaScript the form comes back with the text added, and nothing is sent.
fn insertion(name: String, text: String, drawing: &'static str) -> AnyView {
    view! { <button class="small" name="insert" value=text.clone() title=text><Icon name=drawing /> {name}</button> }.into_any()
}

/// A typographic space would more than double the parts.
fn offer(listing: &Property) -> String {
    let price = listing.price.map(|price| reader().money(price, listing.currency.as_deref()));
    let facts: Vec<String> = [Some(listing.title.clone()), price].into_iter().flatten().collect();
    let words = [Some(with_plain_punctuation(&facts.join(", "))), listing.url.clone()];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
