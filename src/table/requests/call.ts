import type { Vocabulary } from "../../rules/commands.ts";
import type { Preview } from "../forms/dialog.ts";
import type { Form, Options } from "../forms/form.ts";

/** A roll in words, before anyone is chosen to make it. */
export interface Wording {
  readonly title: string;
  /** Short phrases that anyone may read, such as "DV 4". */
  readonly facts?: readonly string[];
  /** Phrases for the GM alone. */
  readonly secrets?: readonly string[];
}

export interface Reading extends Wording {
  readonly options: Options;
  /** How the difficulty was worked out, for the request dialog. */
  readonly working?: Pick<Preview, "terms" | "total">;
}

/** How a request, a link or a chat command calls for one game's roll. */
export interface Call extends Vocabulary {
  readonly game: string;
  /** The commands, as in `/check`. A verb that is also a word sets what that word sets. Games may share one. */
  readonly verbs: readonly string[];
  /** A command to show someone who has mistyped theirs. */
  readonly example: string;
  /** Whether the roll has stakes whatever the world's setting. */
  readonly ownStakes?: boolean;
  readonly suits: (actor: Actor.Implementation) => boolean;
  /** Who is asked when nobody is named. Without it, every character whom a player owns. */
  readonly party?: () => readonly Actor.Implementation[];
  /** Checks the options with no actor at hand. One left blank is the roller's to choose, unless the call `fixes` all. */
  readonly read: (form: Form, fixes: boolean) => Reading;
  /** Adapts the options to one actor, who may lack the skill that they name. */
  readonly fit?: (actor: Actor.Implementation, options: Options) => Options;
}

export const calls: Call[] = [];

export const fitOptions = (actor: Actor.Implementation, options: Options): Options =>
  calls.find((call) => call.suits(actor))?.fit?.(actor, options) ?? options;
