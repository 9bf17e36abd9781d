// The playground's server and each user's client, all in this process. See "Tests" in docs/development.md.
import { Storage } from "happy-dom";
import { onTestFinished } from "vitest";
import { readSite } from "../../../playground/server/site.ts";
import { seatFor, Table as Server } from "../../../playground/server/table.ts";
import { builtPlayground } from "../../../tools/lib/play.ts";
import type { TableOptions } from "../../../tools/lib/table.ts";
import { chanceFrom, type Chance } from "./chance.ts";
import { Clock } from "./clock.ts";
import { remembered } from "./scripts.ts";
import { Seat } from "./seat.ts";

import { button, nextDice } from "../play.ts";
import type { Scope } from "./locator.ts";

export { GENERATIONS, nextDice, notifications } from "../play.ts";

export interface PagelessOptions extends TableOptions {
  /** Decides every id, and every die that is not scripted. */
  seed?: number;
  /** Draws the playground's own lists too, such as the directories and the tokens. */
  lists?: boolean;
  /** False leaves out the player list, and with it the system's dock. */
  dock?: boolean;
}

const LISTS = ["actors", "items", "journal", "tables", "macros", "compendium", "tokens", "hotbar"];

/** The server stamps writes with the time and makes up ids, so it too gets the table's clock and chance. */
function serving(clock: Clock, chance: Chance) {
  return <T>(work: () => T): T => {
    const { now } = Date;
    Date.now = () => clock.now;
    crypto.getRandomValues = chance.getRandomValues;
    try {
      return work();
    } finally {
      Date.now = now;
      delete crypto.getRandomValues;
    }
  };
}

/** A fresh sample world for the current test, which fails if any of its clients reports a problem. */
export async function openTable({
  generation = 13,
  seed = 0,
  lists = false,
  dock = true,
  ...given
}: PagelessOptions = {}) {
  const hosted = { ...builtPlayground(), ...given };
  const site = await readSite(hosted);
  const clock = new Clock();
  const serve = serving(clock, chanceFrom(`${seed} server`));
  const server = serve(() => new Server(hosted));
  const storageOf = remembered(() => new Storage());
  const seats: Seat[] = [];
  const reported: string[] = [];
  const allowed: RegExp[] = [];
  let races = 0;

  const rest = async () => void (races || (await clock.settle()));
  const reporter = (who: string) => (problem) => void reported.push(`${who}: ${problem?.stack ?? problem}`);
  const onRejection = reporter("Unhandled rejection");
  process.on("unhandledRejection", onRejection);

  const table = {
    /** A ready client for "gm", "gm2", "player1" or "player2". Joining twice opens a second tab. */
    async join(user: string, { delay = 0, dropAfter = Infinity } = {}): Promise<Seat> {
      const url = new URL(`http://playground.invalid/?user=${user}&generation=${generation}`);
      const place = seatFor(url.searchParams);
      const seat = new Seat({
        ...{ url, site, clock, serve, rest },
        chance: chanceFrom(`${seed} client ${seats.length}`),
        undrawn: [...(lists ? [] : LISTS), ...(dock ? [] : ["players"])],
        localStorage: storageOf(user),
        report: reporter(user),
        join: (line) => server.join(line, place, site.packages()),
      });
      seats.push(seat);
      seat.setDelay(delay);
      seat.dropAfter(dropAfter);
      await seat.open();
      return seat;
    },

    /** Also brings back a client that has left or dropped. */
    reload(seat: Seat): Promise<void> {
      seat.close();
      return seat.open();
    },

    leave(seat: Seat): Promise<void> {
      seat.close();
      return rest();
    },

    /** Inside `actions` the table does not settle after each action, so the next one meets writes under way. */
    async race<T>(actions: () => Promise<T>): Promise<T> {
      races++;
      try {
        return await actions();
      } finally {
        races--;
        await rest();
      }
    },

    settle: () => clock.settle(),
    /** Lets this much of the table's time pass, which takes no real time. */
    wait: (ms: number) => clock.wait(ms).then(rest),
    /** The whole world as it is stored, which another table can take as its `sample`. */
    world: () => server.copy(),
    expectError: (pattern: RegExp) => void allowed.push(pattern),
    problems: () => reported.filter((problem) => !allowed.some((pattern) => problem.search(pattern) >= 0)),

    /** Throws what went wrong. The end of the test calls it, and a test of many tables calls it for each. */
    async close(): Promise<void> {
      for (const seat of seats.splice(0)) seat.close();
      await clock.settle();
      process.off("unhandledRejection", onRejection);
      const problems = table.problems();
      reported.length = 0;
      if (problems.length > 0) throw new Error(`The clients reported problems:\n${problems.join("\n")}`);
    },
  };
  onTestFinished(table.close);
  return table;
}

export type Table = Awaited<ReturnType<typeof openTable>>;

/** Opens a table and seats these users: `const [table, gm, player] = await seat(["gm", "player1"])`. */
export async function seat(users: string[], options?: PagelessOptions): Promise<[Table, ...Seat[]]> {
  const table = await openTable(options);
  return [table, ...(await Promise.all(users.map((user) => table.join(user))))];
}

/** Clicks the button of this name, with these faces on the dice that it rolls. */
export async function press(within: Scope, name: string | RegExp, faces?: number[]): Promise<void> {
  if (faces) await nextDice(within.page(), faces);
  await button(within, name).click();
}
