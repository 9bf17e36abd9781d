// What the three creators share: whose sheet is filled in, the dialog, and one action that replaces the last one's gifts.
import { openSheet } from "../../foundry/applications.ts";
import { t } from "../../foundry/i18n.ts";
import { nameOf, ownedActor, placedTokens, readOwnActor } from "../actors.ts";
import { postCard } from "../cards/post.ts";
import { FIRST_CHANGE } from "../cards/report-card.ts";
import type { Described } from "../changes/changes.ts";
import type { Edit, NewItem } from "../changes/edits.ts";
import { hasStockPortrait } from "../documents/pictures.ts";
import { askOrRead, opensDialog } from "../forms/ask-user.ts";
import type { Preview } from "../forms/dialog.ts";
import { copyOfOptions, type Form, type Options } from "../forms/form.ts";
import { pickActor } from "../forms/pick-actor.ts";
import { isBlank as isLeftOut, notify, readChoice, readFlag, Refusal } from "../input.ts";
import { giving, givenTo, sinceMaking, takingBack, wasGivenTo, type Counts } from "./given.ts";
import { askOldKit, doubledBy, FEWEST_OF_A_KIT, likelyKit, OLD_KIT } from "./old-kit.ts";
import { rollChance, suitingDeal, type Chance } from "./questions.ts";

type Character = Actor.Implementation;

/** A character as the answers describe them. */
export interface Draft {
  readonly name: string;
  /** Such as "Tough Violent". */
  readonly summary: string;
  readonly portrait: string;
  readonly items: () => readonly NewItem[] | Promise<readonly NewItem[]>;
  readonly edits: (actor: Character, isRerun: boolean) => readonly Edit[];
  /** For the card. */
  readonly facts: (items: readonly NewItem[]) => readonly string[];
  /** Makes the actor, for a creator that stores more on a new one than its name. */
  readonly createActor?: () => Promise<Character | undefined>;
}

/** `name` is what the blank has been called, or "". It runs on every keystroke, so it must change nothing. */
export type Interview = (form: Form, chance: Chance, name: string) => { draft: Draft } & Pick<Preview, "picture">;

export interface Creator {
  readonly game: string;
  readonly type: "errant" | "runner" | "drifter";
  /** The language keys' group, with `title`, `blank`, `choose`, `submit`, `noBlank`, `notBlank` and `otherType`. */
  readonly words: string;
  /** The field that is "" on a blank, and that the creator sets. */
  readonly calling: "archetype" | "role" | "background";
  /** A character with items of this type was filled in by hand, and so is no blank. */
  readonly skillType?: Item.SubType;
  /** All that chance may be asked. */
  readonly topics: readonly string[];
  /** Rolls and loads what the questions need. */
  readonly begin: (blank: Character | undefined, isRerun: boolean) => Promise<Interview>;
  /** What is likely to be from an unmarked kit, though the new kit has nothing of its name. */
  readonly recognises?: (actor: Character) => Item.Implementation[];
}

export const creators: Creator[] = [];

export const creatorOf = (gameId: string): Creator | undefined => creators.find((each) => each.game === gameId);

export const creatorFor = ({ type }: Character): Creator | undefined => creators.find((each) => each.type === type);

const callingOf = ({ calling }: Creator, actor: Character): string =>
  String(foundry.utils.getProperty(actor._source, `system.${calling}`));

export const isBlank = (creator: Creator, actor: Character): boolean =>
  actor.type === creator.type &&
  !callingOf(creator, actor) &&
  !actor.items.some((item) => item.type === creator.skillType && !wasGivenTo(actor, item));

/** Whether they have had a start in life already, from a creator or by hand. A calling alone is not one. */
const wasMade = (creator: Creator, actor: Character): boolean =>
  (!isBlank(creator, actor) && actor.items.size > 0) || Boolean(givenTo(actor, creator.calling));

export const ownsBlank = (creator: Creator): boolean =>
  game.actors.some((actor) => actor.isOwner && isBlank(creator, actor));

