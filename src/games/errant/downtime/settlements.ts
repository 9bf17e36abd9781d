// Naming a settlement, and going to one.
import { t } from "../../../foundry/i18n.ts";
import { TIER } from "../../../rules/errant/trade.ts";
import { span } from "../../../rules/numbers.ts";
import { button, type CardControl } from "../../../table/cards/view.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Options } from "../../../table/forms/form.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal, requireGm, sameName } from "../../../table/input.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { confirmDeletion } from "../../../table/windows/dialogs.ts";
import { existing, foundCompany } from "../company/jobs.ts";
import type { Company } from "../models/company.ts";
import { allSettlements, lodgings, settlementOf, settlements, type Settlement } from "../models/settlement.ts";

export const storeSettlement = gmJob("storeSettlement", ({ id, ...settlement }: Settlement) =>
  settlements.set({ byId: { ...settlements.value.byId, [id]: settlement } }),
);

/** The Company's actor counts the Supply that it buys there, so it must have one. */
export const lodge = gmJob("lodge", async ({ company, settlementId }: { company: string; settlementId: string }) => {
  await foundCompany.run(existing(company).id);
  await lodgings.amend(company, { settlementId });
});

/** Changes a settlement, or with none makes one, and puts the Company in it. */
export async function editSettlement(company: Company, was?: Settlement | null, options: Options = {}): Promise<void> {
  requireGm();
  const id = was?.id ?? foundry.utils.randomID();
  const frame = { title: was?.name ?? t("Settlement.new"), game: "errant", icon: "fa-solid fa-house", focus: "name" };
  const settlement = await askOrRead(frame, { name: was?.name, ...options }, (form) => {
    const name = form.text({ name: "name", label: t("Region.name") });
    if (!name) form.problems.push(new Refusal(t("Settlement.needsName"), "name"));
    else if (allSettlements().some((other) => other.id !== id && sameName(other.name, name)))
      form.problems.push(new Refusal(t("Settlement.nameTaken", { settlement: name }), "name"));
    const tiers = optionsFrom(span(TIER), (tier) => t(`Shop.Tier.${tier}`));
    const question = { name: "tier", label: t("Settlement.size"), hint: t("Settlement.sizeHint") };
    const tier = Number(form.choice(question, tiers, String(was?.tier ?? 3)));
    return { answer: { id, name, tier }, submit: t("Settlement.save") };
  });
  if (!settlement) return;
  await storeSettlement(settlement);
  await lodge({ company: company.id, settlementId: id });
}

async function removeSettlement(settlement: Settlement): Promise<void> {
  if (await confirmDeletion("ERRANTRY.Settlement.remove", settlement.name))
    await storeSettlement({ ...settlement, name: "" });
}

/** The GM's. */
export function settlementControls(company: Company): CardControl[] {
  if (!game.user.isGM) return [];
  const [here, known] = [settlementOf(company), allSettlements()];
  const select: CardControl = {
    kind: "select",
    name: "settlement",
    label: t("Settlement.stayingIn"),
    value: here?.id ?? "",
    options: [{ value: "", label: t("Settlement.none") }, ...known.map(({ id, name }) => ({ value: id, label: name }))],
    run: (settlementId) => lodge({ company: company.id, settlementId }),
  };
  return [
    ...(known.length ? [select] : []),
    button("addSettlement", t("Settlement.add"), () => editSettlement(company), !known.length),
    ...(here
      ? [
          button("editSettlement", t("Settlement.edit"), () => editSettlement(company, here)),
          button("removeSettlement", t("Settlement.remove"), () => removeSettlement(here)),
        ]
      : []),
  ];
}
