// Ends TLS in front of a server on this machine that has none. Its arguments: key, certificate and that server's port.
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";

const [key, cert] = process.argv.slice(2, 4).map((file) => readFileSync(file));
const server = createServer({ key, cert }, (client) => {
  pipeline(client, connect(Number(process.argv[4]), "127.0.0.1"), client, () => {});
});
server.listen(0, "127.0.0.1", () =>
  console.log(JSON.stringify({ event: "listening", port: server.address().port })),
);
