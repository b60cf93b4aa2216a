//! The requests that Leadline makes of an SMSC, and what its statuses mean.

use domain::sms::Outgoing;
use domain::sms::{Encoding, Submission, takes_replies};
use rusmpp::{
    CommandStatus,
    pdus::{BindTransceiver, SubmitSm},
    types::OctetString,
    values::{DataCoding, EsmClass, InterfaceVersion, Npi, RegisteredDelivery, Ton},
};
use secrecy::ExposeSecret;

use crate::sms::{SmsSettings, parts};

/// In `esm_class`: the text starts with a header.
pub const HAS_HEADER: u8 = 0x40;
const FINAL_RECEIPT: u8 = 0x01;
/// Longer numbers have a country code.
const MAX_SHORT_CODE_DIGITS: usize = 8;

/// Or the key that SMPP cannot carry, with its longest length.
pub fn bind(settings: &SmsSettings) -> Result<BindTransceiver, (&'static str, usize)> {
    let password = settings.password.as_ref().map_or("", |password| password.expose_secret());
    Ok(BindTransceiver::builder()
        .system_id(settings.system_id.as_deref().unwrap_or_default().parse().map_err(|_| ("system_id", 15))?)
        .password(password.parse().map_err(|_| ("password", 8))?)
        .system_type(
            settings.system_type.as_deref().unwrap_or_default().parse().map_err(|_| ("system_type", 12))?,
        )
        .interface_version(InterfaceVersion::Smpp3_4)
        .build())
}

pub fn check_smpp(settings: &SmsSettings, sender: &str) -> Result<(), (&'static str, usize)> {
    let longest = if takes_replies(sender) { 20 } else { 11 };
    bind(settings).and_then(|_| {
        if sender.is_ascii() && sender.len() <= longest { Ok(()) } else { Err(("sender", longest)) }
    })
}

/// One for each part.
pub fn submits(message: &Outgoing, from: &str) -> Option<Vec<SubmitSm>> {
    let encoding = Encoding::of(&message.text);
    let parts = parts::with_headers(message)?;
    let from = from.trim_start_matches('+');
    let (ton, npi) = match from.len() {
        _ if !takes_replies(from) => (Ton::Alphanumeric, Npi::Unknown),
        ..=MAX_SHORT_CODE_DIGITS => (Ton::NetworkSpecific, Npi::Unknown),
        _ => (Ton::International, Npi::Isdn),
    };
    let submits = parts.into_iter().map(|(header, part)| {
        let submit = SubmitSm::builder()
            .source_addr_ton(ton)
            .source_addr_npi(npi)
            .source_addr(from.parse().ok()?)
            .dest_addr_ton(Ton::International)
            .dest_addr_npi(Npi::Isdn)
            .destination_addr(message.isdn.digits().parse().ok()?)
            .esm_class(EsmClass::from(if header.is_empty() { 0 } else { HAS_HEADER }))
            .registered_delivery(RegisteredDelivery::from(FINAL_RECEIPT))
            .data_coding(if encoding == Encoding::Gsm7 { DataCoding::McSpecific } else { DataCoding::Ucs2 })
            .short_message(OctetString::from_vec([header, encoding.encode(part)].concat()).ok()?);
        Some(submit.build())
    });
    submits.collect()
}

/// For an error. Whatever is about the SMSC or the bind would fail every recipient alike, so the run waits instead.
pub fn refusal(status: CommandStatus) -> Submission {
    use CommandStatus::*;
    match status {
        EsmeRthrottled | EsmeRmsgqful | EsmeRsyserr | EsmeRinvbndsts | EsmeRxTAppn | EsmeRinvsrcadr
        | EsmeRinvsrcton | EsmeRinvsrcnpi => Submission::Retryable,
        _ => Submission::Refused,
    }
}
