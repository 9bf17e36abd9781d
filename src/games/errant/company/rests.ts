import { plural, t } from "../../../foundry/i18n.ts";
import { ANY_COUNT } from "../../../rules/arguments.ts";
import { lifestyleCost } from "../../../rules/errant/downtime.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { MOUNT_EXHAUSTION } from "../../../rules/errant/mounts.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Card } from "../../../table/cards/card.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { inForce, recordOf, remembers } from "../../../table/changes/record.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { depleteEdits, exhaustionEdits, payEdits, regainCharges, supplyEdits, supplyOf } from "../inventory/edits.ts";
import { USES } from "../inventory/uses.ts";
import { companyOf, currentCompany, hasDied } from "../models/company.ts";
import { COINS, errantOf, type ErrantModel } from "../models/errant.ts";
import { specialistsOf } from "../models/following.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { damageDieOf, DEATH, expectUnhurt, healEdits, hpOf, hpRegained, turnPasses } from "../models/harm.ts";
import { monthOf } from "../models/month.ts";
import { mountOf } from "../models/mount.ts";
import { newGameNightEdits, resourceOf, restEdits } from "../models/resource.ts";
import { woundsOf } from "../models/wound.ts";
import { lineFor, step } from "../travel/steps.ts";
import { expectSupply, expectUnlit, usesOf } from "./bookkeeping.ts";

type Member = Actor.Implementation;
type Rest = "night" | "downtime";

/** A rest that a turn's card offers names it by this key, and so goes with that turn's Undo. */
const OFFER = "offer";

/** The dead take no part, even if they died while the dialog was open. */
function living(members: readonly Member[]): Member[] {
  const alive = members.filter((member) => !hasDied(member));
  const [first] = members;
  if (!alive.length) throw new Refusal(first ? t("Rest.dead", { name: nameOf(first) }) : t("Company.empty"));
  return alive;
}

function report(
  title: string,
  members: readonly Member[],
  stepsFor: (member: Member) => Described[],
  { rolls, facts = [], turn }: { rolls?: Roll[]; facts?: string[]; turn?: string } = {},
): Posted {
  const restsOn = turn ? [{ card: turn, key: OFFER }] : undefined;
  const lines = living(members).map((actor) => ({ actor, restsOn, ...lineFor(actor, stepsFor(actor)) }));
  // One who gained nothing is part of it too, since they might have but for some earlier change.
  const changes = turn || lines.some(({ text }) => text) ? lines.filter(({ edits }) => edits.length) : [];
  const subtitle = game.i18n.getListFormatter().format(living(members).map(nameOf));
  return postReport({
    game: "errant",
    title,
    subtitle,
    rolls,
    changes,
    facts: changes.some(({ text }) => text) ? facts : [t("Rest.nothing"), ...facts],
  });
}

const diesIn = (rest: Rest, member: Member): boolean => turnPasses(member, rest)?.edits.includes(DEATH) ?? false;

const deathWarnings = (rest: Rest, members: readonly Member[]): string[] =>
  members.filter((member) => diesIn(rest, member)).map((member) => t("Rest.willDie", { name: nameOf(member) }));

/** A rest's time passes first, and only those who live through it have the good of it. */
function liveThrough(rest: Rest, member: Member, benefits: readonly Described[]): Described[] {
  const passing = turnPasses(member, rest);
  if (passing) return diesIn(rest, member) ? step(t("Rest.dies"), passing.edits) : [passing, ...benefits];
  const isWell: Edit[] = [
    { path: "harm.dead", expect: false },
    { path: "harm.countdown", expect: "" },
  ];
  return [...step("", errantOf(member) ? isWell : []), ...benefits];
}

const heal = (member: Member, healing: number): Described[] => [
  ...step("", expectUnhurt(member)),
  ...step(t("Rest.healed", { hp: hpRegained(member, healing) }), healEdits(member, healing)),
];

function shedExhaustion(member: Member, rest: Rest): Described[] {
  const animal = mountOf(member);
  const most = rest === "downtime" ? ANY_COUNT.max : animal ? MOUNT_EXHAUSTION : 1;
  const points = Math.min(most, (errantOf(member) ?? animal)?.exhaustion ?? 0);
  return step(t("Rest.refreshed", { points }), points ? exhaustionEdits(-most) : []);
}

