// A Travel Turn in words.
import { numeral, plural, t } from "../../../foundry/i18n.ts";
import { clockAt, DAYLIGHT_TURNS, skyOver, type Leg } from "../../../rules/errant/travel.ts";
import { nameOf } from "../../../table/actors.ts";
import type { CardView, Note } from "../../../table/cards/view.ts";
import type { JourneyCard } from "./card.ts";
import { formatGoing, formatPace, formatTime, formatWay } from "./route.ts";
import { awaitsRolls } from "./tolls.ts";

function campLines({ members, watchers, sleepers }: JourneyCard, { camp, rested }: Leg): string[] {
  const line = (key: string, ids: readonly string[]): string[] => {
    const names = members.filter(({ id }) => ids.includes(id ?? "")).map(nameOf);
    return names.length ? [t(`Travel.${key}`, { names: game.i18n.getListFormatter().format(names) })] : [];
  };
  const asleep = sleepers.filter((id) => !rested.includes(id));
  return [
    t(`Travel.Camp.${camp}`),
    ...(watchers.length ? line("onWatch", watchers) : [t("Travel.noWatch")]),
    ...line("asleep", asleep),
    ...line("rested", rested),
  ];
}

/** What everyone sees the Company do. A march reads the same whether or not it is lost. */
function deedLines(card: JourneyCard, leg: Leg): string[] {
  const { action, progress, turns, places } = leg;
  if (action === "rest") return [];
  if (action === "camp") return campLines(card, leg);
  const heed = card.pace === "normal" ? [] : [t(`Travel.Heed.${card.pace}`)];
  if (action !== "peregrinate") return [t(`Travel.Did.${action}`), ...(action === "explore" ? heed : [])];
  const far = progress < turns ? t("Travel.Did.partWay", { progress, turns }) : plural("Travel.Did.arrives", places);
  return [formatPace(leg), far, ...heed];
}

function secretNote({ navigation }: JourneyCard, { action, found, dv }: Leg): Note[] {
  if (found === null || !game.user.isGM) return [];
  const { name, die, attribute, modifier, direction } = navigation;
  const result = t(`Travel.Found.${action}.${found ? "yes" : "no"}`, { way: formatWay(direction) });
  const text = t("Travel.secret", { result, name, die, attribute, dv: numeral((dv ?? 0) + modifier) });
  return [{ text, tone: found ? "muted" : "alarm" }];
}

export function describeLeg(card: JourneyCard, leg: Leg, view: CardView): void {
  const { journey, route, newSky } = card;
  view.subtitle = [t(`Travel.Option.action.${route.action}`), formatTime(journey.time), view.subtitle]
    .filter(Boolean)
    .join(" · ");
  view.facts.push(formatGoing(journey, route).join(" · "), ...(card.isUndecided ? [] : deedLines(card, leg)));
  view.notes.push(...secretNote(card, leg));
  const changes = skyOver(leg.after, route) !== skyOver(journey, route);
  if (newSky)
    view.notes.push({ text: t(changes ? "Travel.newSky" : "Travel.sameSky", { sky: t(`Travel.Sky.${newSky}`) }) });
  else if (changes) view.notes.push({ text: t("Travel.skyPasses"), tone: "muted" });
}

/** The line with which a Travel Turn ends, once its Event Die has been dealt with. */
export function nextLine(card: JourneyCard, { after, camp }: Leg): string {
  if (awaitsRolls(card)) return t("Travel.Next.rolls");
  const { night, hour } = clockAt(after.time);
  const time = formatTime(after.time);
  if (camp) return t(night ? "Travel.Next.sleep" : "Travel.Next.wake", { time });
  if (night) return t(after.marched >= DAYLIGHT_TURNS ? "Travel.Next.forced" : "Travel.Next.dark", { time });
  return t(hour ? "Travel.Next.day" : "Travel.Next.dawn", { time });
}
