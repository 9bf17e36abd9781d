import { ANY_COUNT, oneOf, whole } from "../arguments.ts";
import { ARCHETYPES, type Archetype } from "./archetypes.ts";
import { heal } from "./harm.ts";
import { livingCosts } from "./money.ts";

/** The rest that brings back each archetype's resource. A downtime holds many nights. */
const RECOVERS: Readonly<Record<Archetype, "night" | "downtime">> = {
  violent: "night",
  deviant: "downtime",
  occult: "night",
  zealot: "downtime",
};

export const restoresResource = ({ archetype, rest }: { archetype: Archetype; rest: "night" | "downtime" }): boolean =>
  [RECOVERS[oneOf("archetype", archetype, ARCHETYPES)], "downtime"].includes(
    oneOf("rest", rest, ["night", "downtime"]),
  );

export interface Sleeper {
  readonly hp: number;
  readonly max: number;
  readonly exhaustion: number;
  /** The face of the damage die, which is rolled only with a healer's kit or in a safe bed. */
  readonly die?: number | null;
}

export const nightsRest = ({ hp, max, exhaustion, die }: Sleeper): { hp: number; exhaustion: number } => ({
  hp: heal({ hp, max, healing: whole("die", die ?? 0, { min: 0, max: 20 }) }),
  exhaustion: Math.max(0, whole("exhaustion", exhaustion, ANY_COUNT) - 1),
});

export interface Downtime {
  readonly hp: number;
  readonly exhaustion: 0;
  readonly supply: 0;
  readonly pennies: number;
}

/** A month of nights clears all Exhaustion. Supply is lost, and neither wounds nor Quality mend. */
export const downtime = ({ max, pennies }: { max: number; pennies: number }): Downtime => ({
  hp: whole("max", max, ANY_COUNT),
  exhaustion: 0,
  supply: 0,
  pennies: pennies - livingCosts(pennies),
});
