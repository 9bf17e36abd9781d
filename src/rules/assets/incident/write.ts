// Turns an incident into the words of its report. They are plain text, with the users' own among them.
import { sum } from "../../numbers.ts";
import { placeOf } from "../../outcomes.ts";
import { MATES, OFFICERS, PHRASES } from "./phrases.ts";
import { TRACES } from "./traces.ts";
import { isSlip, peakOf, type Happening, type Incident, type Slip } from "./types.ts";

export interface Written {
  readonly opening: string;
  readonly log: readonly { readonly time: string; readonly text: string }[];
  readonly findings: readonly string[];
  readonly officer: string;
}

/** About as much as can be read aloud. */
export const MOST_LINES = 24;
const MOST_QUIET = 3;
const MOST_NAMES = 6;
const MINUTES_A_DAY = 24 * 60;

type Values = Readonly<Record<string, string | number>>;

/** Deals phrases in an order that the seed decides, and repeats none while there is another to be had. */
class Voice {
  readonly #seed: string;
  readonly #values: Values;
  readonly #uses = new Map<string, number>();

  constructor(seed: string, values: Values) {
    this.#seed = seed;
    this.#values = values;
  }

  /** `spare` phrases are for when all the others have been used. */
  say(phrases: readonly string[], values: Values = {}, spare: readonly string[] = []): string {
    const usesOf = (phrase: string): number => this.#uses.get(phrase) ?? 0;
    const shuffled = (some: readonly string[]): string[] =>
      some.toSorted((one, other) => placeOf(this.#seed + one) - placeOf(this.#seed + other));
    const [phrase = ""] = [...shuffled(phrases), ...shuffled(spare)].sort((one, other) => usesOf(one) - usesOf(other));
    this.#uses.set(phrase, usesOf(phrase) + 1);
    const all = { ...this.#values, ...values };
    // Only our own stand-ins are given a capital, since a name is spelt as its owner spells it.
    const fill = (_all: string, key: string, at: number): string => {
      const given = all[key] ?? "";
      const value = typeof given === "number" ? (SMALL[given] ?? String(given)) : given;
      const opens = at === 0 || phrase.slice(0, at).endsWith(". ");
      return opens && STAND_INS.includes(value) ? value.charAt(0).toUpperCase() + value.slice(1) : value;
    };
    return phrase.replace(/\{(\w+)\}/g, fill);
  }
}

const SMALL = "none one two three four five six seven eight nine ten eleven twelve".split(" ");
const STAND_INS = ["the premises", "an intruder"];
const [PREMISES = "", INTRUDER = ""] = STAND_INS;

const pick = (list: readonly string[], seed: string): string => list[placeOf(seed) % list.length] ?? "";

export function listed(names: readonly string[]): string {
  const all = names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES), "others"] : names;
  return [all.slice(0, -1).join(", "), ...all.slice(-1)].filter(Boolean).join(" and ");
}

/** The dice that each value of `key` accounts for, the most first. */
export const blame = <Key extends "who" | "trade">(slips: readonly Slip[], key: Key): [Slip[Key], number][] =>
  Array.from(new Set(slips.map((slip) => slip[key])), (name): [Slip[Key], number] => [
    name,
    sum(slips.map((slip) => (slip[key] === name ? slip.dice : 0))),
  ]).sort((one, other) => other[1] - one[1]);

/** What moved the alarm comes first, with the fumble that did it. Then other fumbles, slips and a few quiet rounds. */
function worthTelling(happenings: readonly Happening[]): Set<number> {
  const quiet = happenings.flatMap(({ kind }, index) => (kind === "quiet" ? index : [])).slice(0, MOST_QUIET);
  const rank = ({ kind }: Happening, index: number): number => {
    if (kind === "quiet") return quiet.includes(index) ? 1 : Infinity;
    if (kind === "fumble") return happenings[index + 1]?.kind === "raised" ? 0 : 1;
    return kind === "slip" ? 2 : 0;
  };
  const ranked = happenings.map((each, index) => ({ index, rank: rank(each, index) }));
  const told = ranked.filter((each) => each.rank < Infinity).sort((one, other) => one.rank - other.rank);
  return new Set(told.slice(0, MOST_LINES).map(({ index }) => index));
}

function slipLine({ kind, who, trade, dice, where }: Slip, voice: Voice, named: Set<string>): string {
  const values = { who: who || INTRUDER, dice };
  const trace = voice.say(TRACES[trade][kind], values, trade === "other" ? [] : TRACES.other[kind]);
  const whose = who ? (named.has(who) ? PHRASES.whoseAgain : PHRASES.whose) : PHRASES.nobody;
  named.add(who);
  const more = kind === "slip" ? [dice > 2 && voice.say(PHRASES.many, values), voice.say(whose, values)] : [];
  return [where && `Re “${where}”.`, trace, ...more].filter(Boolean).join(" ");
}

/** 0, 1 or 2: the third of the ladder that a level is in. */
const thirdOf = (level: number, top: number): 0 | 1 | 2 => (level * 3 > top * 2 ? 2 : level * 3 > top ? 1 : 0);

/** The log quotes these words, so a quotation within them takes single marks. */
const quoted = (text: string): string => text.replaceAll("“", "‘").replaceAll("”", "’");

function lineOf(happening: Happening, { top }: Incident, voice: Voice, named: Set<string>): string {
  switch (happening.kind) {
    case "slip":
    case "fumble":
      return slipLine(happening, voice, named);
    case "raised":
      return voice.say(PHRASES.raised[thirdOf(happening.level, top)], { state: happening.state });
    case "lowered":
      return voice.say(PHRASES.lowered, { state: happening.state });
    case "response": {
      const { text, guards } = happening;
      const bill = guards > 0 && voice.say(PHRASES.guards, { guards });
      return [voice.say(PHRASES.response, { text: quoted(text) }), bill].filter(Boolean).join(" ");
    }
    case "zero":
      return voice.say(PHRASES.zero, { text: quoted(happening.text) });
    default:
      return voice.say(PHRASES[happening.kind]);
  }
}

/** The ledger has an order and no times, so each thing is given a few minutes. An answer follows within one. */
function logOf(incident: Incident, voice: Voice): Written["log"] {
  const { seed, happenings } = incident;
  const [told, named] = [worthTelling(happenings), new Set<string>()];
  let minutes = incident.clock;
  const timeAfter = (gap: number): string => {
    minutes = (((minutes + gap) % MINUTES_A_DAY) + MINUTES_A_DAY) % MINUTES_A_DAY;
    return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
  };
  const log = happenings.flatMap((happening, index) => {
    if (!told.has(index)) return [];
    const follows = happening.kind === "response" || (!isSlip(happening) && happenings[index - 1]?.kind === "fumble");
    const gap = follows ? 1 : 3 + (placeOf(`${seed} ${index}`) % 9);
    return { time: timeAfter(gap), text: lineOf(happening, incident, voice, named) };
  });
  const count = happenings.filter(({ kind }, index) => kind !== "quiet" && !told.has(index)).length;
  return count > 1 ? [...log, { time: "Later", text: voice.say(PHRASES.omitted, { count }) }] : log;
}

function culprits(slips: readonly Slip[], voice: Voice): string {
  const shares = blame(slips, "who");
  const known = shares.filter(([who]) => who);
  const [who, dice] = known[0] ?? [];
  if (!who || !dice) return voice.say(PHRASES.unknown);
  if (shares.length === 1) return voice.say(PHRASES.sole, { who });
  const equals = known.filter((share) => share[1] === dice).map(([name]) => name);
  if (equals.length === shares.length) return voice.say(PHRASES.shared, { who: listed(equals) });
  const total = sum(shares.map((share) => share[1]));
  return voice.say(dice > 1 ? PHRASES.chief : PHRASES.chief.slice(1), { who, dice, total });
}

function defences({ obstacles }: Incident, voice: Voice): string {
  const say = (phrases: readonly string[], passed: boolean): string => {
    const names = obstacles.filter((each) => each.passed === passed).map(({ name }) => `“${name}”`);
    return names.length ? voice.say(phrases, { where: listed(names) }) : "";
  };
  return [say(PHRASES.passed, true), say(PHRASES.held, false)].filter(Boolean).join(" ");
}

export const isClean = ({ happenings }: Incident): boolean => happenings.every(({ kind }) => kind === "quiet");

export function writeIncident(incident: Incident): Written {
  const { seed, place, visits, top, happenings, obstacles } = incident;
  // A place keeps its staff from one report to the next.
  const officer = pick(OFFICERS, `officer ${place}`);
  const voice = new Voice(seed, { place: place || PREMISES, mate: pick(MATES, `mate ${place}`) });
  if (isClean(incident)) {
    const where = obstacles.findLast(({ passed }) => passed)?.name;
    const findings = [where ? voice.say(PHRASES.cleanObstacle, { where }) : "", voice.say(PHRASES.cleanEnd)];
    return { opening: voice.say(PHRASES.clean), log: [], findings: findings.filter(Boolean), officer };
  }
  const peak = peakOf(incident);
  const heat = peak ? (thirdOf(peak, top) === 2 ? 2 : 1) : 0;
  const highest = happenings.find((each) => each.kind === "raised" && each.level === peak);
  const state = highest && "state" in highest ? highest.state : "";
  const opening = [voice.say(PHRASES.opening[heat]), visits ? voice.say(PHRASES.again) : ""];
  const log = logOf(incident, voice);
  const findings = [
    culprits(happenings.filter(isSlip), voice),
    defences(incident, voice),
    voice.say(PHRASES.closing[heat], { state }),
  ];
  return { opening: opening.filter(Boolean).join(" "), log, findings: findings.filter(Boolean), officer };
}
