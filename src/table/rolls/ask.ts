import { DEFAULT_STAKES, type Stakes } from "../../rules/stakes.ts";
import { Form, type Options } from "../forms/form.ts";
import type { Rolling } from "./roller.ts";

/** Takes a payment, and resolves to its refund. It throws a Refusal if the character cannot pay. */
export type Cost = (cardId: string) => Promise<() => Promise<unknown>>;

/** The form of one character's roll. Reading it changes nothing; costs are paid only when the roll is made. */
export class Ask extends Form {
  readonly actor: Actor.Implementation;
  readonly rolling: Required<Rolling>;
  readonly costs: Cost[] = [];
  /** Card data from whatever took part in the roll, beside the roller's own. */
  readonly extra: Record<string, unknown> = {};
  /** The stakes unless an option says otherwise. */
  stakes: Stakes = DEFAULT_STAKES;

  constructor(
    { actor, rolling, locked }: Pick<Ask, "actor" | "rolling" | "locked">,
    given: Options,
    edits: Options | null,
  ) {
    super(given, edits);
    this.locked = locked;
    this.actor = actor;
    this.rolling = rolling;
  }
}
