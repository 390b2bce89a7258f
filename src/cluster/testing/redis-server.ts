import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { start } from "../../cli/testing/start.js";

export const PASSWORD = "open-sesame";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A server of the test's own, on loopback, that forgets everything when it restarts. */
export async function redisServer() {
  const port = await freePort();
  const launch = async () => {
    const server = start([
      "redis-server",
      "--bind",
      "127.0.0.1",
      "--port",
      `${port}`,
      "--save",
      "",
      "--requirepass",
      PASSWORD,
    ]);
    const missing = server.ended.catch((cause) => {
      throw new Error("These tests need redis-server: apt-get install redis-server, or brew install redis.", { cause });
    });
    await Promise.race([server.says("Ready to accept connections"), missing]);
    return server;
  };
  let server = await launch();
  const stop = async () => {
    server.child.kill("SIGKILL");
    await server.ended;
  };
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  const client = new Redis(url, { maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(() => {
    client.disconnect();
    return stop();
  });
  const restart = async () => {
    await stop();
    server = await launch();
  };
  return { url, client, stop, restart };
}
