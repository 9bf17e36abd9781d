// An Errant's Retainers tab, and the terms as a servant's own sheet shows them.
import { openSheet } from "../../../foundry/applications.ts";
import { t } from "../../../foundry/i18n.ts";
import { RETAINER_KINDS } from "../../../rules/errant/retainers.ts";
import { attempt, Refusal } from "../../../table/input.ts";
import type { ActorSheet } from "../../../table/sheets/context.ts";
import { ownerActions } from "../../../table/sheets/sheet.ts";
import { rollMorale } from "../combat/encounter.ts";
import { contractsOf, type ContractModel } from "../models/contract.ts";
import type { ErrantModel } from "../models/errant.ts";
import { contractFor, moraleOf, wagesOwed } from "../models/following.ts";
import { mountOf } from "../models/mount.ts";
import { retainerOf } from "../models/retainer.ts";
import { hire } from "../retainers/hire.ts";
import { pennies } from "../retainers/market.ts";
import { describeMount } from "../retainers/riding.ts";
import { changeTerms, dismiss, hasTerms, payWages } from "../retainers/service.ts";
import { concernsOf, isRetainerKind, moraleText, payText, placesOf } from "../retainers/terms.ts";
import { canSellMount, sellMount } from "../treasure/sell.ts";

/** The buttons that the employer's owners get for one contract. */
function buttonsFor(sheet: ActorSheet, contract: ContractModel): object[] {
  const { id, name, kind, owed, parent } = contract;
  const verb = isRetainerKind(kind) ? "dismiss" : "release";
  const buttons = [
    owed > 0 && { action: "payOne", text: t("Retainer.payOwed"), label: t("Retainer.payOne", { name }) },
    hasTerms(contract) && { action: "changeTerms", text: t("Retainer.terms"), label: t("Retainer.termsOf", { name }) },
    canSellMount(contract) && { action: "sellMount", text: t("Sell.verb"), label: t("Sell.title", { name }) },
    { action: "dismiss", text: t(`Retainer.Verb.${verb}`), label: t(`Retainer.Let.${verb}`, { name }) },
  ];
  if (!sheet.isEditable || !parent.isOwner) return [];
  return buttons.flatMap((each) => (each ? { ...each, id: sheet.idFor(id, each.action), contract: id } : []));
}

function drawRow(sheet: ActorSheet, contract: ContractModel): object {
  const { id, name, servant, parent, state } = contract;
  const mount = mountOf(servant);
  const morale = servant && state === "serving" && sheet.isEditable ? moraleOf(servant) : 0;
  return {
    id,
    key: sheet.idFor(id),
    name,
    img: servant?.img ?? parent.img,
    opens: servant?.testUserPermission(game.user, "LIMITED"),
    note: [retainerOf(servant)?.profession, mount ? describeMount(mount) : payText(contract)]
      .filter(Boolean)
      .join(" · "),
    morale: morale && { value: morale, label: t("Retainer.Morale.rollFor", { name, morale }) },
    concerns: concernsOf(contract),
    buttons: buttonsFor(sheet, contract),
  };
}

export function drawRetinue(sheet: ActorSheet<ErrantModel>): object {
  const { actor, system } = sheet;
  const owed = wagesOwed(actor);
  const rows = contractsOf(actor).map((contract) => drawRow(sheet, contract));
  const places = RETAINER_KINDS.map((kind) => {
    const { count, limit } = placesOf(system, kind);
    const used = t(count > limit ? "Inventory.overfull" : "Inventory.used", { used: count, limit });
    return { label: t(`Retainer.Kinds.${kind}`), used, over: count > limit };
  });
  return { rows, places, payAll: owed && t("Retainer.payAll", { owed: pennies(owed) }) };
}

/** What the partial `errantry.errant-service` draws. */
export function drawService(sheet: ActorSheet): object {
  const { actor, isEditable } = sheet;
  const contract = contractFor(actor);
  const group = mountOf(actor) ? "animals" : "retainers";
  if (!contract) {
    const canHire = isEditable && !actor.pack && !actor.isToken;
    const button = { action: "takeOn", id: sheet.idFor("takeOn"), text: t(`Retainer.TakeOn.${group}`) };
    return { text: t(`Retainer.Idle.${group}`), buttons: canHire ? [button] : [] };
  }
  return {
    text: t(`Retainer.Serves.${group}`, { employer: contract.parent.actor?.name ?? "", pay: payText(contract) }),
    morale: moraleOf(actor) > 0 && t("Retainer.Morale.sum", { morale: moraleOf(actor), parts: moraleText(contract) }),
    concerns: contract.state === "serving" ? concernsOf(contract) : [],
    buttons: buttonsFor(sheet, contract),
  };
}

/** The contract of the row that a button is in, or that of the sheet's own actor. */
function contractAt({ actor }: ActorSheet, { dataset }: HTMLElement): ContractModel {
  const contract = contractFor(actor) ?? contractsOf(actor).find(({ id }) => id === dataset.contract);
  if (!contract) throw new Refusal(t("Sheet.itemGone"));
  return contract;
}

export const serviceActions = {
  openServant(this: ActorSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
    return attempt(() => openSheet(contractAt(this, target).servant));
  },
  ...ownerActions<ActorSheet>({
    hire: ({ actor }, { dataset }) => hire({ employer: actor, group: dataset.hire }),
    takeOn: ({ actor }) => hire({ hire: actor }),
    payAll: ({ actor }) => payWages(actor),
    payOne(sheet, target) {
      const contract = contractAt(sheet, target);
      return contract.parent.actor && payWages(contract.parent.actor, [contract]);
    },
    changeTerms: (sheet, target) => changeTerms(contractAt(sheet, target)),
    sellMount: (sheet, target) => sellMount(contractAt(sheet, target)),
    dismiss: (sheet, target) => dismiss(contractAt(sheet, target)),
    rollMorale: (sheet, target) =>
      rollMorale((target.dataset.contract && contractAt(sheet, target).servant) || sheet.actor),
  }),
};
