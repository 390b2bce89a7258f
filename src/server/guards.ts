/** Who may talk to the service. */
import { BlockList, isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { auth } from "hono/utils/basic-auth";
import { timingSafeEqual } from "hono/utils/buffer";
import { StarsiftError } from "../errors.js";

const loopback = new BlockList();
loopback.addSubnet("127.0.0.0", 8);
loopback.addAddress("::1", "ipv6");

export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, "");
  const family = isIP(address);
  return family ? loopback.check(address, family === 6 ? "ipv6" : "ipv4") : host.toLowerCase() === "localhost";
}

function parsed(url: string): URL | null {
  return URL.canParse(url) ? new URL(url) : null;
}

/** Stops a web page from reaching a local service under its own name (DNS rebinding). */
export const loopbackHostOnly: MiddlewareHandler = (context, next) => {
  if (isLoopback(parsed(`http://${context.req.header("host")}`)?.hostname ?? "")) return next();
  throw new StarsiftError("HOST_REFUSED", "This service answers only as localhost or a loopback address.");
};

/** Stops other sites' pages from using the service through their visitor's browser. */
export const sameOriginOnly: MiddlewareHandler = (context, next) => {
  const origin = context.req.header("origin");
  if (origin === undefined || parsed(origin)?.host === context.req.header("host")?.toLowerCase()) return next();
  throw new StarsiftError("ORIGIN_REFUSED", "Pages from other sites may not use this service.");
};

/** Takes the token as a bearer token or, from a browser, as the password of any user. */
export function requireToken(token: string): MiddlewareHandler {
  return async (context, next) => {
    const bearer = /^Bearer +(.+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    if (await timingSafeEqual(token, bearer ?? auth(context.req.raw)?.password ?? "")) return next();
    throw new StarsiftError("TOKEN_REQUIRED", "Send the service's token as `Authorization: Bearer TOKEN`.");
  };
}
