import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { createInterface } from "node:readline";

/** How a mock treats its next requests. */
type MockBehavior = "accept" | "fail" | "hang";

/** A server on loopback that records what it accepts. */
abstract class LoopbackMock<Received> {
  behavior: MockBehavior = "accept";
  readonly received: Received[] = [];
  readonly requestCounts = { accept: 0, fail: 0, hang: 0 };
  /** HOST:PORT, once started. */
  address = "";
  protected abstract readonly server: Server;
  private readonly sockets: Socket[] = [];

  async start() {
    this.server.on("connection", (socket) => this.sockets.push(socket.on("error", () => {})));
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.address = `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Counts a request, and returns how to treat it. */
  protected countRequest() {
    this.requestCounts[this.behavior]++;
    return this.behavior;
  }

  stop() {
    for (const socket of this.sockets) socket.destroy();
    this.server.close();
  }
}

export class WebhookMock extends LoopbackMock<{ content: string; allowed_mentions: object }> {
  protected readonly server = createHttpServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await Array.fromAsync<Buffer>(request)).toString());
    const behavior = this.countRequest();
    if (behavior === "fail") response.writeHead(500, { "Retry-After": "1" }).end();
    if (behavior !== "accept") return;
    this.received.push(body);
    response.end();
  });
}

/** Receives each mail as text, with its quoted-printable body decoded. */
export class SmtpMock extends LoopbackMock<string> {
  protected readonly server = createServer((socket) => {
    const behavior = this.countRequest();
    if (behavior === "fail") socket.end("421 out of service\r\n");
    if (behavior === "accept") this.serve(socket);
  });

  private serve(socket: Socket) {
    let mailLines: string[] | undefined;
    socket.write("220 ready\r\n");
    const lines = createInterface({ input: socket, crlfDelay: Number.POSITIVE_INFINITY });
    lines.on("error", () => {});
    lines.on("line", (line) => {
      if (mailLines && line !== ".") return void mailLines.push(line);
      if (mailLines) this.received.push(mailLines.join("\n").replaceAll("=\n", "").replaceAll("=3D", "="));
      mailLines = line === "DATA" ? [] : undefined;
      socket.write({ DATA: "354 go on\r\n", QUIT: "221 bye\r\n" }[line] ?? "250 ok\r\n");
    });
  }
}
