// An SMSC on an SMPP library that Leadline does not use. It takes orders as JSON lines on
// standard input, and reports what it sees as JSON lines on standard output.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import smpp from "smpp";

const [key, cert] = process.argv.slice(2).map((file) => readFileSync(file));
const habits = { ids: "decimal", receipts: "text", throttle: [], refuse: [], lose: [] };
const bound = new Set();
const unacknowledged = new Map();
const withheld = [];
const numbers = new Set();
const lines = [];
let submits = 0;

function report(event) {
  if (lines.push(JSON.stringify(event)) > 1) return;
  setImmediate(() => process.stdout.write(`${lines.splice(0).join("\n")}\n`));
}

/** As the response spells the id, and as the receipt does. */
const IDS = {
  decimal: (count) => [String(count), String(count).padStart(10, "0")],
  hex: (count) => [(254 + count).toString(16).toUpperCase(), String(254 + count)],
  long: (count) => [(2n ** 70n + BigInt(count)).toString(16), String(2n ** 70n + BigInt(count))],
  from7001: (count) => [String(7000 + count), String(7000 + count)],
  uuid: (count) => [`0A1B2C3D-00AA-4000-8000-${count}`, `a1b2c3d-00aa-4000-8000-${count}`],
};

/** Like a real SMSC, it offers a message again on the next bind until it is acknowledged. */
function deliver(fields) {
  const { deaf } = habits;
  const session = [...bound].at(-1);
  unacknowledged.set(fields, session);
  session?.deliver_sm(fields, (response) => {
    if (response.command_status !== 0) return setTimeout(deliver, 500, fields);
    if (deaf) return;
    unacknowledged.delete(fields);
    if (fields.esm_class !== 4) report({ event: "acknowledged" });
  });
}

/** One part of a long reply, numbered in one of the three ways that SMSCs have. */
function partOfReply({ from, numbering, index, total, coding, hex }) {
  const fields = { source_addr: from, destination_addr: "1800", data_coding: coding };
  const text = Buffer.from(hex, "hex");
  if (numbering === "tlv")
    return {
      ...fields,
      message_payload: text,
      sar_msg_ref_num: 300,
      sar_total_segments: total,
      sar_segment_seqnum: index,
    };
  const header = numbering === "udh" ? [5, 0, 3, 9, total, index] : [6, 8, 4, 1, 44, total, index];
  return { ...fields, esm_class: 0x40, short_message: Buffer.concat([Buffer.from(header), text]) };
}

function receipt(pdu, [responseId, receiptId]) {
  const lost = habits.lose.includes(pdu.destination_addr);
  const fields = { source_addr: pdu.destination_addr, destination_addr: pdu.source_addr, esm_class: 4 };
  if (habits.receipts === "tlv")
    return { ...fields, receipted_message_id: responseId, message_state: lost ? 5 : 2 };
  const dates = "submit date:2608050918 done date:2608050919";
  const text = `id:${receiptId} sub:001 dlvrd:001 ${dates} stat:${lost ? "UNDELIV" : "DELIVRD"} err:000 text:`;
  return { ...fields, short_message: Buffer.from(text) };
}

function submit(session, pdu) {
  const [, , reference, , part = 1] = pdu.short_message.udh?.[0] ?? [];
  const to = pdu.destination_addr;
  submits += 1;
  const refusal = habits.throttle.includes(submits)
    ? smpp.ESME_RTHROTTLED
    : habits.refuse.includes(to) || habits.refuse.includes(submits)
      ? smpp.ESME_RINVDSTADR
      : (habits.refuseAll ?? 0);
  const text = pdu.short_message.message;
  numbers.add(to);
  if (!habits.quiet)
    report({
      event: refusal ? "refused" : "submit",
      to,
      from: pdu.source_addr,
      text,
      reference,
      part,
      coding: pdu.data_coding,
      addressing: [pdu.source_addr_ton, pdu.source_addr_npi, pdu.dest_addr_ton, pdu.dest_addr_npi],
      validUntil: new Date(pdu.validity_period).getTime(),
      at: Date.now(),
    });
  if (refusal) return session.send(pdu.response({ command_status: refusal }));
  const ids = IDS[habits.ids](submits);
  const respond = () => session.send(pdu.response({ message_id: ids[0] }));
  if (habits.receipts === "early") setTimeout(respond, 1500);
  else if (habits.receipts !== "silent") respond();
  if (!pdu.registered_delivery || habits.receipts === "silent") return;
  if (part > habits.withholdAfterPart) withheld.push(receipt(pdu, ids));
  else deliver(receipt(pdu, ids));
}

function bind(session, pdu) {
  const known = pdu.system_id === "acme" && pdu.password === "secret";
  session.send(pdu.response({ command_status: known ? 0 : smpp.ESME_RINVPASWD, system_id: "smsc" }));
  if (!known) return;
  bound.add(session);
  report({ event: "bind", binds: bound.size });
  for (const [fields, offeredTo] of [...unacknowledged]) if (!bound.has(offeredTo)) deliver(fields);
}

const server = smpp.createServer({ key, cert }, (session) => {
  session.socket.setNoDelay(true);
  session.on("error", () => session.destroy());
  session.on("close", () => bound.delete(session));
  session.on("pdu", (pdu) => {
    if (pdu.command === "submit_sm") return submit(session, pdu);
    if (pdu.command === "bind_transceiver") return setTimeout(bind, habits.bindDelay, session, pdu);
    if (pdu.command === "deliver_sm_resp" && !habits.raw) return;
    report({
      event: pdu.command,
      sequence: pdu.sequence_number,
      status: pdu.command_status,
      bound: bound.has(session),
    });
    if (!pdu.isResponse()) session.send(pdu.response());
    if (pdu.command === "unbind") bound.delete(session);
  });
});
server.listen(0, "127.0.0.1", () => report({ event: "listening", port: server.address().port }));

for await (const line of createInterface(process.stdin)) {
  const { reply, part, drop, enquire, release, tally, ...changes } = JSON.parse(line);
  Object.assign(habits, changes);
  if (reply) deliver({ source_addr: reply.from, destination_addr: "1800", short_message: reply.text });
  if (part) deliver(partOfReply(part));
  if (tally) report({ event: "tally", submits, numbers: numbers.size });
  if (release) withheld.splice(0).forEach(deliver);
  for (const session of bound) {
    if (enquire) session.enquire_link({ sequence_number: enquire });
    if (drop) session.destroy();
    if (changes.raw) session.socket.write(Buffer.from(changes.raw, "hex"));
  }
  report({ event: "obeyed" });
}
process.exit();
