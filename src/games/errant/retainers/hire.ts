// Hiring a retainer, or buying an animal or a vehicle. It changes only the employer: arrivals.ts creates the actor.
import { plural, t } from "../../../foundry/i18n.ts";
import { pickedVisibility } from "../../../foundry/version.ts";
import { ATTRIBUTES } from "../../../rules/errant/check.ts";
import { ATTRIBUTE_FORMULA } from "../../../rules/errant/creation.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { TACK_PRICE, TACKS, type Tack } from "../../../rules/errant/mounts.ts";
import { moraleFromPres, PERIOD_SECONDS, raiseFromShare, RENOWN_DIE } from "../../../rules/errant/retainers.ts";
import { retainerMorale, SHARE, wageFor, type Period } from "../../../rules/errant/retainers.ts";
import { canTrade } from "../../../rules/errant/trade.ts";
import { actorOptions, lastPlace, ownedActor } from "../../../table/actors.ts";
import { postCard, type Posted } from "../../../table/cards/post.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { inForce, recordOf } from "../../../table/changes/record.ts";
import { rollDice } from "../../../table/dice.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Preview } from "../../../table/forms/dialog.ts";
import { copyOfOptions, type Form, type Options } from "../../../table/forms/form.ts";
import { isBlank, readChoice, Refusal } from "../../../table/input.ts";
import { systemOf } from "../../../table/models/system.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { payEdits } from "../inventory/edits.ts";
import { hasDied, livingMembers } from "../models/company.ts";
import { CONTRACT_TYPE, contractsOf, serviceOf } from "../models/contract.ts";
import { ErrantModel } from "../models/errant.ts";
import { contractFor } from "../models/following.ts";
import { inAnyMonth } from "../models/month.ts";
import { RetainerModel } from "../models/retainer.ts";
import { settlementAround } from "../models/settlement.ts";
import { HIRE_KEY } from "./hire-card.ts";
import { candidateOf, candidates, GROUPS, pennies, pickCandidate, summaryOf, type Candidate } from "./market.ts";
import { askPeriod, askRaise, askShare, isRetainerKind, payText, placesOf } from "./terms.ts";

type Character = Actor.Implementation;

interface Terms {
  readonly employer: Character;
  readonly name: string;
  readonly period: Period;
  readonly raise: number;
  readonly share: number;
  readonly wage: number;
  readonly tack: Tack;
  /** The faces of the die for a henchman's Renown. */
  readonly renownDie: number;
  /** What is paid now, in pennies. */
  readonly price: number;
}

const purseOf = (actor: Character): number => inPennies(systemOf(actor, ErrantModel).coins);

