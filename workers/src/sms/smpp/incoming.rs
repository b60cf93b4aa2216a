//! Receipts and replies from the SMSC. Each is acknowledged only once it is stored.

use std::time::Duration;

use domain::sms::{Encoding, Receipt, gateway_id, receipt_field};
use rusmpp::{
    Command, CommandStatus, Pdu,
    pdus::{DataSm, DataSmResp, DeliverSm, DeliverSmResp},
    tlvs::{Tlv, TlvValue},
    values::DataCoding,
};
use store::{
    conversations::{
        self, Inbound, Repeats,
        parts::{self, Part},
    },
    sms::receipts,
};
use tokio::{sync::mpsc, time::MissedTickBehavior};
use uuid::Uuid;

use super::{pdus::HAS_HEADER, session::RESPONSE_TIMEOUT};
use crate::sms::{Gateway, SmsSettings, settings::DefaultAlphabet};

const BATCH: usize = 1000;
/// While receipts pour in, they gather for this long between two commits. It is short, because an SMSC sends only so
/// many before it waits for their acknowledgements.
const GATHER: Duration = Duration::from_millis(5);
/// The bits of `esm_class` that mark a report of any kind.
const REPORT: u8 = 0x3c;
/// The header elements that number a part, with a reference of 8 and of 16 bits.
const NARROW_CONCATENATION: u8 = 0x00;
const WIDE_CONCATENATION: u8 = 0x08;

/// What `deliver_sm` and `data_sm` have in common.
pub struct Delivered {
    sequence: u32,
    response: Pdu,
    from: String,
    class: u8,
    coding: DataCoding,
    short_message: Vec<u8>,
    tlvs: Vec<Tlv>,
}

impl Delivered {
    pub fn from_deliver_sm(sequence: u32, pdu: &DeliverSm) -> Self {
        Self {
            sequence,
            response: DeliverSmResp::default().into(),
            from: pdu.source_addr.to_string(),
            class: pdu.esm_class.into(),
            coding: pdu.data_coding,
            short_message: pdu.short_message().to_vec(),
            tlvs: pdu.tlvs().to_vec(),
        }
    }

    /// A temporary error makes the SMSC offer it again.
    fn answer(self, is_stored: bool) -> Command {
        Command::new(
            if is_stored { CommandStatus::EsmeRok } else { CommandStatus::EsmeRxTAppn },
            self.sequence,
            self.response,
        )
    }

    pub fn from_data_sm(sequence: u32, pdu: &DataSm) -> Self {
        Self {
            sequence,
            response: DataSmResp::default().into(),
            from: pdu.source_addr.to_string(),
            class: pdu.esm_class.into(),
            coding: pdu.data_coding,
            short_message: Vec::new(),
            tlvs: pdu.tlvs().to_vec(),
        }
    }
}

enum Incoming {
    Receipt(Receipt),
    Reply(String),
    Part(Part),
    Other,
}

