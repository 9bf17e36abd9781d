import type { CompanyPace, TurnKind } from "../../../rules/errant/event-die.ts";
import { Setting } from "../../../table/settings.ts";

export interface Company {
  /** By actor id: who the GM has added or sent away. Any other Errant is a member if a player owns them. */
  readonly members: Readonly<Record<string, boolean>>;
  readonly kind: TurnKind;
  readonly pace: CompanyPace;
  readonly turns: Readonly<Record<TurnKind, number>>;
  readonly restedLastTurn: boolean;
}

/** Only the active GM writes it. */
export const company = new Setting<Company>("company", {
  initial: {
    members: {},
    kind: "exploration",
    pace: "normal",
    turns: { exploration: 0, travel: 0, downtime: 0 },
    restedLastTurn: false,
  },
});

/** Errants, and the NPCs who carry their torches. */
export const canJoin = ({ type }: { type: string }): boolean => type === "errant" || type === "npc";

export function companyMembers(): Actor.Implementation[] {
  const { members } = company.value;
  return game.actors.filter(
    (actor) => members[actor.id] ?? ((actor.type as string) === "errant" && actor.hasPlayerOwner),
  );
}
