// What a turn asks of each member, and what it then does to them.
import { numeral, t } from "../../../foundry/i18n.ts";
import { FORAGED_SUPPLY, forageDv, goingOf } from "../../../rules/errant/travel.ts";
import { WEATHER_SAVE_DV } from "../../../rules/errant/weather.ts";
import { lastPlace, nameOf } from "../../../table/actors.ts";
import type { Delivery } from "../../../table/cards/deliveries.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { liveChange } from "../../../table/changes/record.ts";
import type { Options } from "../../../table/forms/form.ts";
import { ANSWER, answerTo } from "../../../table/rolls/answers.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import type { RollCard } from "../../../table/rolls/roll-card.ts";
import { hasDied } from "../models/company.ts";
import { errantOf } from "../models/errant.ts";
import { needsFeed } from "../models/following.ts";
import { GEAR_TYPE, gearOf } from "../models/gear.ts";
import { isDown } from "../models/harm.ts";
import type { JourneyCard } from "./card.ts";
import { lineFor, step, tire } from "./steps.ts";

type Member = Actor.Implementation;

/** A roll that the turn calls for. */
interface Ask {
  readonly name: "weather" | "forage";
  readonly member: Member;
  readonly options: Options & { readonly dv: number };
  readonly answer?: RollCard;
}

function asksOf(card: JourneyCard): Ask[] {
  const { leg, journey, route, pace } = card;
  const errants = card.members.filter(errantOf);
  const ask = (name: Ask["name"], options: Ask["options"]): Ask[] =>
    errants.map((member) => ({ name, member, options, answer: answerTo(card, member.uuid, card.questionOf(options)) }));
  const forages = leg?.action === "forage" && !card.isUndecided;
  return [
    ...(leg?.exposure === "inclement"
      ? ask("weather", { action: "save", attribute: "phys", dv: WEATHER_SAVE_DV })
      : []),
    ...(forages
      ? ask("forage", { action: "check", attribute: "skill", dv: forageDv(goingOf(journey, route, pace)) })
      : []),
  ];
}

/** The dead roll nothing, and nobody forages who is out of action. */
const waitingOn = (card: JourneyCard): Ask[] =>
  asksOf(card).filter(({ name, member, answer }) => !answer && !(name === "forage" ? isDown : hasDied)(member));

export const awaitsRolls = (card: JourneyCard): boolean => waitingOn(card).length > 0;

/** A line for each roll that has yet to be made, with its button, and one for each that cost or gained nothing. */
export function offerRolls(card: JourneyCard, { notes, buttons }: CardView): void {
  const roll = ({ name, member, options }: Ask): Promise<void> =>
    rollFromClick(member, { ...options, approach: t(`Travel.Roll.${name}.approach`), about: card.id }, false);
  for (const { name, member, answer } of asksOf(card)) {
    if (answer?.message.isContentVisible && answer.success === (name === "weather"))
      notes.push({ text: t(`Travel.Roll.${name}.nothing`, { name: nameOf(member) }), tone: "muted" });
  }
  for (const ask of waitingOn(card)) {
    const { name, member, options } = ask;
    const words = { name: nameOf(member), dv: numeral(options.dv) };
    const urged = !game.user.isGM || !member.hasPlayerOwner;
    const control = button(`${name}-${member.id}`, t(`Travel.Roll.${name}.roll`), () => roll(ask), urged);
    notes.push({ text: t(`Travel.Roll.${name}.asks`, words), button: member.isOwner ? control : undefined });
  }
  const mine = (): Ask[] => waitingOn(card).filter(({ member }) => member.isOwner);
  const rollAll = async (): Promise<void> => {
    for (const ask of mine())
      if (mine().some(({ name, member }) => name === ask.name && member === ask.member)) await roll(ask);
  };
  if (mine().length > 1) buttons.push(button("rollAll", t("Request.rollAll"), rollAll));
}

function forageEdits(member: Member): Edit[] {
  const [held] = gearOf(member, "supply");
  if (held) return [{ item: held.id, path: "quantity", add: FORAGED_SUPPLY }];
  const item = foundry.utils.randomID();
  const system = { kind: "supply", quantity: 0, quarters: 1, price: 1 } as const;
  const create = { _id: item, name: t("Gear.Kind.supply"), type: GEAR_TYPE, sort: lastPlace(member), system } as const;
  return [{ create }, { item, path: "quantity", add: FORAGED_SUPPLY }];
}

const TOLLS = ["march", "weather", "watch", "hunger", "fed", "forage"] as const;
type Toll = (typeof TOLLS)[number];

function stepsFor(toll: Toll, member: Member): Described[] {
  const key = `Travel.Toll.${toll}`;
  if (toll === "forage") return step(t(key), forageEdits(member));
  return toll === "fed" ? step(t(key), [{ path: "starving", set: false }]) : tire(member, key);
}

/** Each is made at once, by whoever posts the turn or makes the roll. One that no longer holds is taken back. */
export function tollsOf(card: JourneyCard): Delivery[] {
  const { leg, watchers, unfed, fed, isUndecided } = card;
  const asks = asksOf(card);
  const tiring = card.members.filter((member) => errantOf(member) !== null || needsFeed(member));
  return tiring.flatMap((actor) => {
    const id = actor.id ?? "";
    const answerFor = (toll: Toll): RollCard | undefined =>
      asks.find(({ name, member }) => name === toll && member === actor)?.answer;
    const isDue: Record<Toll, boolean> = {
      march: Boolean(leg?.isForced) && !isUndecided,
      weather: leg?.exposure === "severe" || answerFor("weather")?.success === false,
      watch: watchers.length === 1 && watchers.includes(id),
      hunger: unfed.includes(id),
      fed: fed.includes(id),
      forage: answerFor("forage")?.success === true,
    };
    return TOLLS.flatMap((key): Delivery | [] => {
      const answer = answerFor(key);
      // A roll that this user may not read is settled by one who may.
      if (answer && !answer.message.isContentVisible) return [];
      if (!liveChange(actor, { card: card.id, key }) && (!isDue[key] || hasDied(actor))) return [];
      const describe = (): Described => ({
        ...lineFor(actor, isDue[key] && !hasDied(actor) ? stepsFor(key, actor) : []),
        ...(answer && { restsOn: [{ card: answer.id, key: ANSWER.key }] }),
      });
      const text = t(`Travel.Waits.${isDue[key] ? key : "lifted"}`, { name: nameOf(actor) });
      return { actor, key, version: String(isDue[key]), text, label: t("Travel.apply"), describe, runs: "atOnce" };
    });
  });
}
