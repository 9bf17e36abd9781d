import { features } from "../feature.ts";
import type { Form, Options } from "../forms/form.ts";

/** A roll in words, before anyone is chosen to make it. */
export interface Wording {
  readonly title: string;
  /** Short phrases that anyone may read, such as "DV 4". */
  readonly facts?: readonly string[];
  /** Phrases for the GM alone. */
  readonly secrets?: readonly string[];
}

/** A kind of roll that a request, a link or a chat command can call for. */
export interface Call {
  readonly game: string;
  /** The command, as in `/check`. Its label is the key `Calls.Verb.<verb>`. */
  readonly verb: string;
  readonly aliases?: readonly string[];
  /** Whether the roll has stakes whatever the world's setting. */
  readonly ownStakes?: boolean;
  readonly suits: (actor: Actor.Implementation) => boolean;
  /** The option that a bare word in a command sets, such as `attribute` for "phys". */
  readonly optionFor: (word: string) => string | undefined;
  /** Checks the options with no actor at hand. One left undefined is the roller's to choose. */
  readonly read: (form: Form) => Wording & { readonly options: Options };
  /** Adapts the options to one actor, who may lack the skill that they name. */
  readonly fit?: (actor: Actor.Implementation, options: Options) => Options;
}

export const allCalls = (): Call[] => features.flatMap((feature) => feature.calls ?? []);

export const fitOptions = (actor: Actor.Implementation, options: Options): Options =>
  allCalls()
    .find((call) => call.suits(actor))
    ?.fit?.(actor, options) ?? options;
