import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import { keyedField, lineField, wholeField, type Keyed, type Line, type Whole } from "../../../table/models/fields.ts";
import { systemOf } from "../../../table/models/system.ts";
import { houseAttributes } from "./house-lists.ts";

interface Schema extends ActorSchema {
  /** By id, so that renaming or removing a house attribute loses nobody's score. */
  attributes: Keyed<Whole>;
  essence: Whole;
  savvy: Whole;
  /** Words alone, which change no roll. */
  role: Line;
  motive: Line;
  tell: Line;
}

const UNSET_SCORE = 3;

export class RunnerModel extends ActorModel<Schema> {
  static override icon = "icons/svg/cowled.svg";
  static override isPlayerCharacter = true;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      attributes: keyedField(wholeField({ label: "Models.Assets.score", initial: UNSET_SCORE, min: 0, max: 99 })),
      essence: wholeField({ label: "Models.Assets.essence", initial: 3, min: 0, max: 99 }),
      savvy: wholeField({ label: "Models.Assets.savvy", initial: 3 }),
      role: lineField({ label: "Models.Assets.role" }),
      motive: lineField({ label: "Models.Assets.motive" }),
      tell: lineField({ label: "Models.Assets.tell" }),
    };
  }

  /** An effect needs a number to add to, even where none is stored yet. */
  override prepareBaseData(): void {
    for (const { id } of houseAttributes()) this.attributes[id] ??= UNSET_SCORE;
  }

  score(attributeId: string): number {
    return this.attributes[attributeId] ?? UNSET_SCORE;
  }
}

export const isRunner = (actor: { readonly system: unknown } | null | undefined): boolean =>
  actor?.system instanceof RunnerModel;

/** For an actor that is known to be a runner. */
export const runnerOf = (actor: Actor.Implementation): RunnerModel => systemOf(actor, RunnerModel);

/** The runners that players own. */
export const crew = (): Actor.Implementation[] =>
  game.actors.filter((actor) => isRunner(actor) && actor.hasPlayerOwner);
