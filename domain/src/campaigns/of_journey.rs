//! A journey as the campaign that holds it, and back.

use super::{CampaignType, Definition, SendWindow};
use crate::{
    fault::Fault,
    input::Checked,
    journeys::{Journey, JourneyInput, Surroundings},
};

impl Checked<JourneyInput> {
    /// The name and the definition, or every fault at once.
    pub fn definition(&self, around: &Surroundings) -> Result<(String, Definition), Vec<Fault>> {
        let (input, mut faults) = self.with_faults();
        let journey = input.journey(around, &mut faults);
        let definition = Definition {
            campaign_type: CampaignType::FromEvent,
            steps: Vec::new(),
            send_window: input
                .send_window
                .as_ref()
                .and_then(|window| SendWindow::from_input(window, &mut faults)),
            max_recipients_per_day: input.max_recipients_per_day,
            send_at: None,
            footer: around.wording.footer.clone(),
            journey,
        };
        faults.finish(input.name.clone().map(|name| (name, definition)))
    }
}

impl Journey {
    /// The input that would produce this journey. `definition` is the one that holds it.
    pub fn to_input(&self, name: &str, definition: &Definition) -> serde_json::Result<JourneyInput> {
        Ok(JourneyInput {
            name: Some(name.to_owned()),
            send_window: definition.send_window.map(SendWindow::to_input),
            max_recipients_per_day: definition.max_recipients_per_day,
            ..serde_json::from_value(serde_json::to_value(self)?)?
        })
    }
}
