/** This page's line to the server. Messages keep their order in each direction, whatever the delay. */
import { WORLD_REPLACED } from "../../protocol.ts";
import type { PageMessage, ServerMessage, Start, World, Write } from "../../protocol.ts";

interface Listeners {
  /** Applies a write. The page that asked for it gets the result. */
  written(write: Write, userId: string): unknown;
  activity(userId: string, active: boolean): void;
}

const pending = new Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>();
const listening = Promise.withResolvers<Listeners>();
const OFFLINE = "This page is not connected to the playground's server. Reload it to join again.";
let socket: WebSocket;
let delay = 0;
let lastId = 0;
let writes = 0;

function lane(): (task: () => unknown) => void {
  let tail: Promise<unknown> = Promise.resolve();
  return (task) => {
    const due = delay > 0 ? new Promise((resolve) => setTimeout(resolve, delay)) : undefined;
    tail = Promise.all([tail, due]).then(task).catch(reportError);
  };
}

const outgoing = lane();
const incoming = lane();

function ask(message: PageMessage): Promise<unknown> {
  if (socket.readyState !== WebSocket.OPEN) return Promise.reject(new Error(OFFLINE));
  const text = JSON.stringify(message);
  outgoing(() => {
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
  });
  return new Promise((resolve, reject) => pending.set(message.id, { resolve, reject }));
}

function receive(message: Exclude<ServerMessage, { kind: "world" }>, listeners: Listeners): void {
  if (message.kind === "activity") {
    listeners.activity(message.userId, message.active);
    return;
  }
  const asker = pending.get(message.id ?? 0);
  pending.delete(message.id ?? 0);
  try {
    if (message.kind === "refused") throw new Error(message.reason);
    const result = message.kind === "written" ? listeners.written(message.write, message.userId) : undefined;
    asker?.resolve(result);
  } catch (error) {
    (asker?.reject ?? reportError)(error);
  }
}

export function connect(): Promise<World> {
  const joined = Promise.withResolvers<World>();
  socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
  socket.addEventListener("message", (event: MessageEvent<string>) => {
    const message = JSON.parse(event.data) as ServerMessage;
    if (message.kind === "world") joined.resolve(message.world);
    else {
      incoming(async () => {
        receive(message, await listening.promise);
      });
    }
  });
  socket.addEventListener("close", ({ code }) => {
    if (code === WORLD_REPLACED) {
      location.reload();
      return;
    }
    joined.reject(new Error(OFFLINE));
    incoming(() => {
      for (const asker of pending.values()) asker.reject(new Error(OFFLINE));
      pending.clear();
    });
  });
  return joined.promise;
}

/** What arrives while the page boots waits until this is called. */
export function listen(listeners: Listeners): void {
  listening.resolve(listeners);
}

export function send(write: Write): Promise<unknown> {
  writes++;
  return ask({ kind: "write", id: ++lastId, write });
}

export function startOver(start: Start): Promise<unknown> {
  return ask({ kind: "startOver", id: ++lastId, start });
}

export function writeCount(): number {
  return writes;
}

export function setDelay(milliseconds: number): void {
  if (!Number.isFinite(milliseconds) || milliseconds < 0) throw new Error("A delay is 0 or more milliseconds.");
  delay = milliseconds;
}

export function goOffline(): void {
  socket.close();
}

/** A ping comes back behind all earlier traffic. That traffic may cause more writes, so ping until none is made. */
export async function settled(): Promise<void> {
  let before = -1;
  while (before !== writes && socket.readyState === WebSocket.OPEN) {
    before = writes;
    await ask({ kind: "ping", id: ++lastId });
    await new Promise((resolve) => setTimeout(resolve));
  }
}
