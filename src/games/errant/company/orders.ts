import { gmJob } from "../../../table/gm-queue.ts";
import type { Amendment, Settling, TurnOrder } from "./turns.ts";

export const amendCompany = gmJob<Amendment>("amendCompany", async (change) =>
  (await import("./turns.ts")).amend(change),
);

export const orderTurn = gmJob<TurnOrder>("takeTurn", async (order) => (await import("./turns.ts")).advance(order));

export const settleEvent = gmJob<Settling>("settleEvent", async (order) => (await import("./turns.ts")).settle(order));
