// One client's connection to the server, in memory. Only text crosses it, in order, as on a socket.
import { EventEmitter } from "node:events";
import type { Line } from "../../../playground/server/table.ts";
import type { Clock } from "./clock.ts";

export interface LinkOptions {
  clock: Clock;
  /** How long a message takes, each way. */
  delay(): number;
  /** Runs the server's part of an exchange. */
  serve(work: () => void): void;
  join(line: Line): void;
  onWrite(): void;
}

const [OPEN, CLOSED] = [1, 3];

function lane({ clock, delay }: LinkOptions): (arrive: () => void) => void {
  let last = 0;
  return (arrive) => {
    last = Math.max(last, clock.now + 1 + delay());
    clock.after(last - clock.now, arrive);
  };
}

/** Gives the client's `WebSocket` class, and a way to cut it off with no further word to the client. */
export function createLink(options: LinkOptions) {
  const [up, down] = [lane(options), lane(options)];
  const [client, server] = [new EventEmitter(), new EventEmitter()];
  const toServer = (event: string, text?: string) => up(() => options.serve(() => server.emit(event, text)));
  let state = OPEN;
  let isCut = false;

  function close(code?: number): void {
    if (state === CLOSED) return;
    state = CLOSED;
    toServer("close");
    down(() => client.emit("close", { code }));
  }

  class WebSocket {
    static OPEN = OPEN;
    addEventListener = client.on.bind(client);
    close = close;

    constructor() {
      const send = (data: string) => down(() => state === OPEN && client.emit("message", { data }));
      up(() => options.serve(() => options.join(Object.assign(server, { send, close, terminate: close }))));
    }

    get readyState(): number {
      // A client that is cut off may finish its turn, and must not take that for a fault.
      return isCut ? OPEN : state;
    }

    send(text: string): void {
      if (isCut) return;
      toServer("message", text);
      if (JSON.parse(text).kind === "write") options.onWrite();
    }
  }

  function cut(): void {
    isCut = true;
    client.removeAllListeners();
    close();
  }

  return { WebSocket, cut };
}
