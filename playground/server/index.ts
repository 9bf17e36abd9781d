import { once } from "node:events";
import { createServer } from "node:http";
import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import type { Generation } from "../protocol.ts";
import { textReply } from "./files.ts";
import type { Reply } from "./files.ts";
import { joinPage, logIn, statusReply } from "./join.ts";
import { readSite } from "./site.ts";
import type { SiteOptions } from "./site.ts";
import type { Sample } from "./store.ts";
import { seatFor, Table } from "./table.ts";
import type { WorldOptions } from "./table.ts";

export interface PlaygroundOptions extends SiteOptions, WorldOptions {
  /** 0 takes any free port. */
  port: number;
  /** The shape of those who come in by `/join`, 14 unless given. */
  generation?: Generation;
}

export interface RunningPlayground {
  url: string;
  close(): Promise<void>;
  /** A copy of the world as it is stored, which another playground can take as its sample. */
  world(): Sample;
}

const LOOPBACK = "127.0.0.1";

/** Anyone who reaches the playground may be its GM, so another site must not reach it through the user's browser. */
function checkLocal({ headers: { host = "", origin } }: IncomingMessage): void {
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) || (origin !== undefined && origin !== `http://${host}`)) {
    throw new Error("The playground answers only its own pages, at 127.0.0.1 or localhost.");
  }
}

function addressOf(request: IncomingMessage): URL {
  checkLocal(request);
  return new URL(request.url ?? "/", `http://${LOOPBACK}`);
}

export async function startPlayground(options: PlaygroundOptions): Promise<RunningPlayground> {
  const { port, start, generation = 14 } = options;
  const site = await readSite(options);
  const table = new Table(options);

  async function reply(request: IncomingMessage): Promise<Reply> {
    try {
      const { pathname, searchParams } = addressOf(request);
      if (pathname === "/api/status") return statusReply(table, generation, site.packages().manifest);
      if (pathname === "/join" && request.method === "POST")
        return logIn(table, generation, new URLSearchParams(await text(request)));
      if (pathname === "/join") return joinPage(table, generation);
      if (["/", "/game"].includes(pathname)) seatFor(searchParams, table.seats());
      return await site.reply(pathname);
    } catch (error) {
      return textReply(400, (error as Error).message);
    }
  }

  const server = createServer((request, response) => {
    void reply(request).then(({ status, type, body, location }) => {
      const headers = { "Content-Type": type, "Cache-Control": "no-store", ...(location && { Location: location }) };
      response.writeHead(status, headers).end(body);
    });
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    try {
      const [seat, packages] = [seatFor(addressOf(request).searchParams, table.seats()), site.packages()];
      sockets.handleUpgrade(request, socket, head, (page) => {
        table.join(page, seat, packages);
      });
    } catch (error) {
      socket.on("error", () => socket.destroy()).end(`HTTP/1.1 400 Bad Request\r\n\r\n${(error as Error).message}`);
    }
  });
  await once(server.listen(port, LOOPBACK), "listening");
  // Only now, so that a port in use leaves the world as it was.
  try {
    if (start) table.startOver(start);
  } catch (error) {
    server.close();
    throw error;
  }

  return {
    url: `http://${LOOPBACK}:${String((server.address() as AddressInfo).port)}`,
    world: () => table.copy(),
    async close() {
      table.dismiss();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
