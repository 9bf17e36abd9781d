// What a test's card stores beside its dice and threshold.
import { ANY_COUNT } from "../../../rules/arguments.ts";
import type { RollOff } from "../../../rules/assets/contest.ts";
import { POOL } from "../../../rules/assets/pool.ts";
import { HELP_MODES, SPEND_EFFECTS, type HelpMode, type Spend } from "../../../rules/assets/standing.ts";
import { D6 } from "../../../rules/numbers.ts";
import { choice, flag, group, integer, keyed, list, text, texts } from "../../../table/cards/fields.ts";

/** A copy of the house entry as it was when bought, with the player's own words. */
export interface CardSpend extends Spend {
  readonly label: string;
  readonly text: string;
  readonly undone: boolean;
}

export interface Assist {
  /** Null unless the roll is an assist. */
  readonly mode: HelpMode | null;
  /** Who is helped. */
  readonly actorUuid: string;
  readonly name: string;
  /** Offered for that runner's next roll, and not for the card that this one is about. */
  readonly beforehand: boolean;
}

export interface ContestSide {
  /** Null unless the roll is part of a contest. */
  readonly side: "runner" | "gm" | null;
  readonly skill: number;
  readonly attribute: number;
  /** Before anything was spent on this roll. */
  readonly savvy: number;
  /** Kept on the answering card. */
  readonly rollOffs: readonly RollOff[];
}

/** A copy of an ability's or a piece of gear's narrative effect. */
export interface CardEffect {
  readonly name: string;
  readonly text: string;
  readonly bypass: boolean;
}

export const followUpFields = (): foundry.data.fields.DataSchema => ({
  extended: text(),
  spends: keyed({
    source: choice(Object.keys(SPEND_EFFECTS), "savvy"),
    effect: choice([...new Set(Object.values(SPEND_EFFECTS).flat())], "describe"),
    cost: integer(ANY_COUNT, 1),
    amount: integer(ANY_COUNT, 1),
    rerolls: list({ die: integer(POOL, 0), face: integer(D6, 1) }),
    label: text(),
    text: text(),
    undone: flag(),
  }),
  assist: group({ mode: choice(HELP_MODES), actorUuid: text(), name: text(), beforehand: flag() }),
  helpedBy: texts(),
  contest: group({
    side: choice(["runner", "gm"]),
    skill: integer(undefined, 0),
    attribute: integer(undefined, 0),
    savvy: integer(undefined, 0),
    rollOffs: list({ first: integer(D6, 1), second: integer(D6, 1) }),
  }),
  effects: list({ name: text(), text: text(), bypass: flag() }),
});
