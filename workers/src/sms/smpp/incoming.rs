//! Receipts and replies from the SMSC. Each is acknowledged only once it is stored.

use domain::sms::{Encoding, Receipt, gateway_id, receipt_field};
use rusmpp::{
    Command, CommandStatus, Pdu,
    pdus::{DataSm, DataSmResp, DeliverSm, DeliverSmResp},
    tlvs::{Tlv, TlvValue},
    values::DataCoding,
};
use store::sms::{opt_outs, receipts};
use tokio::sync::mpsc;

use super::pdus::HAS_HEADER;
use crate::sms::{Gateway, SmsSettings, settings::DefaultAlphabet};

const BATCH: usize = 1000;
/// The bits of `esm_class` that mark a report of any kind.
const REPORT: u8 = 0x3c;
/// The header elements that number a part, with a reference of 8 and of 16 bits.
const CONCATENATION: [u8; 2] = [0x00, 0x08];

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
    Other,
}

/// Until the session ends.
pub async fn store(
    gateway: &Gateway,
    mut delivered: mpsc::UnboundedReceiver<Delivered>,
    answers: mpsc::UnboundedSender<Command>,
) {
    let Gateway { db, tenant, settings, .. } = gateway;
    let mut batch = Vec::new();
    while delivered.recv_many(&mut batch, BATCH).await > 0 {
        let stored = async {
            let mut found = Vec::new();
            for pdu in &batch {
                match read(pdu, settings) {
                    Incoming::Receipt(receipt) => found.push(receipt),
                    Incoming::Reply(text) => opt_outs::take_reply(db, tenant, &pdu.from, &text).await?,
                    Incoming::Other => {}
                }
            }
            receipts::add(db, gateway.id, &found).await
        };
        // A temporary error makes the SMSC offer them again.
        let status = stored.await.map_or(CommandStatus::EsmeRxTAppn, |()| CommandStatus::EsmeRok);
        for Delivered { sequence, response, .. } in batch.drain(..) {
            let _session_may_be_gone = answers.send(Command::new(status, sequence, response));
        }
    }
}

fn read(pdu: &Delivered, settings: &SmsSettings) -> Incoming {
    let mut bytes: &[u8] = &pdu.short_message;
    let mut id: Option<&str> = None;
    let mut state: Option<u8> = None;
    for value in pdu.tlvs.iter().filter_map(|tlv| tlv.value()) {
        match value {
            TlvValue::MessagePayload(payload) => bytes = &payload.value,
            TlvValue::ReceiptedMessageId(written) => id = Some(written.as_str()),
            TlvValue::MessageState(known) => state = Some((*known).into()),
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
        // Only the start of a long reply can hold its keyword.
        if part_number(header) > Some(1) {
            return Incoming::Other;
        }
        bytes = text;
    }
    Incoming::Reply(match pdu.coding {
        DataCoding::Ucs2 => Encoding::Ucs2.decode(bytes),
        DataCoding::Latin1 => encoding_rs::mem::decode_latin1(bytes).into_owned(),
        DataCoding::McSpecific if settings.default_alphabet != DefaultAlphabet::Gsm => {
            encoding_rs::mem::decode_latin1(bytes).into_owned()
        }
        DataCoding::Cyrillic => encoding_rs::ISO_8859_5.decode(bytes).0.into_owned(),
        _ if bytes.is_ascii() => Encoding::Gsm7.decode(bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    })
}

/// A header is its length, and then elements: each a kind, a length and a value.
fn part_number(header: &[u8]) -> Option<u8> {
    let mut elements = header.get(1..)?;
    while let [kind, length, rest @ ..] = elements {
        let (value, others) = rest.split_at_checked(usize::from(*length))?;
        if CONCATENATION.contains(kind) {
            return value.last().copied();
        }
        elements = others;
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
    fn only_a_later_part_of_a_reply_is_passed_over() {
        let portuguese_shift = [0x24, 1, 3];
        let first = [0, 3, 9, 2, 1];
        let second = [0, 3, 9, 2, 2];
        let wide_second = [8, 4, 9, 9, 2, 2];
        let headers = [
            (portuguese_shift.to_vec(), true),
            ([&first[..], &portuguese_shift].concat(), true),
            ([&second[..], &[0x24, 1, 1]].concat(), false),
            (wide_second.to_vec(), false),
        ];
        for (elements, is_read) in headers {
            let bytes = [&[elements.len() as u8], &elements[..], b"STOP"].concat();
            let pdu = DeliverSm::builder()
                .esm_class(HAS_HEADER.into())
                .short_message(OctetString::from_vec(bytes).unwrap());
            let reply = read(&Delivered::from_deliver_sm(1, &pdu.build()), &SmsSettings::sandbox());
            assert_eq!(matches!(reply, Incoming::Reply(text) if text == "STOP"), is_read, "{elements:?}");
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
