// What an employer does after hiring: paying, changing the terms and letting go. Each is one change to the employer.
import { plural, t } from "../../../foundry/i18n.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { wageFor } from "../../../rules/errant/retainers.ts";
import { sum } from "../../../rules/numbers.ts";
import { ownedActor } from "../../../table/actors.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Options } from "../../../table/forms/form.ts";
import { stackName } from "../../../table/gear/stacks.ts";
import { Refusal } from "../../../table/input.ts";
import { systemOf } from "../../../table/models/system.ts";
import { payEdits } from "../inventory/edits.ts";
import { contractsOf, type ContractModel } from "../models/contract.ts";
import { ErrantModel, errantOf } from "../models/errant.ts";
import { paidEdits } from "../models/following.ts";
import { gearOf } from "../models/gear.ts";
import { inAnyMonth } from "../models/month.ts";
import type { RetainerModel } from "../models/retainer.ts";
import { pennies } from "./market.ts";
import { askRaise, askShare, isRetainerKind, payText } from "./terms.ts";

type Character = Actor.Implementation;

const list = (words: readonly string[]): string => game.i18n.getListFormatter().format(words);

/** The contract as it is now, since a dialog may have been open for a while. */
export function current({ parent, id, name }: ContractModel): { contract: ContractModel; employer: ErrantModel } {
  const actor = ownedActor(parent.actor?.uuid ?? "", parent.actor?.name ?? name);
  const contract = contractsOf(actor).find((each) => each.id === id);
  if (!contract) throw new Refusal(t("Retainer.notServing", { name }));
  return { contract, employer: systemOf(actor, ErrantModel) };
}

export const report = (
  { parent: actor }: ErrantModel,
  title: string,
  text: string,
  edits: Edit[],
  facts?: string[],
): Posted =>
  postReport({
    game: "errant",
    title,
    actor,
    facts: facts ?? [],
    changes: [inAnyMonth(actor, { actor, text, edits })],
  });

/** Pays all that is owed on these contracts, or else on all of the employer's. */
export async function payWages(actor: Character, contracts = contractsOf(actor)): Posted {
  const employer = systemOf(ownedActor(actor.uuid, actor.name), ErrantModel);
  const due = contracts.filter(({ owed }) => owed);
  if (!due.length) throw new Refusal(t("Retainer.nothingOwed", { employer: actor.name }));
  const total = sum(due.map(({ owed }) => owed));
  const facts = due.map(({ name, owed, period, periodsOwed }) =>
    plural(`Retainer.Paid.${period}`, periodsOwed, { name, paid: pennies(owed) }),
  );
  const text = t("Retainer.Line.pays", { employer: actor.name, price: pennies(total) });
  return report(employer, t("Retainer.wages"), text, [...due.flatMap(paidEdits), ...payEdits(employer, total)], facts);
}

export const hasTerms = ({ kind, wage, isInForce }: ContractModel): boolean =>
  isInForce && (kind === "henchman" || wage > 0);

/** A new wage holds from the next payday, so what is owed is paid first. */
export async function changeTerms(offered: ContractModel, options: Options = {}): Posted {
  const { kind, name, monthly, period } = current(offered).contract;
  if (!hasTerms(offered)) throw new Refusal(t("Retainer.noTerms", { name }));
  if (offered.owed) throw new Refusal(t("Retainer.payFirst", { name }));
  const title = t("Retainer.termsOf", { name });
  const terms = await askOrRead({ title, game: "errant" }, options, (form) => {
    const raise = kind === "henchman" ? 0 : askRaise(form, offered.raise);
    const share = kind === "henchman" ? askShare(form, offered.share) : offered.share;
    const pay = payText({ kind, share, period, wage: wageFor({ monthly, period, raise }) });
    return { answer: { raise, share, pay }, title: pay, submit: t("Retainer.agree") };
  });
  if (!terms) return null;
  const { contract, employer } = current(offered);
  if (terms.raise === contract.raise && terms.share === contract.share) return null;
  const edits = (["raise", "share"] as const).map((path): Edit => ({ item: contract.id, path, set: terms[path] }));
  return report(employer, title, t("Retainer.Line.terms", { name, pay: terms.pay }), edits);
}

/** A warning, if they carry anything. */
export function leavesWith({ name, servant }: ContractModel): string[] {
  const gear = (servant ? gearOf(servant) : []).map(({ parent, quantity }) => stackName(parent.name, quantity));
  const purse = inPennies(errantOf(servant)?.coins ?? {});
  const carried = purse ? [...gear, pennies(purse)] : gear;
  return carried.length ? [t("Retainer.leavesWith", { name, gear: list(carried) })] : [];
}

/** It expects the contract to be as it is, and so rests on the hiring and on each payment. */
export const endEdits = ({ id, paidUntil }: ContractModel): Edit[] => [
  { item: id, path: "paidUntil", expect: paidUntil },
  { remove: id },
];

/** It asks only if there are wages to settle, or gear or coins would go with them. */
export async function dismiss(offered: ContractModel, options: Options = {}): Posted {
  const { name, kind, owed } = current(offered).contract;
  const verb = isRetainerKind(kind) ? "dismiss" : "release";
  const title = t(`Retainer.Let.${verb}`, { name });
  const warnings = leavesWith(offered);
  const given = { dialog: owed > 0 || warnings.length > 0, ...options };
  const answer = await askOrRead({ title, game: "errant" }, given, (form) => {
    const canPay = inPennies(current(offered).employer.coins) >= owed;
    const label = t("Retainer.settle", { owed: pennies(owed) });
    const pays = form.flag({ name: "pay", label, place: owed ? "input" : "none" }, canPay);
    return { answer: { pays }, warnings, submit: title };
  });
  if (!answer) return null;
  const { contract, employer } = current(offered);
  const price = answer.pays ? contract.owed : 0;
  const words = { employer: employer.parent.name, name, price: pennies(contract.owed) };
  const line = contract.owed ? (price ? "paysOff" : "cheats") : verb;
  const edits = [...endEdits(contract), ...payEdits(employer, price)];
  return report(employer, name, t(`Retainer.Line.${line}`, words), edits, warnings);
}

/** A professional's sure success, or one of a magic user's powers. */
export function useKnack({ parent: actor, role, uses }: RetainerModel, title: string): Posted {
  const words = { name: actor.name };
  const orRefuse = t(`Retainer.Knack.${role}.none`, words);
  const edits: Edit[] = [{ path: "resource.spent", add: 1, range: { max: uses }, orRefuse }];
  const text = t(`Retainer.Knack.${role}.line`, words);
  return postReport({ game: "errant", title, actor, changes: [{ actor, text, edits }] });
}
