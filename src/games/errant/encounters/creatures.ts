// Turns what a table or a GM says is met into creatures that the world or a compendium has.
import { t } from "../../../foundry/i18n.ts";
import {
  alignmentReaction,
  findCreature,
  readCount,
  readCreatures,
  USUAL_STEALTH,
  type Written,
} from "../../../rules/errant/encounters.ts";
import { clamp } from "../../../rules/numbers.ts";
import type { TableRow } from "../../../table/tables.ts";
import { SearchList, type SearchRow } from "../../../table/windows/search-list.ts";
import { errantOf } from "../models/errant.ts";
import { npcOf } from "../models/npc.ts";

export const NUMBER = { min: 1, max: 9999 };

/** Creatures of one kind. */
export interface Band {
  readonly name: string;
  /** "" if no NPC is known by that name. */
  readonly actorUuid: string;
  /** How many, as dice or a number. */
  readonly formula: string;
}

interface Known {
  /** Its UUID. */
  readonly id: string;
  readonly name: string;
  readonly img: string;
  /** Its compendium's title, or "". */
  readonly aside: string;
}

/** The world's come first, so that a GM's own goblin is met before ours. */
function knownCreatures(): Known[] {
  const own = game.actors.filter((actor) => npcOf(actor) !== null && !actor.hasPlayerOwner);
  const packed = game.packs.contents.flatMap(({ documentName, index, title }) =>
    documentName === "Actor"
      ? index.filter((entry) => "type" in entry && entry.type === "npc").map((entry) => ({ entry, aside: title }))
      : [],
  );
  return [...own.map((entry) => ({ entry, aside: "" })), ...packed].map(({ entry, aside }) => ({
    id: entry.uuid,
    name: entry.name ?? "",
    img: ("img" in entry && entry.img) || "",
    aside,
  }));
}

/** Null for anything but an Errant NPC that still exists. */
export async function creatureAt(uuid: string): Promise<Actor.Implementation | null> {
  const found = uuid ? await fromUuid(uuid) : null;
  return (found instanceof Actor && npcOf(found)?.parent) || null;
}

/** A number that was written comes before the creature's own. */
export function bandOf({ name, count }: Written, actor: Actor.Implementation | null): Band {
  const formula = count ?? readCount(npcOf(actor)?.appearing ?? "") ?? "1";
  return {
    name: actor?.name ?? name.replace(/^./u, (first) => first.toUpperCase()),
    actorUuid: actor?.uuid ?? "",
    formula,
  };
}

/** A result's name says who, unless it is only a heading over a description that counts creatures. */
function writtenIn({ name, description }: TableRow, isCreature: (name: string) => boolean): Written[] {
  const [named, described] = [readCreatures(name), readCreatures(description)];
  const [first] = named;
  if (!name || (!first?.count && !isCreature(first?.name ?? "") && isCreature(described[0]?.name ?? "")))
    return described;
  // "A howl goes up" does not make the wolves one.
  const told = /^(?:an?|lone) /i.test(description) && described[0]?.count === "1" ? null : described[0]?.count;
  return first
    ? [{ name: first.name, count: first.count ?? told ?? null }, ...named.slice(1), ...described.slice(1)]
    : [];
}

async function bandsIn(row: TableRow, count: string | null): Promise<Band[]> {
  const linked = (await Promise.all(row.uuids.map(creatureAt))).flatMap((actor) => actor ?? []);
  const known = [...linked.map(({ uuid, name }) => ({ id: uuid, name })), ...knownCreatures()];
  const bands: Band[] = [];
  for (const [place, written] of writtenIn(row, (name) => findCreature(name, known) !== null).entries()) {
    // A link's label need not be its creature's name.
    const named = findCreature(written.name, linked.length && !place ? known.slice(0, linked.length) : known)?.id;
    const actor = (await creatureAt(named ?? "")) ?? linked[place] ?? null;
    const band = bandOf({ ...written, count: written.count ?? (place ? null : count) }, actor);
    if ((actor || !place) && band.name && !bands.some(({ name }) => name === band.name)) bands.push(band);
  }
  return bands;
}

/** A result that is only a number counts the creature that shares its range. */
export async function bandsOf(rows: readonly TableRow[]): Promise<Band[]> {
  const bare = rows.find(({ text }) => readCount(text));
  const told = rows.filter((row) => row !== bare);
  const bands = await Promise.all(told.map((row, place) => bandsIn(row, bare && !place ? readCount(bare.text) : null)));
  return bands.flat();
}

/** What the creature itself brings to surprise and reaction. */
export function natureOf(
  actor: Actor.Implementation | null,
  members: readonly Actor.Implementation[],
): { stealth: number; alignment: number } {
  const npc = npcOf(actor);
  const alignments = members.flatMap((member) => errantOf(member)?.alignment ?? []);
  return { stealth: npc?.stealth ?? USUAL_STEALTH, alignment: alignmentReaction(npc?.alignment ?? "", alignments) };
}

export async function rollNumber(formula: string): Promise<number> {
  return clamp((await new Roll(formula).evaluate({ allowInteractive: false })).total, NUMBER);
}

class CreatureList extends SearchList<Known> {
  static override DEFAULT_OPTIONS = {
    classes: ["game-errant", "errantry-creatures"],
    window: { title: "ERRANTRY.Meeting.choose", icon: "fa-solid fa-paw" },
  } as foundry.applications.api.ApplicationV2.DefaultOptions;

  chosen = "";

  protected row({ name, img, aside }: Known): SearchRow {
    return { name, img, aside: aside || t("Meeting.inWorld") };
  }

  protected choose({ id }: Known): unknown {
    this.chosen = id;
    return this.close({ animate: false });
  }
}

/** Resolves to null if the dialog is closed. */
export async function askForCreature(): Promise<Actor.Implementation | null> {
  const list = new CreatureList(knownCreatures());
  await list.run();
  return creatureAt(list.chosen);
}
