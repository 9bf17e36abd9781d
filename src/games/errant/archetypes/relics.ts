import { plural, t } from "../../../foundry/i18n.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Card } from "../../../table/cards/card.ts";
import { postCard, type Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { errantOf } from "../models/errant.ts";
import type { RelicModel } from "../models/powers.ts";
import { mustHave, spending, usableRelic } from "../models/resource.ts";
import { askAmount, summaryOf } from "./pay.ts";

/** A wand's Favour, off the DV of anyone's Check. The card is as private as that Check. */
export function giveAid(actor: Actor.Implementation, check: Card, amount: number): Posted {
  const title = usableRelic(actor, "wand")?.parent.name ?? "";
  const system = { about: check.id, actorUuid: actor.uuid, name: nameOf(actor), title, amount };
  const whisper = check.isPublic ? undefined : check.message.whisper.map(String);
  const costs = [{ key: "", describe: (): Described => spending(actor, "favour", amount) }];
  return postCard({ type: "errantAid", system, actor, visibility: "public", whisper, costs });
}

/** Spends Favour on any Relic, and says what it buys. */
export async function useRelic(relic: RelicModel, actor: Actor.Implementation): Promise<void> {
  mustHave(actor, "favour");
  const title = relic.parent.name;
  const report = await askUser({ title, game: "errant" }, (form) => {
    const favour = askAmount(form, actor, "favour", { min: 1 });
    const named = ["blade", "chalice"].includes(relic.kind)
      ? form.text({ name: "status", label: t("Relic.status"), placeholder: relic.status })
      : "";
    const values = { status: named || relic.status || t("Relic.someStatus"), renown: errantOf(actor)?.renown ?? 0 };
    const facts = relic.kind ? [plural(`Relic.Effect.${relic.kind}`, favour, values)] : summaryOf(relic);
    return { answer: { facts, favour }, submit: t("Relic.spend") };
  });
  if (!report) return;
  const changes = [{ actor, ...spending(actor, "favour", report.favour) }];
  await postReport({ game: "errant", title, actor, facts: report.facts, changes });
}
