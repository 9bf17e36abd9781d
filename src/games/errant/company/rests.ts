import { plural, t } from "../../../foundry/i18n.ts";
import { inPennies, livingCosts } from "../../../rules/errant/money.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { depleteEdits, exhaustionEdits, payEdits, supplyEdits, supplyOf } from "../inventory/edits.ts";
import { USES } from "../inventory/uses.ts";
import { errantOf } from "../models/errant.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { damageDieOf, healEdits, hpOf, hpRegained } from "../models/harm.ts";
import { newGameNightEdits, resourceOf, restEdits } from "../models/resource.ts";
import { woundsOf } from "../models/wound.ts";
import { lineFor, step } from "./bookkeeping.ts";

type Member = Actor.Implementation;

function report(
  title: string,
  members: readonly Member[],
  stepsFor: (member: Member) => Described[],
  { rolls, facts = [] }: { rolls?: Roll[]; facts?: string[] } = {},
): Posted {
  if (!members.length) throw new Refusal(t("Company.empty"));
  const changes = members.flatMap((actor) => {
    const steps = stepsFor(actor);
    return steps.length ? { actor, ...lineFor(actor, steps) } : [];
  });
  const subtitle = game.i18n.getListFormatter().format(members.map(nameOf));
  return postReport({
    game: "errant",
    title,
    subtitle,
    rolls,
    changes,
    facts: changes.length ? facts : [t("Rest.nothing"), ...facts],
  });
}

const heal = (member: Member, healing: number): Described[] =>
  step(t("Rest.healed", { hp: hpRegained(member, healing) }), healEdits(member, healing));

function refresh(member: Member, rest: "night" | "downtime"): Described[] {
  const exhaustion = errantOf(member)?.exhaustion ?? 0;
  const points = rest === "night" ? Math.min(1, exhaustion) : exhaustion;
  const resource = resourceOf(member);
  const restored =
    resource && resource.value < resource.max
      ? t("Rest.resource", { resource: t(`Archetype.Resource.${resource.kind}`) })
      : t("Rest.restored");
  return [
    ...step(t("Rest.refreshed", { points }), points ? exhaustionEdits(-points) : []),
    ...step(restored, restEdits(member, rest)),
  ];
}

const usesOf = ({ depletion: { value, max }, quantity }: ErrantGearModel): number =>
  max ? value + (quantity - 1) * max : Infinity;

/** Who is healed tonight, and how often each kit is used. A kit's owner has the first claim on it. */
function askCare(form: Form, members: readonly Member[]): { patients: Member[]; used: Map<ErrantGearModel, number> } {
  const hurt = members.filter((member) => hpRegained(member, 1));
  const used = new Map<ErrantGearModel, number>();
  const safe = form.flag({ name: "safe", label: t("Rest.safe") }, false);
  const useKits = form.flag({ name: "kits", label: "", place: "none" }, true);
  if (safe) return { patients: hurt, used };
  const hasKit = (member: Member): number => Number(gearOf(member, "healerKit").some(({ isUsable }) => isUsable));
  const queue = hurt.toSorted((one, other) => hasKit(other) - hasKit(one));
  const patients = queue.filter((patient) => {
    const kits = [patient, ...members].flatMap((member) => gearOf(member, "healerKit"));
    const kit = kits.find((each) => each.isUsable && (used.get(each) ?? 0) < usesOf(each));
    const label = t("Rest.useKit", { name: nameOf(patient) });
    if (!kit || !form.flag({ name: `kit-${patient.id}`, label, hint: `d${damageDieOf(patient)}` }, useKits))
      return false;
    used.set(kit, (used.get(kit) ?? 0) + 1);
    return true;
  });
  return { patients, used };
}

export async function takeNightsRest(members: readonly Member[], options: Options = {}): Posted {
  const title = t("Rest.night");
  const care = await askOrRead({ title, game: "errant", icon: "fa-solid fa-moon" }, options, (form) => ({
    answer: askCare(form, members),
    submit: t("Rest.sleep"),
  }));
  if (!care) return null;
  const rolls = new Map<Member, Roll>();
  for (const patient of care.patients) rolls.set(patient, await new Roll(`1d${damageDieOf(patient)}`).evaluate());
  const stepsFor = (member: Member): Described[] => [
    ...heal(member, rolls.get(member)?.total ?? 0),
    ...refresh(member, "night"),
    ...[...care.used].flatMap(([kit, loss]) =>
      step(
        t("Rest.kitUsed", { name: kit.parent.name, loss }),
        kit.parent.actor === member ? depleteEdits(kit, loss) : [],
      ),
    ),
  ];
  return report(title, members, stepsFor, { rolls: [...rolls.values()] });
}

function payToLive(member: Member): Described[] {
  const errant = errantOf(member);
  const price = errant ? livingCosts(inPennies(errant.coins)) : 0;
  return step(plural("Rest.paid", price), errant && price ? payEdits(errant, price) : []);
}

function lastingWounds(member: Member): string[] {
  const wounds = woundsOf(member).map(({ parent }) => parent.name);
  return wounds.length ? [t("Rest.woundsStay", { name: nameOf(member), wounds: wounds.join(", ") })] : [];
}

export async function takeDowntime(members: readonly Member[], options: Options = {}): Posted {
  const title = t("Rest.downtime");
  const stay = await askOrRead({ title, game: "errant", icon: "fa-solid fa-house" }, options, (form) => ({
    answer: { pays: form.flag({ name: "livingCosts", label: t("Rest.livingCosts") }, true) },
    submit: t("Rest.takeDowntime"),
  }));
  if (!stay) return null;
  const stepsFor = (member: Member): Described[] => [
    ...heal(member, hpOf(member)?.max ?? 0),
    ...refresh(member, "downtime"),
    ...step(t("Rest.supplyLost", { supply: supplyOf(member) }), supplyEdits(member, supplyOf(member))),
    ...gearOf(member).filter(USES.snuff.shown).map(USES.snuff.describe),
    ...(stay.pays ? payToLive(member) : []),
  ];
  return report(title, members, stepsFor, { facts: members.flatMap(lastingWounds) });
}

export const startGameNight = (members: readonly Member[]): Posted =>
  report(t("Rest.gameNight"), members, (member) => step(t("Rest.ancestry"), newGameNightEdits(member)));
