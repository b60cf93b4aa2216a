// Holds the API's replies, as the Rust tests kept them in a file, against the OpenAPI document among them.
import { readFileSync } from "node:fs";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

const replies = readFileSync(process.argv[2], "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const document = replies.find((reply) => reply.path === "/api/openapi.json").body;
const faults = new Set();

const validator = new Validator();
const { valid, errors } = await validator.validate(structuredClone(document));
if (!valid) faults.add(`The document is not valid: ${JSON.stringify(errors, null, 2)}`);

const ajv = addFormats(new Ajv({ strict: false, allErrors: true }));
const checkers = new Map();
const routes = Object.keys(document.paths).map((route) => [
  route,
  new RegExp(`^${route.replace(/\{\w+\}/g, "[^/]+")}$`),
]);

function faultOf({ status, type, body }, operation) {
  const described = operation.responses[status < 400 ? status : "default"];
  if (!described) return "is not described";
  if (!described.content) return body === null ? undefined : "has a body that is not described";
  const schema = described.content[type]?.schema;
  if (!schema) return `is ${type}`;
  if (type === "text/xml") return undefined;
  if (!checkers.has(schema))
    checkers.set(schema, ajv.compile({ ...schema, components: document.components }));
  const check = checkers.get(schema);
  return check(body) ? undefined : ajv.errorsText(check.errors.slice(0, 3));
}

const answered = new Set();
for (const reply of replies) {
  const route = routes.find(([, pattern]) => pattern.test(reply.path))?.[0];
  const operation = document.paths[route]?.[reply.method.toLowerCase()];
  if (!operation) continue;
  if (reply.status < 400) answered.add(operation);
  const fault = faultOf(reply, operation);
  if (fault) faults.add(`${reply.method} ${route} ${reply.status}: ${fault}`);
}
for (const [route, operations] of Object.entries(document.paths)) {
  for (const [method, operation] of Object.entries(operations)) {
    // Real Kannel makes these calls, in ./x test-peers.
    if (!answered.has(operation) && !route.includes("/kannel/"))
      faults.add(`No test gets a successful reply from ${method} ${route}`);
  }
}

console.log([...faults].join("\n") || `The replies of ${answered.size} operations match the document.`);
process.exitCode = faults.size > 0 ? 1 : 0;
