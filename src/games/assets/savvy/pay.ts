import { t } from "../../../foundry/i18n.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Cost } from "../../../table/cards/post.ts";
import type { HouseSpend } from "../models/house-lists.ts";
import { OppositionModel } from "../models/opposition.ts";
import { runnerOf } from "../models/runner.ts";

/** What can be spent: an effect's points are not the runner's to take. */
export const savvyOf = (actor: Actor.Implementation): number =>
  (actor.system instanceof OppositionModel ? actor.system : runnerOf(actor))._source.savvy;

export const tooLittleSavvy = (actor: Actor.Implementation, cost: number): string =>
  t("Savvy.tooLittle", { name: nameOf(actor), cost, savvy: savvyOf(actor) });

/** The price of a spend that a card keeps under `key`. Only a GM takes back dice that have been seen. */
export const savvyCost = (
  actor: Actor.Implementation,
  key: string,
  { cost, label, effect }: Pick<HouseSpend, "cost" | "label" | "effect">,
): Cost => ({
  key,
  describe: () => ({
    text: t("Spend.Line.savvy", { cost, what: label }),
    edits: [{ path: "savvy", add: -cost, orRefuse: tooLittleSavvy(actor, cost) }],
    gmUndoes: effect === "dice" || effect === "reroll",
  }),
});
