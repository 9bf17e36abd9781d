import type { Range } from "../arguments.ts";

export const OBSTACLE_KINDS = ["test", "contest", "extended"] as const;
export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];

/** How much easier or harder an approach may be. */
export const SHIFT: Range = { min: -3, max: 3 };