/// Until the session ends.
pub async fn store(
    gateway: &Gateway,
    mut delivered: mpsc::UnboundedReceiver<Delivered>,
    answers: mpsc::UnboundedSender<Command>,
) {
    // A session that lives so much longer has had an answer to something that it sent after an acknowledgement.
    let proof_of_life = gateway.settings.keepalive() + 2 * RESPONSE_TIMEOUT;
    let mut checks = tokio::time::interval(RESPONSE_TIMEOUT);
    checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut session = Uuid::new_v4();
    let mut has_unconfirmed = false;
    let mut batch = Vec::new();
    loop {
        tokio::select! {
            count = delivered.recv_many(&mut batch, BATCH) => if count == 0 { return },
            _ = checks.tick(), if has_unconfirmed => {
                has_unconfirmed = conversations::confirm_session(&gateway.db, session, proof_of_life.as_secs_f64()).await.unwrap_or(true);
                continue;
            }
        }
        let mut reports = Vec::new();
        let mut found = Vec::new();
        for pdu in batch.drain(..) {
            let stored = match read(&pdu, &gateway.settings) {
                Incoming::Receipt(receipt) => {
                    found.push(receipt);
                    reports.push(pdu);
                    continue;
                }
                Incoming::Reply(text) => {
                    has_unconfirmed = true;
                    let inbound = Inbound {
                        from: &pdu.from,
                        text: &text,
                        repeats: Repeats::InAnotherSessionThan(session),
                        ..Inbound::default()
                    };
                    conversations::receive(&gateway.db, &gateway.tenant, &inbound).await
                }
                Incoming::Part(part) => parts::receive(&gateway.db, &gateway.tenant, &pdu.from, &part).await,
                Incoming::Other => Ok(()),
            };
            // It may have been stored all the same, and its next offer must then count as a repeat.
            if stored.is_err() {
                session = Uuid::new_v4();
            }
            let _session_may_be_gone = answers.send(pdu.answer(stored.is_ok()));
        }
        let is_stored = found.is_empty() || receipts::add(&gateway.db, gateway.id, &found).await.is_ok();
        for pdu in reports {
            let _session_may_be_gone = answers.send(pdu.answer(is_stored));
        }
        if found.len() > 1 {
            tokio::time::sleep(GATHER).await;
        }
    }
}

fn read(pdu: &Delivered, settings: &SmsSettings) -> Incoming {
    let mut bytes: &[u8] = &pdu.short_message;
    let mut id: Option<&str> = None;
    let mut state: Option<u8> = None;
    let mut numbering = Numbering::default();
    for value in pdu.tlvs.iter().filter_map(|tlv| tlv.value()) {
        match value {
            TlvValue::MessagePayload(payload) => bytes = &payload.value,
            TlvValue::ReceiptedMessageId(written) => id = Some(written.as_str()),
            TlvValue::MessageState(known) => state = Some((*known).into()),
            TlvValue::SarMsgRefNum(reference) => numbering.reference = *reference,
            TlvValue::SarTotalSegments(total) => numbering.total = *total,
            TlvValue::SarSegmentSeqnum(number) => numbering.number = *number,
            _ => {}
        }
    }
    let class = pdu.class;
    if class & REPORT != 0 {
        return receipt(&String::from_utf8_lossy(bytes), id, state, settings)
            .map_or(Incoming::Other, Incoming::Receipt);
    }
    if class & HAS_HEADER != 0 {
        let (header, text) =
            bytes.split_at(bytes.first().map_or(0, |&length| usize::from(length) + 1).min(bytes.len()));
        numbering = numbering_in(header).unwrap_or(numbering);
        bytes = text;
    }
    let text = decode(bytes, pdu.coding, settings);
    let Numbering { reference, total, number } = numbering;
    // The standard says to ignore a numbering that makes no sense.
    if total < 2 || !(1..=total).contains(&number) {
        return Incoming::Reply(text);
    }
    let units = if is_ucs2(pdu.coding) {
        bytes[..bytes.len() / 2 * 2].to_vec()
    } else {
        Encoding::Ucs2.encode(&text)
    };
    Incoming::Part(Part { reference, total, number, units })
}

/// Also with a message class, as a flash message has.
fn is_ucs2(coding: DataCoding) -> bool {
    matches!(u8::from(coding), 0x08 | 0x18..=0x1b)
}

