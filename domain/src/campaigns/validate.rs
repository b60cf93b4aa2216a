//! The rules of a campaign's definition. The one that needs the database, that
//! templates lock at the first cohort, is in `store::campaigns`.

use chrono_tz::Tz;
use unicode_normalization::UnicodeNormalization;

use super::{
    ActionInput, CampaignInput, CampaignType, ChainInput, Day, Definition, EventCampaignType, SMS_ACTION,
    SendWindow, Step,
};
use crate::{
    fault::{Code, Fault, Faults},
    input::Checked,
    named::Named,
    sms::Wording,
    text,
};

impl Checked<CampaignInput> {
    /// The name and the definition, or every fault at once.
    pub fn definition(&self, wording: &Wording, zone: Tz) -> Result<(String, Definition), Vec<Fault>> {
        let (input, faults) = self.with_faults();
        input.to_definition(wording, zone, faults)
    }
}

impl CampaignInput {
    fn to_definition(
        &self,
        wording: &Wording,
        zone: Tz,
        mut faults: Faults,
    ) -> Result<(String, Definition), Vec<Fault>> {
        let event_type = self.event_campaign_type.as_deref();
        let event_type = faults.check(text::optional(event_type, |name| {
            text::choice::<EventCampaignType>(name, "/eventCampaignType")
        }));
        let chains = self.action_chains.as_deref().unwrap_or_default();

        let campaign_type = match event_type {
            Some(Some(EventCampaignType::OnlinePurchaseCustomerCare)) => {
                self.check_cam2(chains, &mut faults);
                Some(CampaignType::FromEvent)
            }
            Some(None) => self.check_ordinary(chains, &mut faults),
            None => None,
        };
        let mut steps: Vec<Step> = actions(chains)
            .filter_map(|(pointer, action)| step(action, &pointer, wording, &mut faults))
            .collect();
        steps.sort_by_key(|step| step.day);

        let send_window =
            self.send_window.as_ref().and_then(|window| SendWindow::from_input(window, &mut faults));

        let send_at = faults
            .check(text::optional(self.send_at.as_deref(), |typed| text::time(typed, zone, "/sendAt")))
            .flatten();
        let definition = campaign_type.map(|campaign_type| Definition {
            campaign_type,
            steps,
            send_window,
            max_recipients_per_day: self.max_recipients_per_day,
            send_at: send_at.filter(|_| campaign_type == CampaignType::OneTime),
            footer: wording.footer.clone(),
            journey: None,
        });
        faults.finish(self.name.clone().zip(definition))
    }

    fn check_cam2(&self, chains: &[ChainInput], faults: &mut Faults) {
        if self.campaign_type.as_deref() != Some(CampaignType::FromEvent.as_str()) {
            faults.push(Code::Cam2TypeNotFromEvent.at("/type"));
        }
        if self.ab_testing == Some(true) {
            faults.push(Code::Cam2AbTestingNotAllowed.at("/abTesting"));
        }
        if chains.len() != 1 {
            faults.push(Code::Cam2ChainCount.at("/actionChains").number("count", chains.len()));
        }
        for (index, chain) in chains.iter().enumerate() {
            check_cam2_chain(chain, &format!("/actionChains/{index}"), faults);
        }
    }

    fn check_ordinary(&self, chains: &[ChainInput], faults: &mut Faults) -> Option<CampaignType> {
        for (pointer, action) in actions(chains) {
            if action.online_purchase_day.is_some() {
                faults.push(Code::OnlinePurchaseDayNotAllowed.at(format!("{pointer}/onlinePurchaseDay")));
            }
        }
        let campaign_type =
            faults.check(text::choice(self.campaign_type.as_deref().unwrap_or_default(), "/type"))?;
        let one_sms = chains.len() == 1 && actions(chains).map(|(_, action)| is_sms(action)).eq([true]);
        if campaign_type == CampaignType::FromEvent {
            faults.push(Code::Required.at("/eventCampaignType"));
        } else if !one_sms || self.ab_testing == Some(true) {
            faults.push(Code::OneTimeShape.at("/actionChains"));
        }
        Some(campaign_type)
    }
}

fn check_cam2_chain(chain: &ChainInput, pointer: &str, faults: &mut Faults) {
    let actions = chain.actions.as_deref().unwrap_or_default();
    if chain.allocation_percent.is_some() {
        faults.push(Code::Cam2AbTestingNotAllowed.at(format!("{pointer}/allocationPercent")));
    }
    if actions.len() != Day::ALL.len() {
        faults.push(Code::Cam2ActionCount.at(format!("{pointer}/actions")).number("count", actions.len()));
    }
    let mut days: Vec<Day> = Vec::new();
    for (index, action) in actions.iter().enumerate() {
        let at = |field: &str| format!("{pointer}/actions/{index}/{field}");
        let typed_day = action.online_purchase_day.as_deref().unwrap_or_default();
        match typed_day.parse() {
            Ok(day) if days.contains(&day) => {
                faults.push(Code::Cam2DayDuplicated.at(at("onlinePurchaseDay")).text("day", day))
            }
            Ok(day) => days.push(day),
            Err(_) => faults.push(Code::Cam2DayUnknown.at(at("onlinePurchaseDay")).text("day", typed_day)),
        }
        if !is_sms(action) {
            faults.push(Code::Cam2ActionNotSms.at(at("type")));
        }
        if action.allocation_percent.is_some() {
            faults.push(Code::Cam2AbTestingNotAllowed.at(at("allocationPercent")));
        }
    }
    for day in Day::ALL.iter().filter(|day| !days.contains(day)) {
        faults.push(Code::Cam2DayMissing.at(format!("{pointer}/actions")).text("day", day));
    }
}

fn is_sms(action: &ActionInput) -> bool {
    action.action_type.as_deref() == Some(SMS_ACTION)
}

/// Every action with its JSON pointer.
fn actions(chains: &[ChainInput]) -> impl Iterator<Item = (String, &ActionInput)> {
    chains.iter().enumerate().flat_map(|(chain_index, chain)| {
        let actions = chain.actions.iter().flatten().enumerate();
        actions.map(move |(index, action)| (format!("/actionChains/{chain_index}/actions/{index}"), action))
    })
}

fn step(action: &ActionInput, pointer: &str, wording: &Wording, faults: &mut Faults) -> Option<Step> {
    if !is_sms(action) {
        return None;
    }
    // Browsers submit CRLF, and a decomposed accent costs a second unit.
    let template: String = action.content().replace("\r\n", "\n").nfc().collect();
    faults.check(
        wording
            .check(&template)
            .map_err(|problem| problem.at(&format!("{pointer}/notificationSmsData/content"))),
    )?;
    Some(Step { day: action.online_purchase_day.as_deref().and_then(|day| day.parse().ok()), template })
}
