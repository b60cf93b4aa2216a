//! The requests that Leadline makes of an SMSC, and what its statuses mean.

use std::time::Duration;

use domain::sms::{Encoding, Outgoing, Submission, takes_replies};
use rusmpp::{
    CommandStatus,
    pdus::{BindTransceiver, SubmitSm},
    types::{EmptyOrFullCOctetString, OctetString},
    values::{DataCoding, EsmClass, InterfaceVersion, Npi, RegisteredDelivery, Ton},
};
use secrecy::ExposeSecret;

use crate::sms::{Answer, SmsSettings, parts, settings::DefaultAlphabet};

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
pub fn submits(message: &Outgoing, settings: &SmsSettings) -> Option<Vec<SubmitSm>> {
    let alphabet = settings.default_alphabet;
    let encoding = encoding_for(&message.text, alphabet);
    let parts = parts::with_headers(message, encoding)?;
    let from = settings.sender.as_deref().unwrap_or_default().trim_start_matches('+');
    let encode = |part: &str| match (encoding, alphabet) {
        (Encoding::Gsm7, DefaultAlphabet::Latin1 | DefaultAlphabet::Ascii) => {
            encoding_rs::mem::encode_latin1_lossy(part).into_owned()
        }
        _ => encoding.encode(part),
    };
    let (ton, npi) = match from.len() {
        _ if !takes_replies(from) => (Ton::Alphanumeric, Npi::Unknown),
        ..=MAX_SHORT_CODE_DIGITS => (Ton::NetworkSpecific, Npi::Unknown),
        _ => (Ton::International, Npi::Isdn),
    };
    let submits = parts.into_iter().map(|(header, part)| {
        let submit = SubmitSm::builder()
            .source_addr_ton(settings.source_ton.map_or(ton, Ton::from))
            .source_addr_npi(settings.source_npi.map_or(npi, Npi::from))
            .source_addr(from.parse().ok()?)
            .dest_addr_ton(settings.destination_ton.map_or(Ton::International, Ton::from))
            .dest_addr_npi(settings.destination_npi.map_or(Npi::Isdn, Npi::from))
            .validity_period(relative_time(message.validity())?)
            .destination_addr(message.isdn.digits().parse().ok()?)
            .esm_class(EsmClass::from(if header.is_empty() { 0 } else { HAS_HEADER }))
            .registered_delivery(RegisteredDelivery::from(FINAL_RECEIPT))
            .data_coding(if encoding == Encoding::Gsm7 { DataCoding::McSpecific } else { DataCoding::Ucs2 })
            .short_message(OctetString::from_vec([header, encode(part)].concat()).ok()?);
        Some(submit.build())
    });
    submits.collect()
}

/// UCS-2 also for a GSM-7 text that the SMSC's default alphabet cannot spell.
fn encoding_for(text: &str, alphabet: DefaultAlphabet) -> Encoding {
    match alphabet {
        DefaultAlphabet::Latin1 if !encoding_rs::mem::is_str_latin1(text) => Encoding::Ucs2,
        DefaultAlphabet::Ascii if !text.is_ascii() => Encoding::Ucs2,
        _ => Encoding::of(text),
    }
}

/// As `YYMMDDhhmmss000R`, which needs no agreement on the clock. A time of zero would mean the SMSC's own.
fn relative_time(from_now: Duration) -> Option<EmptyOrFullCOctetString<17>> {
    let seconds = from_now.as_secs().max(1);
    let [days, hours, minutes] = [seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60];
    format!("0000{days:02}{hours:02}{minutes:02}{:02}000R", seconds % 60).parse().ok()
}

/// For an error. Vendors have their own statuses for an empty balance, which only a streak reveals.
pub fn refusal(status: CommandStatus) -> Answer {
    use CommandStatus::*;
    let submission = match status {
        EsmeRthrottled | EsmeRmsgqful | EsmeRsyserr | EsmeRinvbndsts | EsmeRxTAppn => Submission::Retryable,
        EsmeRinvsrcadr | EsmeRinvsrcton | EsmeRinvsrcnpi | EsmeRinvdstton | EsmeRinvdstnpi
        | EsmeRinvpaswd | EsmeRinvsysid | EsmeRinvexpiry => Submission::AccountRefused,
        EsmeRinvdstadr => Submission::NumberRefused,
        _ => Submission::Refused,
    };
    Answer::new(submission, format!("0x{:02X}", u32::from(status)))
}