/** The one who was named, or else this user's Errants: their own character first, then the Company's richest. */
function employersFor(given: unknown): Character[] {
  const canHire = (actor: Character): boolean => actor.type === "errant" && !actor.isToken && !actor.pack;
  if (!isBlank(given)) {
    if (!(given instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "employer");
    const actor = given as Character;
    if (!canHire(actor)) throw new Refusal(t("Retainer.cannotHire", { name: actor.name }), "employer");
    if (hasDied(actor)) throw new Refusal(t("Rest.dead", { name: actor.name }), "employer");
    return [ownedActor(actor.uuid, actor.name)];
  }
  const members = livingMembers();
  const rank = (actor: Character): number =>
    2 * Number(actor === game.user.character) + Number(members.includes(actor));
  const own = game.actors.filter((actor) => canHire(actor) && actor.isOwner && !hasDied(actor));
  if (!own.length) throw new Refusal(t("Retainer.noEmployer"));
  return own.sort((one, other) => rank(other) - rank(one) || purseOf(other) - purseOf(one));
}

/** A name that nobody has. The id is random, and so picks one with no die rolled. */
function nameFor({ name, system, isNew }: Candidate, id: string): string {
  if (!isNew) return name;
  const taken = new Set(
    game.actors.contents.flatMap((actor) => [actor, ...contractsOf(actor)].map((each) => each.name)),
  );
  const names = system instanceof RetainerModel ? t("Creator.Table.names").split("|") : [];
  const free = names.filter((each) => !taken.has(each));
  const numbered = (count: number): string => (count > 1 ? `${name} ${count}` : name);
  let count = 1;
  while (taken.has(numbered(count))) count++;
  return free[parseInt(id.slice(0, 6), 36) % free.length] ?? numbered(count);
}

/** Why this employer cannot take them on, if they cannot. */
function objection(employer: Character, { system, isNew, name }: Candidate, price: number): Refusal | null {
  const errant = systemOf(employer, ErrantModel);
  const names = { name, employer: employer.name };
  if (!isNew && contractFor(system.parent)) return new Refusal(t("Retainer.taken", names));
  if (isRetainerKind(system.kind)) {
    const { count, limit } = placesOf(errant, system.kind);
    const { pres } = errant.attributes;
    if (count >= limit) return new Refusal(plural(`Retainer.Full.${system.kind}`, limit, { ...names, pres }));
    if (system.kind === "henchman" && system.renown > errant.renown) return new Refusal(t("Retainer.tooGrand", names));
  }
  const purse = purseOf(employer);
  return price > purse
    ? new Refusal(plural("Inventory.tooPoor", price, { name: employer.name, pennies: purse }))
    : null;
}

/** The GM may hire beyond the settlement, as after a search. */
function askRarity(form: Form, employer: Character, { system, isNew, name }: Candidate): void {
  const [settlement, { rarity }] = [settlementAround(employer), system._source];
  if (!settlement || !isNew || system.kind === "henchman" || canTrade({ tier: settlement.tier, rarity })) return;
  const refusal = t("Settlement.notToBeHad", { name, rarity, settlement: settlement.name });
  if (game.user.isGM) form.notes.push(refusal);
  else form.problems.push(new Refusal(refusal));
}

function askRenownDie(form: Form, employer: Character): number {
  const places = Object.keys(RENOWN_DIE) as (keyof typeof RENOWN_DIE)[];
  const question = { name: "settlement", label: t("Retainer.settlement"), hint: t("Retainer.settlementHint") };
  const options = optionsFrom(places, (id) => t(`Retainer.Settlement.${id}`));
  const chosen = form.choice(question, options, places[(settlementAround(employer)?.tier ?? 1) - 1]);
  return RENOWN_DIE[places.find((id) => id === chosen) ?? "hamlet"];
}

function askTack(form: Form, usual: Tack): Tack {
  const options = TACKS.map((id) => ({ value: id, label: t(`Mount.Tack.${id}`), aside: pennies(TACK_PRICE[id]) }));
  return form.choice({ name: "tack", label: t("Mount.tack"), hint: t("Mount.tackHint") }, options, usual) as Tack;
}

function askTerms(
  form: Form,
  candidate: Candidate,
  employers: Character[],
  usual: string,
): { answer: Terms } & Preview {
  const { system, isNew } = candidate;
  const { kind } = system;
  const isPerson = system instanceof RetainerModel;
  const who = { name: "employer", label: t(isPerson ? "Retainer.employer" : "Mount.owner") };
  const uuid = form.choice(
    { ...who, place: employers[1] ? "input" : "none" },
    actorOptions(employers),
    employers[0]?.uuid,
  );
  const employer = ownedActor(uuid, who.label);
  const name = (isNew && form.text({ name: "name", label: t("Sheet.name"), placeholder: usual })) || usual;
  const monthly = isPerson && kind !== "henchman" ? system.price : 0;
  const period = monthly && isPerson && system.byTheDay ? askPeriod(form) : "month";
  const raise = monthly && askRaise(form);
  const share = kind === "henchman" ? askShare(form) : SHARE.min;
  const renownDie = kind === "henchman" && isNew ? askRenownDie(form, employer) : 1;
  const tack = !isPerson && kind === "animal" && isNew && system.slots ? askTack(form, system.tack) : "none";
  const wage = wageFor({ monthly, period, raise });
  const due = isPerson ? wage : system.price + TACK_PRICE[tack];
  const price = due && form.flag({ name: "free", label: t("Retainer.free") }, false) ? 0 : due;

  askRarity(form, employer, candidate);
  const problem = objection(employer, candidate, price);
  if (problem) form.problems.push(problem);
  const errant = systemOf(employer, ErrantModel);
  const odds = [{ label: t("Shop.purse"), value: pennies(purseOf(employer)) }];
  if (isPerson) {
    const morale = t("Retainer.Morale.about", { morale: moraleFromPres(errant.attributes.pres) });
    const places = t("Inventory.used", { used: placesOf(errant, system.kind).count, ...placesOf(errant, system.kind) });
    odds.push({ label: t(`Retainer.Kinds.${kind}`), value: places }, { label: t("Models.morale"), value: morale });
  }
  return {
    answer: { employer, name, period, raise, share, wage, tack, renownDie, price },
    title: isPerson ? `${name} · ${payText({ kind, share, wage, period })}` : name,
    subtitle: isNew ? summaryOf(candidate) : "",
    odds,
    submit: t(`Retainer.Submit.${isPerson ? "hire" : "buy"}.${price ? "paid" : "free"}`, { price: pennies(price) }),
  };
}

/** A new henchman's attributes and Renown. One who would outrank the employer does not come, and a lesser one does. */
async function rollHenchman({ employer, renownDie }: Terms): Promise<{ start: object; rolls: Roll[]; fact: string }> {
  const rolls: Roll[] = [];
  while (rolls.length < ATTRIBUTES.length) rolls.push(await rollDice(ATTRIBUTE_FORMULA));
  if (renownDie > 1) rolls.push(await rollDice(`1d${renownDie}`));
  const scores = ATTRIBUTES.map((id, index): [string, number] => [id, rolls[index]?.total ?? 0]);
  const renown = Math.min(rolls[ATTRIBUTES.length]?.total ?? 1, systemOf(employer, ErrantModel).renown);
  const words = scores.map(([id, score]) => `${t(`Errant.Attribute.${id}`)} ${score}`);
  const fact = [`${t("Sheet.Errant.renown")} ${renown}`, ...words].join(" · ");
  return { start: { attributes: Object.fromEntries(scores), renown }, rolls, fact };
}

/** Someone who exists takes their new employer's id. That rests on their last employer having let them go. */
function transfer({ parent, employer: former }: Candidate["system"], { id }: Character): Described {
  const last = game.actors.get(former);
  const dismissals = inForce(last ? recordOf(last) : []).filter(({ edits }) =>
    edits.some((edit) => "remove" in edit && edit.remove === parent.id),
  );
  return {
    text: "",
    edits: [
      { path: "employer", expect: former },
      { path: "employer", set: id ?? "" },
    ],
    restsOn: dismissals.map(({ card, key }) => ({ card, key })),
  };
}

async function engage(candidate: Candidate, id: string, terms: Terms): Posted {
  const { system, isNew } = candidate;
  const { kind, parent: original } = system;
  const { employer, name, period, raise, share, tack, price } = terms;
  const isPerson = system instanceof RetainerModel;
  const moraleRoll = isPerson || kind === "animal" ? await rollDice("2d6") : null;
  const henchman = kind === "henchman" && isNew ? await rollHenchman(terms) : null;
  const roll = moraleRoll?.total ?? 7;
  const { pres } = systemOf(employer, ErrantModel).attributes;
  const morale = retainerMorale({ pres, roll, raise: raise || raiseFromShare(share), bonus: system.moraleBonus });
  const contract = {
    kind,
    monthly: terms.wage && system.price,
    period,
    raise,
    share,
    moraleRoll: roll,
    paidUntil: Math.floor(game.time.worldTime) + PERIOD_SECONDS[period],
    start: { entry: isNew ? candidate.id : "", tack, ...henchman?.start },
  };

  const describe = (): Described => {
    const problem = objection(ownedActor(employer.uuid, employer.name), candidate, price);
    if (problem) throw problem;
    const create = { _id: id, name, img: original.img, sort: lastPlace(employer), system: contract };
    const words = { employer: employer.name, name, price: pennies(price) };
    // The contract is paid up to a date in this month's reckoning.
    return inAnyMonth(employer, {
      text: t(`Retainer.Line.${isPerson ? "hires" : "buys"}.${price ? "paid" : "free"}`, words),
      edits: [...payEdits(systemOf(employer, ErrantModel), price), { create: { ...create, type: CONTRACT_TYPE } }],
      // The limit was counted from all their contracts.
      readsAll: true,
      makes: isNew ? `Actor.${id}` : undefined,
    });
  };
  const facts = [
    payText({ ...terms, kind }),
    tack !== "none" && t("Mount.withTack", { tack: t(`Mount.Tack.${tack}`) }),
    henchman?.fact,
    moraleRoll && `${t("Models.morale")} ${morale}`,
  ];
  return postCard({
    type: "errantHire",
    system: {
      employer: employer.id ?? "",
      servant: id,
      name,
      img: original.img ?? "",
      trade: isNew ? candidate.name : t(`Retainer.Kind.${kind}`),
      facts: facts.flatMap((fact) => fact || []),
    },
    rolls: [moraleRoll ?? [], henchman?.rolls ?? []].flat(),
    actor: employer,
    visibility: pickedVisibility(),
    costs: [{ key: HIRE_KEY, describe }],
    changes: isNew ? [] : [{ actor: original, key: HIRE_KEY, describe: () => transfer(system, employer) }],
  });
}

/** The one that a macro or a sheet names, or else the one that the user picks. */
async function choose(wanted: unknown, group: unknown, asks: boolean): Promise<Candidate | null> {
  if (wanted instanceof Actor) {
    const actor = wanted as Character;
    const system = !actor.isToken && !actor.pack && serviceOf(ownedActor(actor.uuid, actor.name));
    if (!system) throw new Refusal(t("Retainer.notForHire", { name: actor.name }), "hire");
    return candidateOf(system);
  }
  const only = isBlank(group) ? null : readChoice({ name: "group" }, group, GROUPS);
  const listed = await candidates(only ? [only] : GROUPS);
  if (asks && isBlank(wanted)) return pickCandidate(t(`Retainer.Market.${only ?? "all"}`), listed);
  return readChoice({ name: "hire" }, wanted, listed, ({ name }) => [name]);
}

/** Asks whom and on what terms, pays, and posts the card. Resolves to null if the user thinks better of it. */
export async function hire(given: Options = {}): Posted {
  const { hire: wanted, group, ...options } = copyOfOptions(given);
  const employers = employersFor(options.employer);
  const candidate = await choose(wanted, group, options.dialog !== false);
  if (!candidate) return null;
  const id = candidate.isNew ? foundry.utils.randomID() : candidate.id;
  const usual = nameFor(candidate, id);
  const frame = { title: candidate.name, game: "errant", icon: "fa-solid fa-handshake" };
  const terms = await askOrRead(frame, options, (form) => askTerms(form, candidate, employers, usual));
  return terms && engage(candidate, id, terms);
}
