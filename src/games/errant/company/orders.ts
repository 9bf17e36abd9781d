import { gmJob } from "../../../table/gm-queue.ts";
import { lazy } from "../../../table/lazy.ts";
import type { Amendment, Settling, TurnOrder } from "./turns.ts";

export const amendCompany = gmJob<Amendment>(
  "amendCompany",
  lazy(() => import("./turns.ts"), "amend"),
);

export const orderTurn = gmJob<TurnOrder>(
  "takeTurn",
  lazy(() => import("./turns.ts"), "advance"),
);

export const settleEvent = gmJob<Settling>(
  "settleEvent",
  lazy(() => import("./turns.ts"), "settle"),
);
