import { listIn } from "../delta.ts";
import type { Generation, Manifest, PageMessage, ServerMessage, World } from "../protocol.ts";
import { commit } from "./database.ts";
import { loadWorld, newWorld, saveWorld, SEATS } from "./store.ts";
import type { Collections, Sample } from "./store.ts";

export type Packages = Pick<World, "manifest" | "modules" | "indexes">;

/** The server's end of a page's connection. */
export interface Line {
  send(text: string): void;
  on(event: "message" | "error" | "close", listener: (text: Buffer) => void): unknown;
  terminate(): void;
}

export interface Seat {
  userId: string;
  generation: Generation;
}

/** Who a page's address asks to join as. Throws when there is no such user or generation. */
export function seatFor(query: URLSearchParams): Seat {
  const [handle, generation] = [query.get("user") ?? "gm", query.get("generation") ?? "14"];
  const seat = SEATS.find((candidate) => candidate.handle === handle);
  if (!seat) throw new Error(`There is no user "${handle}". Choose from ${SEATS.map((s) => s.handle).join(", ")}.`);
  if (generation !== "13" && generation !== "14")
    throw new Error(`There is no generation "${generation}". Choose 13 or 14.`);
  return { userId: seat.id, generation: generation === "13" ? 13 : 14 };
}

function tell(page: Line, message: ServerMessage): void {
  page.send(JSON.stringify(message));
}

/** One world and the pages that have joined it. Writes are handled one at a time, in the order they arrive. */
export class Table {
  #pages = new Map<Line, Seat>();
  #sample: Sample;
  #file: string | undefined;
  #world: Collections;

  constructor(sample: Sample, file: string | undefined, fresh: boolean) {
    this.#sample = sample;
    this.#file = file;
    this.#world = (fresh ? undefined : loadWorld(file)) ?? newWorld(sample);
  }

  /** Returns to the sample world. Pages that hold the old one are disconnected. */
  reset(): void {
    this.dismiss();
    this.#world = newWorld(this.#sample);
    saveWorld(this.#file, this.#world);
  }

  copy(): Collections {
    return structuredClone(this.#world);
  }

  dismiss(): void {
    for (const page of this.#pages.keys()) page.terminate();
    this.#pages.clear();
  }

  join(page: Line, seat: Seat, packages: Packages): void {
    const { userId } = seat;
    this.#announce(userId, true);
    this.#pages.set(page, seat);
    const seats = SEATS.map(({ handle, id, name }) => ({ handle, id, name }));
    const [tips, activeUserIds] = [this.#sample.tips ?? [], this.#activeUserIds()];
    tell(page, {
      kind: "world",
      world: { ...packages, tips, userId, seats, activeUserIds, collections: this.#world },
    });
    page.on("message", (text: Buffer) => {
      this.#receive(page, text.toString(), packages.manifest);
    });
    page.on("error", () => {
      page.terminate();
    });
    page.on("close", () => {
      if (this.#pages.delete(page)) this.#announce(userId, false);
    });
  }

  #activeUserIds(): string[] {
    return [...new Set([...this.#pages.values()].map(({ userId }) => userId))];
  }

  /** A user's second tab comes and goes unannounced. */
  #announce(userId: string, active: boolean): void {
    if (this.#activeUserIds().includes(userId)) return;
    for (const page of this.#pages.keys()) tell(page, { kind: "activity", userId, active });
  }

  #receive(page: Line, text: string, manifest: Manifest): void {
    const seat = this.#pages.get(page);
    const user = listIn(this.#world, "users").find(({ _id }) => _id === seat?.userId);
    if (!seat || !user) return;
    let id = 0;
    try {
      const message = JSON.parse(text) as PageMessage;
      id = message.id;
      if (message.kind === "ping") {
        tell(page, { kind: "pong", id });
        return;
      }
      const write = commit(message.write, { world: this.#world, manifest, user, generation: seat.generation });
      for (const other of this.#pages.keys()) {
        tell(other, { kind: "written", id: other === page ? id : undefined, write, userId: user._id });
      }
      saveWorld(this.#file, this.#world);
    } catch (error) {
      tell(page, { kind: "refused", id, reason: (error as Error).message });
    }
  }
}
