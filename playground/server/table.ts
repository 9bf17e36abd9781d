import { listIn } from "../delta.ts";
import { isGM } from "../ownership.ts";
import { WORLD_REPLACED } from "../protocol.ts";
import type { Generation, Manifest, PageMessage, ServerMessage, Source, Start, World } from "../protocol.ts";
import { commit } from "./database.ts";
import { BARE, loadWorld, newWorld, saveWorld, SEATS, setAside } from "./store.ts";
import type { Collections, Sample } from "./store.ts";

export type Packages = Pick<World, "manifest" | "modules" | "indexes">;

/** The server's end of a page's connection. */
export interface Line {
  send(text: string): void;
  on(event: "message" | "error" | "close", listener: (text: Buffer) => void): unknown;
  close(code: number): void;
  terminate(): void;
}

export interface Seat {
  userId: string;
  generation: Generation;
}

/** Who a page's address asks to join as. Throws when there is no such user or generation. */
export function seatFor(query: URLSearchParams, seats: World["seats"] = SEATS): Seat {
  const [handle, generation] = [query.get("user") ?? "gm", query.get("generation") ?? "14"];
  const seat = seats.find((candidate) => candidate.handle === handle);
  if (!seat) throw new Error(`There is no user "${handle}". Choose from ${seats.map((s) => s.handle).join(", ")}.`);
  if (generation !== "13" && generation !== "14")
    throw new Error(`There is no generation "${generation}". Choose 13 or 14.`);
  return { userId: seat.id, generation: generation === "13" ? 13 : 14 };
}

function tell(page: Line, message: ServerMessage): void {
  page.send(JSON.stringify(message));
}

export interface WorldOptions {
  /** What a sample world starts with. */
  sample: Sample;
  /** Where the world is kept between runs. Without it, the world lives in memory. */
  worldFile?: string;
  /** Starts a new world even if `worldFile` holds one, which is set aside. */
  start?: Start;
  /** Told where a world has been set aside. */
  onSetAside?: (file: string) => void;
}

/** One world and the pages that have joined it. Writes are handled one at a time, in the order they arrive. */
export class Table {
  #pages = new Map<Line, Seat>();
  #options: WorldOptions;
  #world: Collections;

  constructor(options: WorldOptions) {
    this.#options = options;
    this.#world = (options.start ? undefined : loadWorld(options.worldFile)) ?? newWorld(options.sample);
  }

  /** Sets this world aside and starts another. Its pages are told to reload. */
  startOver(start: Start): void {
    const { sample, worldFile, onSetAside } = this.#options;
    const world = newWorld({ sample, empty: {}, bare: BARE }[start]);
    const copy = setAside(worldFile);
    if (copy) onSetAside?.(copy);
    saveWorld(worldFile, world);
    this.#world = world;
    for (const page of this.#pages.keys()) page.close(WORLD_REPLACED);
    this.#pages.clear();
  }

  copy(): Collections {
    return structuredClone(this.#world);
  }

  users(): Source[] {
    return listIn(this.#world, "users");
  }

  /** A user who was made in the world goes by their id. */
  seats(): World["seats"] {
    return this.users().map(({ _id: id, name }) => ({
      handle: SEATS.find((seat) => seat.id === id)?.handle ?? id,
      id,
      name: String(name),
    }));
  }

  activeUserIds(): string[] {
    return [...new Set([...this.#pages.values()].map(({ userId }) => userId))];
  }

  dismiss(): void {
    for (const page of this.#pages.keys()) page.terminate();
    this.#pages.clear();
  }

  join(page: Line, seat: Seat, packages: Packages): void {
    const { userId } = seat;
    this.#announce(userId, true);
    this.#pages.set(page, seat);
    const [seats, tips, activeUserIds] = [this.seats(), this.#tips(), this.activeUserIds()];
    const keptInFile = Boolean(this.#options.worldFile);
    tell(page, {
      kind: "world",
      world: { ...packages, tips, keptInFile, userId, seats, activeUserIds, collections: this.#world },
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

  /** The sample's tips speak of its actors, so they are for a world that has some of them. */
  #tips(): string[] {
    const { tips = [], actors = [] } = this.#options.sample;
    const present = new Set<unknown>(listIn(this.#world, "actors").map(({ _id }) => _id));
    return actors.some(({ _id }) => present.has(_id)) ? tips : [];
  }

  /** A user's second tab comes and goes unannounced. */
  #announce(userId: string, active: boolean): void {
    if (this.activeUserIds().includes(userId)) return;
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
      if (message.kind === "startOver") {
        if (!isGM(user)) throw new Error("Only a GM may start a new world.");
        this.startOver(message.start);
        return;
      }
      const write = commit(message.write, { world: this.#world, manifest, user, generation: seat.generation });
      for (const other of this.#pages.keys()) {
        tell(other, { kind: "written", id: other === page ? id : undefined, write, userId: user._id });
      }
      saveWorld(this.#options.worldFile, this.#world);
    } catch (error) {
      tell(page, { kind: "refused", id, reason: (error as Error).message });
    }
  }
}
