import { oneOf } from "../arguments.ts";
import { ARCHETYPES, type Archetype } from "./archetypes.ts";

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