fn decode(bytes: &[u8], coding: DataCoding, settings: &SmsSettings) -> String {
    match coding {
        _ if is_ucs2(coding) => Encoding::Ucs2.decode(bytes),
        DataCoding::Ia5 => String::from_utf8_lossy(bytes).into_owned(),
        DataCoding::Latin1 => encoding_rs::mem::decode_latin1(bytes).into_owned(),
        DataCoding::McSpecific if settings.default_alphabet != DefaultAlphabet::Gsm => {
            encoding_rs::mem::decode_latin1(bytes).into_owned()
        }
        DataCoding::Cyrillic => encoding_rs::ISO_8859_5.decode(bytes).0.into_owned(),
        _ if bytes.is_ascii() => Encoding::Gsm7.decode(bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

#[derive(Clone, Copy, Default)]
struct Numbering {
    reference: u16,
    total: u8,
    number: u8,
}

/// A header is its length, and then elements: each a kind, a length and a value.
fn numbering_in(header: &[u8]) -> Option<Numbering> {
    let mut elements = header.get(1..)?;
    while let [kind, length, rest @ ..] = elements {
        let (value, others) = rest.split_at_checked(usize::from(*length))?;
        match (*kind, value) {
            (NARROW_CONCATENATION, &[reference, total, number]) => {
                return Some(Numbering { reference: reference.into(), total, number });
            }
            (WIDE_CONCATENATION, &[high, low, total, number]) => {
                return Some(Numbering { reference: u16::from_be_bytes([high, low]), total, number });
            }
            _ => elements = others,
        }
    }
    None
}

/// The TLV spells an id as the response did, unless it only repeats the text.
fn receipt(
    text: &str,
    tlv_id: Option<&str>,
    tlv_state: Option<u8>,
    settings: &SmsSettings,
) -> Option<Receipt> {
    let text_id = receipt_field(text, "id");
    let id = match tlv_id.filter(|&id| Some(id) != text_id) {
        Some(id) => gateway_id(id, settings.response_ids),
        None => gateway_id(text_id?, settings.receipt_ids),
    };
    match tlv_state {
        Some(2) => Receipt::new(id, "delivered"),
        // Expired, deleted, undeliverable and rejected.
        Some(3 | 4 | 5 | 8) => Receipt::new(id, "failed"),
        _ => Receipt::new(id, receipt_field(text, "stat")?),
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};
    use rusmpp::types::OctetString;

    use super::*;

    #[test]
    fn a_part_is_numbered_whatever_else_its_header_has() {
        let portuguese_shift = [0x24, 1, 3];
        let first = [0, 3, 9, 2, 1];
        let second = [0, 3, 9, 2, 2];
        let wide_second = [8, 4, 9, 9, 2, 2];
        let headers = [
            (portuguese_shift.to_vec(), None),
            (vec![0, 3, 9, 2, 3], None),
            ([&portuguese_shift, &first[..]].concat(), Some((9, 1))),
            ([&second[..], &[0x24, 1, 1]].concat(), Some((9, 2))),
            (wide_second.to_vec(), Some((0x0909, 2))),
        ];
        for (elements, expected) in headers {
            let bytes = [&[elements.len() as u8], &elements[..], b"STOP"].concat();
            let pdu = DeliverSm::builder()
                .esm_class(HAS_HEADER.into())
                .short_message(OctetString::from_vec(bytes).unwrap());
            let reply = read(&Delivered::from_deliver_sm(1, &pdu.build()), &SmsSettings::sandbox());
            match reply {
                Incoming::Part(part) => assert_eq!(Some((part.reference, part.number)), expected),
                other => {
                    assert!(expected.is_none() && matches!(other, Incoming::Reply(text) if text == "STOP"))
                }
            }
        }
    }

    #[test]
    fn no_bytes_make_a_receipt_or_a_reply_that_cannot_be_stored() {
        let mut random = StdRng::seed_from_u64(1);
        for _ in 0..5000 {
            let mut bytes = b"id:FF stat:DELIVRD"[..random.random_range(0..19)].to_vec();
            (0..random.random_range(0..9))
                .for_each(|_| bytes.insert(random.random_range(0..=bytes.len()), random.random()));
            let pdu = DeliverSm::builder()
                .esm_class(random.random::<u8>().into())
                .data_coding(random.random_range(0..9_u8).into());
            if let Incoming::Receipt(receipt) = read(
                &Delivered::from_deliver_sm(
                    1,
                    &pdu.short_message(OctetString::from_vec(bytes).unwrap()).build(),
                ),
                &SmsSettings::sandbox(),
            ) {
                assert!(!receipt.gateway_id.contains(char::is_control));
            }
        }
    }
}
