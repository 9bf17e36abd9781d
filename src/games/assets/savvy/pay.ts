import { t } from "../../../foundry/i18n.ts";
import { nameOf } from "../../../table/actors.ts";
import { applyChange, undoChange, type ChangeName } from "../../../table/changes/changes.ts";
import type { HouseSpend } from "../models/house-lists.ts";
import { runnerOf } from "../models/runner.ts";

/** What can be spent: an effect's points are not the runner's to take. */
export const savvyOf = (actor: Actor.Implementation): number => runnerOf(actor)._source.savvy;

export const tooLittleSavvy = (actor: Actor.Implementation, cost: number): string =>
  t("Savvy.tooLittle", { name: nameOf(actor), cost, savvy: savvyOf(actor) });

/** Takes the points or refuses, and resolves to the refund. */
export async function paySavvy(
  actor: Actor.Implementation,
  name: ChangeName,
  { cost, label }: Pick<HouseSpend, "cost" | "label">,
): Promise<() => Promise<unknown>> {
  await applyChange(actor, name, () => ({
    text: t("Spend.Line.savvy", { cost, what: label }),
    edits: [{ path: "savvy", add: -cost, orRefuse: tooLittleSavvy(actor, cost) }],
  }));
  return () => undoChange(actor, name);
}