function refresh(member: Member, rest: Rest): Described[] {
  const resource = resourceOf(member);
  const restored =
    resource && resource.value < resource.max
      ? t("Rest.resource", { resource: t(`Archetype.Resource.${resource.kind}`) })
      : t("Rest.restored");
  return step(restored, restEdits(member, rest));
}

/** Who is healed tonight, and how often each kit is used. A kit's owner has the first claim on it. */
function askCare(form: Form, members: readonly Member[]): { patients: Member[]; used: Map<ErrantGearModel, number> } {
  const hurt = members.filter((member) => hpRegained(member, 1) && !diesIn("night", member));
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

/** The night is the one that was next when the user was asked. Someone else may have taken it since. */
function markNight(member: Member): Edit[] {
  const expect = errantOf(member)?._source.nights;
  if (expect === undefined) return [];
  const orRefuse = t("Rest.hadNight", { name: nameOf(member) });
  return [
    { path: "nights", expect, orRefuse, forWording: true },
    { path: "nights", add: 1 },
  ];
}

/** The Travel Turn on which the sleepers finished their night. */
interface Camp {
  readonly id: string;
  readonly isUncomfortable: boolean;
}

export async function takeNightsRest(sleepers: readonly Member[], options: Options = {}, camp?: Camp): Posted {
  const members = living(sleepers);
  const marks = new Map(members.map((member) => [member, markNight(member)]));
  const isRestful = !camp?.isUncomfortable;
  const title = t("Rest.night");
  const care = await askOrRead({ title, game: "errant", icon: "fa-solid fa-moon" }, options, (form) => ({
    answer: askCare(form, isRestful ? members : []),
    submit: t("Rest.sleep"),
    warnings: deathWarnings("night", members),
  }));
  if (!care) return null;
  const rolls = new Map<Member, Roll>();
  for (const patient of care.patients) rolls.set(patient, await new Roll(`1d${damageDieOf(patient)}`).evaluate());
  const stepsFor = (member: Member): Described[] => [
    ...liveThrough("night", member, [
      ...step("", marks.get(member) ?? []),
      ...heal(member, rolls.get(member)?.total ?? 0),
      ...(isRestful ? shedExhaustion(member, "night") : []),
      ...refresh(member, "night"),
    ]),
    ...[...care.used].flatMap(([kit, loss]) =>
      step(
        t("Rest.kitUsed", { name: kit.parent.name, loss }),
        kit.parent.actor === member ? depleteEdits(kit, loss) : [],
      ),
    ),
  ];
  const facts = isRestful ? [] : [t("Travel.Camp.uncomfortable")];
  return report(title, members, stepsFor, { rolls: [...rolls.values()], facts, turn: camp?.id });
}

/** Those whose night's rest the card still offers. An NPC or a fresh animal keeps no note of one, and takes it with the rest. */
export function yetToRest(sleepers: readonly Member[], { id, postedAt }: Card): Member[] {
  const hasRested = (member: Member): boolean =>
    !remembers(member, postedAt) ||
    inForce(recordOf(member)).some(({ restsOn = [] }) => restsOn.some(({ card, key }) => card === id && key === OFFER));
  const waiting = sleepers.filter((member) => !hasRested(member));
  const hasNeed = (member: Member): boolean => Boolean(errantOf(member) ?? mountOf(member)?.exhaustion);
  return waiting.some(hasNeed) || waiting.length === sleepers.length ? waiting : [];
}

/** It asks about healer's kits only if someone could be healed. */
export const sleepInCamp = (sleepers: readonly Member[], camp: Camp): Posted =>
  takeNightsRest(sleepers, { dialog: !camp.isUncomfortable && sleepers.some((each) => hpRegained(each, 1)) }, camp);

export const lifestyleOf = ({ coins, parent }: ErrantModel): number =>
  lifestyleCost({ purse: inPennies(coins), accountant: specialistsOf(parent, "accountant").length > 0 });

/** It ends their stay, even if that `isFree`. */
export function payToLive(member: Member, isFree = false): Described[] {
  const errant = errantOf(member);
  if (!errant) return [];
  const price = isFree ? 0 : lifestyleOf(errant);
  // The price is a share of just this purse.
  const purse = COINS.map((coin): Edit => ({ path: `coins.${coin}`, expect: errant._source.coins[coin] }));
  return [
    ...step(plural("Rest.paid", price), price ? [...purse, ...payEdits(errant, price)] : []),
    ...step("", [
      { path: "month.owesLifestyle", set: false },
      { path: "month.paidIn", set: monthOf(companyOf(member))?.id ?? "" },
    ]),
  ];
}

function lastingWounds(member: Member): string[] {
  const wounds = woundsOf(member).map(({ parent }) => parent.name);
  return wounds.length ? [t("Rest.woundsStay", { name: nameOf(member), wounds: wounds.join(", ") })] : [];
}

/** Whether the member has had the downtime of the Company's turn with this serial. */
export const hadDowntime = (member: Member, serial: number): boolean => (errantOf(member)?.lastDowntime ?? 0) >= serial;

/** Away from a turn's card, downtime is that of the last turn if it still offers it, and otherwise of the next. */
function turnDue(member: Member): number {
  const { kind, serial } = (companyOf(member) ?? currentCompany()).state.lastTurn;
  return kind === "downtime" && !hadDowntime(member, serial) ? serial : serial + 1;
}

/** `owed` is the turn whose downtime they had yet to take when the user was asked. Someone else may have taken it since. */
function markDowntime(member: Member, serial?: number, owed = serial): Edit[] {
  if (!errantOf(member)) return [];
  const mark: Edit = { path: "lastDowntime", set: serial ?? turnDue(member) };
  const orRefuse = t("Rest.hadDowntime", { name: nameOf(member) });
  return owed ? [{ path: "lastDowntime", expect: { max: owed - 1 }, orRefuse }, mark] : [mark];
}

/** `turn` is the Downtime Turn whose recovery this is, which nobody may take twice. */
export async function takeDowntime(
  guests: readonly Member[],
  options: Options = {},
  turn?: { id: string; serial: number },
): Posted {
  const serial = turn?.serial;
  const members = living(guests);
  const title = t(turn ? "Downtime.Step.recovery" : "Rest.downtime");
  const again = members.filter((member) => hadDowntime(member, serial ?? turnDue(member)));
  const owed = new Map(members.map((member) => [member, serial ?? (again.includes(member) ? 0 : turnDue(member))]));
  const stay = await askOrRead({ title, game: "errant", icon: "fa-solid fa-house" }, options, (form) => ({
    answer: { pays: form.flag({ name: "livingCosts", label: t("Rest.livingCosts") }, true) },
    submit: t("Rest.takeDowntime"),
    warnings: [
      ...deathWarnings("downtime", members),
      ...again.map((member) => t("Rest.downtimeAgain", { name: nameOf(member) })),
    ],
  }));
  if (!stay) return null;
  const stepsFor = (member: Member): Described[] => {
    const benefits = [
      ...heal(member, hpOf(member)?.max ?? 0),
      ...shedExhaustion(member, "downtime"),
      ...refresh(member, "downtime"),
      ...regainCharges(member),
      ...step("", errantOf(member)?.starving ? [{ path: "starving", set: false }] : []),
      ...step(t("Rest.supplyLost", { supply: supplyOf(member) }), supplyEdits(member, supplyOf(member))),
      ...gearOf(member).filter(USES.snuff.shown).map(USES.snuff.describe),
      ...(stay.pays ? payToLive(member) : []),
      ...step("", !stay.pays && member.type === "errant" ? [{ path: "month.owesLifestyle", set: true }] : []),
    ];
    const mark = step(
      benefits.some(({ text }) => text) ? "" : t(turn ? "Downtime.settlesIn" : "Rest.idles"),
      markDowntime(member, serial, owed.get(member)),
    );
    return liveThrough("downtime", member, [
      ...step("", [...expectSupply(member), ...expectUnlit(member)]),
      ...mark,
      ...benefits,
    ]);
  };
  const facts = members.filter((member) => !diesIn("downtime", member)).flatMap(lastingWounds);
  return report(title, members, stepsFor, { facts, turn: turn?.id });
}

/** Those who have yet to recover in this turn. An NPC or an animal keeps no note of it, and does so with the Errants. */
export function yetToRecover(members: readonly Member[], serial: number): Member[] {
  const waiting = members.filter((member) => !hadDowntime(member, serial));
  return waiting.some(errantOf) || waiting.length === members.length ? waiting : [];
}

/** A Downtime Turn's first step. Lifestyle waits for its last. */
export const recover = (members: readonly Member[], { id, serial }: { id: string; serial: number }): Posted =>
  takeDowntime(members, { dialog: false, livingCosts: false }, { id, serial });

export const startGameNight = (members: readonly Member[]): Posted =>
  report(t("Rest.gameNight"), members, (member) => step(t("Rest.ancestry"), newGameNightEdits(member)));
