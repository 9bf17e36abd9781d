import { t } from "../../../foundry/i18n.ts";
import { OBSTACLE_KINDS, SHIFT, type ObstacleKind } from "../../../rules/assets/obstacles.ts";
import { THRESHOLD } from "../../../rules/assets/pool.ts";
import { DEFAULT_STAKES, IMPACTS, POSITIONS, type Impact, type Position } from "../../../rules/stakes.ts";
import { choiceField, flagField, lineField, rowsField, wholeField } from "../../../table/models/fields.ts";
import type { Choice, Flag, Line, Rows, Whole } from "../../../table/models/fields.ts";
import { ItemModel, type ItemSchema } from "../../../table/models/item.ts";
import { itemsOf, type Stored } from "../../../table/models/system.ts";

type ApproachSchema = {
  text: Line;
  /** The id of a house attribute, or "" to leave it to the runner. */
  attribute: Line;
  /** A skill's name, since each runner has an item of their own. */
  skill: Line;
  /** Added to the threshold, or in a contest to the guard's dice. */
  shift: Whole;
};

export type Approach = Stored<ApproachSchema>;

/** What an obstacle's card copies from it, so that a later edit rewrites no roll. */
export type TermsSchema = {
  kind: Choice<ObstacleKind>;
  threshold: Whole;
  /** Whether each runner must get past it, and not one for all. */
  everyone: Flag;
  approaches: Rows<ApproachSchema>;
  position: Choice<Position>;
  impact: Choice<Impact>;
  onSuccess: Line;
  onFailure: Line;
  sealed: Flag;
};

export const termsSchema = (): TermsSchema => ({
  kind: choiceField(OBSTACLE_KINDS, "test", { label: "Obstacle.kind", names: "Obstacle.Kind" }),
  threshold: wholeField({ label: "Obstacle.threshold", initial: 2, ...THRESHOLD }),
  everyone: flagField({ label: "Obstacle.everyone" }),
  approaches: rowsField({ text: lineField(), attribute: lineField(), skill: lineField(), shift: wholeField(SHIFT) }),
  position: choiceField(POSITIONS, DEFAULT_STAKES.position, { label: "Stakes.position", names: "Stakes.Step" }),
  impact: choiceField(IMPACTS, DEFAULT_STAKES.impact, { label: "Stakes.impact", names: "Stakes.Step" }),
  onSuccess: lineField({ label: "Stakes.onSuccess" }),
  onFailure: lineField({ label: "Stakes.onFailure" }),
  sealed: flagField({ label: "Stakes.seal" }),
});

interface Schema extends ItemSchema, TermsSchema {
  /** For a contest: a key of the location's `guards`, or "" for the first who has the pool. */
  guard: Line;
  /** For a contest: the id or the name of one of the guard's pools, or "" for their first. */
  pool: Line;
  /** For an extended test: whether it keeps its successes when interrupted, and the minutes that a round takes. */
  cumulative: Flag;
  minutes: Whole;
}

/** Something between the crew and their objective. Its `description` is what the players are told. */
export class ObstacleModel extends ItemModel<Schema> {
  static override icon = "icons/svg/door-locked-outline.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...termsSchema(),
      guard: lineField({ label: "Obstacle.guard" }),
      pool: lineField({ label: "Obstacle.pool" }),
      cumulative: flagField({ label: "Obstacle.cumulative", initial: true }),
      minutes: wholeField({ label: "Obstacle.minutes" }),
    };
  }

  /** Its kind and threshold, for a GM's eyes. */
  get summary(): string {
    const { kind, threshold } = this;
    const words = t(`Obstacle.Kind.${kind}`);
    return kind === "contest" ? words : `${words} · ${t("Calls.threshold", { threshold })}`;
  }
}

/** In the order of the location's sheet. */
export const obstaclesOf = (location: Actor.Implementation): ObstacleModel[] => itemsOf(location, ObstacleModel);