/** The character to fill in, undefined for a new actor, or null if the user would not say. */
async function sheetFor(creator: Creator, given: unknown, again: boolean): Promise<Character | null | undefined> {
  const suits = (actor: Character): boolean => (again ? actor.type === creator.type : isBlank(creator, actor));
  if (given === undefined) {
    if (!again && game.user.can("ACTOR_CREATE")) return undefined;
    if (!again && !ownsBlank(creator)) throw new Refusal(t(`${creator.words}.noBlank`));
    return pickActor(creator.game, suits);
  }
  const actor = readOwnActor(given);
  if (suits(actor)) return actor;
  throw new Refusal(t(`${creator.words}.${again ? "otherType" : "notBlank"}`, { name: actor.name }), "actor");
}

/** "" for the name that Foundry gives an actor whom nobody has named, such as "Errant (2)". */
const givenName = (blank?: Character): string =>
  !blank || blank.name.replace(/ \(\d+\)$/, "") === game.i18n.localize(`TYPES.Actor.${blank.type}`) ? "" : blank.name;

type Look = Pick<Character, "name" | "img">;

/** Tokens that were placed for the blank take its name and its picture, unless they have their own. */
async function introduce(actor: Character, was: Look, { name, img }: Look): Promise<void> {
  const pictured = ({ src }: { src?: string | null }): object =>
    img !== was.img && [was.img, actor.img].includes(src ?? null) ? { texture: { src: img } } : {};
  const named = name === was.name ? {} : { name };
  const prototypeToken = { ...named, ...pictured(actor.prototypeToken.texture) };
  const tokens = placedTokens(actor)
    .filter(({ isOwner }) => isOwner)
    .map((token) => ({ token, changes: { ...(token.name === was.name && named), ...pictured(token.texture) } }));
  if (actor.name !== name || actor.img !== img)
    await actor.update({ name, img, ...(!actor.isToken && { prototypeToken }) });
  for (const { token, changes } of tokens) if (Object.keys(changes).length) await token.update(changes);
}

interface Run {
  readonly creator: Creator;
  readonly blank: Character | undefined;
  readonly again: boolean;
  readonly oldKit: (typeof OLD_KIT)[number];
  /** The id of the run that was in force when this one began. */
  readonly earlier: string | undefined;
}

const latestRun = ({ calling }: Creator, actor: Character): string | undefined => sinceMaking(actor, calling)[0]?.id;

/** What to replace of a kit that has no marks. It is undefined if there is none, and null if the user would not say. */
async function unmarkedKit(run: Run, actor: Character, items: readonly NewItem[]): Promise<Counts | null | undefined> {
  const { creator, oldKit } = run;
  if (!actor.items.size || givenTo(actor, creator.calling)) return undefined;
  const doubled = doubledBy(actor, items);
  if (isBlank(creator, actor) && doubled.size < FEWEST_OF_A_KIT) return undefined;
  if (oldKit !== "ask") return oldKit === "replace" ? doubled : new Map();
  // These are guesses, so they go only with the user's word.
  const others = [
    ...actor.items.filter(({ type }) => type === creator.skillType),
    ...(creator.recognises?.(actor) ?? []),
  ];
  return askOldKit(creator.game, actor, likelyKit(actor, others, doubled));
}

function describeRun(run: Run, actor: Character, draft: Draft, items: readonly NewItem[], old?: Counts): Described {
  const { creator, again, earlier } = run;
  const name = nameOf(actor);
  const orRefuse = t(again ? "Creator.crossed" : `${creator.words}.notBlank`, { name });
  // Someone else may have run it while the dialog was open.
  if (![earlier, undefined].includes(latestRun(creator, actor))) throw new Refusal(orRefuse, "actor");
  const given = old ?? givenTo(actor, creator.calling) ?? new Map<string, number>();
  const taken = takingBack(actor, given);
  const { edits: gifts, known } = giving(actor, items, given);
  const edits: Edit[] = [
    { path: creator.calling, expect: again ? callingOf(creator, actor) : "", orRefuse },
    ...draft.edits(actor, wasMade(creator, actor)),
    ...taken,
    ...gifts,
  ];
  const lines = [
    t(taken.length ? "Creator.doneAgain" : "Creator.done"),
    ...(known.length ? [t("Creator.keepsOwn", { things: game.i18n.getListFormatter().format(known) })] : []),
  ];
  return { text: lines.join(" "), edits, underlies: true, readsAll: true };
}

