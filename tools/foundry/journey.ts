import type { Seat } from "./seat.ts";

export const PLAYERS = ["Journeys One", "Journeys Two"] as const;

export interface Party {
  gm: Seat;
  one: Seat;
  two: Seat;
  all: Seat[];
}

/** Thrown by a step that cannot be tried here, with the reason. */
export class Skip extends Error {}

export interface Step {
  name: string;
  /** Whose page the report shows. If the step fails, it shows all three. */
  shows: "gm" | "one" | "two";
  /** No later step rests on it, so the journey goes on if it fails. */
  aside?: true;
  /** Foundry is meant to log an error, since the step tries what is forbidden. */
  provokes?: true;
  play(party: Party): Promise<void>;
}

export interface Journey {
  id: string;
  name: string;
  /** A function, so that what its steps hand to one another is new in each run. */
  steps(): Step[];
}

export async function each(seats: Seat[], act: (seat: Seat) => Promise<unknown>): Promise<void> {
  await Promise.all(seats.map(act));
}
