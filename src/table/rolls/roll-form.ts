import { DEFAULT_STAKES, type Stakes } from "../../rules/stakes.ts";
import type { Cost } from "../cards/post.ts";
import { Form, type Options } from "../forms/form.ts";

/** The form of one character's roll. Reading it changes nothing; costs are paid only when the roll is made. */
export class RollForm extends Form {
  readonly actor: Actor.Implementation;

  readonly costs: Cost[] = [];
  /** Card data from whatever took part in the roll, beside the roller's own. */
  readonly extra: Record<string, unknown> = {};
  /** The stakes unless an option says otherwise. */
  stakes: Stakes = DEFAULT_STAKES;

  constructor(actor: Actor.Implementation, given: Options, edits: Options | null, locked: readonly string[] = []) {
    super(given, edits);
    this.locked = locked;
    this.actor = actor;
  }
}
