import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

export const PASSWORD = "open-sesame";

export interface RunningRedis {
  port: number;
  url: string;
  stop(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A server on loopback that saves nothing. */
export async function launchRedis(chosenPort?: number): Promise<RunningRedis> {
  const port = chosenPort ?? (await freePort());
  const server = spawn("redis-server", [
    "--bind",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--save",
    "",
    "--requirepass",
    PASSWORD,
  ]);
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => `${text}`.includes("Ready to accept connections") && resolve(null));
    server.on("error", () =>
      reject(new Error("This needs redis-server: apt-get install redis-server, or brew install redis.")),
    );
    server.on("exit", () => reject(new Error(`redis-server could not start on port ${port}.`)));
  });
  const stop = async (): Promise<void> => {
    if (server.kill("SIGKILL")) await once(server, "exit");
  };
  return { port, url: `redis://:${PASSWORD}@127.0.0.1:${port}`, stop };
}