async function fillIn(run: Run, draft: Draft): Promise<Character | null> {
  const { creator, blank, again } = run;
  const { name, summary, portrait, createActor = () => Actor.create({ name, type: creator.type }) } = draft;
  const items = await draft.items();
  const old = blank && (await unmarkedKit(run, blank, items));
  if (old === null) return null;
  if (blank && !blank.pack) ownedActor(blank.uuid, blank.name);
  const actor = blank ? await sheetFor(creator, blank, again) : await createActor();
  if (!actor) return null;
  const [was, isStock] = [{ name: actor.name, img: actor.img }, hasStockPortrait(actor)];
  const facts = [...draft.facts(items)];
  const posted = await postCard({
    type: "report",
    system: { gameId: creator.game, title: name, subtitle: summary, facts, actorUuids: [actor.uuid] },
    actor,
    alias: name,
    changes: [{ actor, key: FIRST_CHANGE, describe: () => describeRun(run, actor, draft, items, old) }],
    visibility: "public",
  });
  // Only now, so that of two users at once, the one who is refused leaves no name behind.
  if (posted) await introduce(actor, was, { name, img: isStock ? portrait : actor.img });
  return actor;
}

/** The UUIDs of the characters whose creator is open, and the types of those yet to be made. */
const underWay = new Set<string>();

/** Makes a character. With `dialog: false`, chance makes every choice that the options leave open. */
export async function runCreator(creator: Creator, given: Options = {}): Promise<Character | null> {
  const { actor, again: againGiven, oldKit: oldKitGiven, ...options } = copyOfOptions(given);
  const again = !isLeftOut(againGiven) && readFlag({ name: "again" }, againGiven);
  const usual = opensDialog(options) ? "ask" : "replace";
  const oldKit = isLeftOut(oldKitGiven) ? usual : readChoice({ name: "oldKit" }, oldKitGiven, OLD_KIT);
  const blank = await sheetFor(creator, actor, again);
  const key = blank?.uuid ?? creator.type;
  if (blank === null) return null;
  if (underWay.has(key)) {
    notify("info", t("Creator.underWay"));
    return null;
  }
  underWay.add(key);
  try {
    const run = { creator, blank, again, oldKit, earlier: blank && latestRun(creator, blank) };
    const isRerun = Boolean(blank && wasMade(creator, blank));
    const interview = await creator.begin(blank, isRerun);
    const chanceFor = await rollChance(creator.topics);
    const ask = (form: Form, deal: number): ReturnType<Interview> => interview(form, chanceFor(deal), givenName(blank));
    const first = suitingDeal(options, ask);
    const frame = { title: t(`${creator.words}.title`), game: creator.game, icon: "fa-solid fa-dice" };
    const chosen = await askOrRead(frame, options, (form) => {
      // These were read above, but belong in the list that answers a misspelt option.
      for (const name of ["actor", "again", "oldKit"]) form.raw(name);
      const deal = Number(form.kept("deal")) || first;
      const { draft, picture } = ask(form, deal);
      const unset = Object.fromEntries(form.controls.map(({ name }) => [name, undefined]));
      form.shortcut("deal", t("Creator.random"), { ...unset, deal: deal + 1 });
      if (isRerun) form.notes.push(t("Creator.replaces"));
      const heading = { title: draft.name, subtitle: t("Creator.byChance"), portrait: { img: draft.portrait } };
      return { answer: draft, ...heading, picture, submit: t(`${creator.words}.submit`) };
    });
    const character = chosen && (await fillIn(run, chosen));
    if (character && actor === undefined) await openSheet(character);
    return character;
  } finally {
    underWay.delete(key);
  }
}
