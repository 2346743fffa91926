import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Starts a TCP proxy to the local server at `url` that delays each direction by `delayMs`. */
export async function startDelayProxy(url: string, delayMs: number) {
  const { hostname, port } = new URL(url);
  function forward(source: Socket, destination: Socket) {
    source.on("data", (chunk) => setTimeout(() => destination.write(chunk), delayMs));
    source.on("close", () => setTimeout(() => destination.end(), delayMs));
    source.on("error", () => destination.destroy());
  }
  const proxy = createServer((client) => {
    const upstream = connect(Number(port), hostname);
    forward(client, upstream);
    forward(upstream, client);
  }).listen(0, hostname);
  await once(proxy, "listening");
  return { url: `http://${hostname}:${(proxy.address() as AddressInfo).port}`, close: () => proxy.close() };
}
