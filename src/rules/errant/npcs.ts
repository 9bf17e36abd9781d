import { oneOf, whole } from "../arguments.ts";
import { totalOf } from "../dice.ts";

const REACTIONS = ["hostile", "unfriendly", "unsure", "amicable", "friendly"] as const;
export type Reaction = (typeof REACTIONS)[number];

const REACTION_DV: Readonly<Record<Reaction, number>> = {
  hostile: 8,
  unfriendly: 4,
  unsure: 0,
  amicable: -2,
  friendly: -4,
};

/** What a reaction adds to the DV of social Checks. */
const reactionDv = (reaction: Reaction): number => REACTION_DV[oneOf("reaction", reaction, REACTIONS)];

/** The reaction of an NPC with this disposition. */
export function reactionAt(total: number): { reaction: Reaction; dv: number } {
  const reaction = REACTIONS[Math.max(0, Math.floor(total / 3))] ?? "friendly";
  return { reaction, dv: reactionDv(reaction) };
}

export interface ReactionRoll {
  readonly faces: readonly number[];
  /** That proficiency's mastery, which rolls 3d6 in place of 2d6. */
  readonly speechcraft?: boolean;
  readonly modifier?: number;
}

export function judgeReaction(roll: ReactionRoll): { total: number; reaction: Reaction; dv: number } {
  const total = totalOf(roll.faces, roll.speechcraft ? 3 : 2) + whole("modifier", roll.modifier ?? 0);
  return { total, ...reactionAt(total) };
}
