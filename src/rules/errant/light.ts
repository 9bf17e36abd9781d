import { ANY_COUNT, whole } from "../arguments.ts";

export type LightLevel = "dark" | "dim" | "normal" | "bright";

/** Each point of Burn in a lit light is enough for one member of the Company. */
export function lightLevel({ burn, members }: { burn: number; members: number }): LightLevel {
  whole("members", members, ANY_COUNT);
  if (!whole("burn", burn, ANY_COUNT)) return "dark";
  return burn >= members ? "bright" : burn < members / 2 ? "dim" : "normal";
}

/** In feet. Each point of Burn lights a circle 10 feet across. */
export const lightRadius = (burn: number): number => 5 * whole("burn", burn, ANY_COUNT);
