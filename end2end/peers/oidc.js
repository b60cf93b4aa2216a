// A real OpenID provider. It signs in whichever person it was last told of, without asking.

import { generateKeyPairSync, sign } from "node:crypto";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import Provider from "oidc-provider";

const server = createServer();
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const { port } = server.address();
console.log(JSON.stringify({ event: "listening", port }));
const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
let person;
let quirk;

/** As Zitadel, whose ID tokens also name the project. */
function withAnotherAudience(token) {
  const [header, payload] = token.split(".");
  const claims = {
    ...JSON.parse(Buffer.from(payload, "base64url")),
    aud: ["leadline", "project"],
    azp: "leadline",
  };
  const signed = `${header}.${Buffer.from(JSON.stringify(claims)).toString("base64url")}`;
  return `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
}

function serve(returnTo) {
  const provider = new Provider(`http://127.0.0.1:${port}`, {
    clients: [{ client_id: "leadline", client_secret: "a secret", redirect_uris: [returnTo] }],
    claims: { email: ["email", "email_verified"], profile: ["name", "groups", "updated_at"] },
    conformIdTokenClaims: false,
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["a key for tests"] },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, accountId) => ({ accountId, claims: () => person }),
  });
  provider.use(async (context, next) => {
    await next();
    if (quirk === "refusesUserInfo" && context.path === "/me") context.status = 401;
    if (quirk === "addsAudience" && context.body?.id_token)
      context.body.id_token = withAnotherAudience(context.body.id_token);
  });
  const callback = provider.callback();
  server.on("request", async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return callback(request, response);
    const grant = new provider.Grant({ accountId: person.sub, clientId: "leadline" });
    grant.addOIDCScope("openid email profile");
    const result = { login: { accountId: person.sub }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  });
}

console.warn = () => {};
for await (const line of createInterface(process.stdin)) {
  const order = JSON.parse(line);
  if (order.returnTo) serve(order.returnTo);
  ({ person, quirk } = order);
  console.log(JSON.stringify({ event: "obeyed" }));
}
process.exit();
