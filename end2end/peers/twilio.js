// Twilio's Messages resource, written from its documentation. The official SDK makes and judges the signatures.
// It takes orders as JSON lines on standard input, and reports what it sees as JSON lines on standard output.

import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import twilio from "twilio";

const [account, token] = process.argv.slice(2);
/** What the next requests get: an error's code, or "lost" for a message that is taken and never answered. */
const script = [];

const report = (event) => console.log(JSON.stringify(event));

function answer(response, status, body) {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

function errorOf(request, form) {
  if (request.headers.authorization !== `Basic ${btoa(`${account}:${token}`)}`) return 20003;
  if (request.method !== "POST" || request.url !== `/2010-04-01/Accounts/${account}/Messages.json`)
    return 20404;
  if (!/^\+\d{8,15}$/.test(form.To)) return 21211;
  if (!form.From && !form.MessagingServiceSid) return 21603;
  if (!form.Body) return 21602;
  if (form.Body.length > 1600) return 21617;
  return URL.canParse(form.StatusCallback) ? script.shift() : 21609;
}

const server = createServer(async (request, response) => {
  const form = Object.fromEntries(new URLSearchParams(await text(request)));
  const code = errorOf(request, form);
  const listsMessages = request.method === "GET" && request.url.includes(`/${account}/Messages.json`);
  if (listsMessages && code !== 20003) return answer(response, 200, { messages: [] });
  if (typeof code === "number") {
    const status = { 20003: 401, 20404: 404, 20429: 429, 20500: 500 }[code] ?? 400;
    report({ event: "refused", code });
    return answer(response, status, { code, message: "Refused", status });
  }
  const sid = `SM${randomBytes(16).toString("hex")}`;
  report({ event: "message", sid, ...form });
  if (code === "lost") return request.socket.destroy();
  answer(response, 201, { sid, status: "queued", to: form.To, body: form.Body, error_code: null });
});
server.listen(0, "127.0.0.1", () => report({ event: "listening", port: server.address().port }));

for await (const line of createInterface(process.stdin)) {
  const { next = [], sign } = JSON.parse(line);
  script.push(...next);
  if (sign) {
    const signature = twilio.getExpectedTwilioSignature(sign.token, sign.url, sign.form);
    report({
      event: "signed",
      signature,
      isValid: twilio.validateRequest(token, signature, sign.called, sign.form),
    });
  }
  report({ event: "obeyed" });
}
process.exit();
