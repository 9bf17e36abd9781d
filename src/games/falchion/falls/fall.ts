// An actor's falls to 0 HP, as its flags keep them.
import { hashOf } from "../../../rules/hash.ts";

export interface Falls {
  /** How many have been announced. */
  readonly count: number;
  /** Whether the latest still has its marks. */
  readonly isMarked: boolean;
}

export const fallsOf = (actor: Actor.Implementation): Falls =>
  actor.flags.errantry?.falls ?? { count: 0, isMarked: false };

/** The same on every client, so that one fall has one card. */
export const fallCardId = ({ uuid }: Actor.Implementation, count: number): string => hashOf(`fall ${count} ${uuid}`);
