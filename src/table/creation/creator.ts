// What the three creators share: whose sheet is filled in, the dialog, and one action that replaces the last one's gifts.
import { openSheet } from "../../foundry/applications.ts";
import { t } from "../../foundry/i18n.ts";
import { sum } from "../../rules/numbers.ts";
import { nameOf, ownedActor, placedTokens } from "../actors.ts";
import { postCard } from "../cards/post.ts";
import { FIRST_CHANGE } from "../cards/report-card.ts";
import type { Described } from "../changes/changes.ts";
import type { Edit, NewItem } from "../changes/edits.ts";
import { hasStockPortrait } from "../documents/pictures.ts";
import { askOrRead, opensDialog } from "../forms/ask-user.ts";
import type { Preview } from "../forms/dialog.ts";
import { copyOfOptions, type Form, type Options } from "../forms/form.ts";
import { pickActor } from "../forms/pick-actor.ts";
import { stackOf } from "../gear/stacks.ts";
import { isBlank as isLeftOut, readChoice, readFlag, Refusal } from "../input.ts";
import { countedIn, givenTo, marked, sinceMaking, takingBack, wasGivenTo, type Counts } from "./given.ts";
import { askOldKit, doubledBy, FEWEST_OF_A_KIT, isNamesake, OLD_KIT } from "./old-kit.ts";
import { rollChance, type Chance } from "./questions.ts";

type Character = Actor.Implementation;

/** What a second run must allow for. */
export interface Past {
  /** Whether they have had a kit before, and so have had their starting money. */
  readonly hadKit: boolean;
  /** What has been added to one of their numbers in play, as far back as their record goes. */
  readonly gained: (path: string) => number;
}

/** A character as the answers describe them. */
export interface Draft {
  readonly name: string;
  /** Such as "Tough Violent". */
  readonly summary: string;
  readonly portrait: string;
  readonly items: () => readonly NewItem[] | Promise<readonly NewItem[]>;
  readonly edits: (past: Past) => readonly Edit[];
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
  /** The group of language keys that has `title`, `blank`, `choose`, `submit`, `noBlank` and `notBlank`. */
  readonly words: string;
  /** The field that is "" on a blank, and that the creator sets. */
  readonly calling: "archetype" | "role" | "background";
  /** A character with items of this type was filled in by hand, and so is no blank. */
  readonly skillType?: Item.SubType;
  /** All that chance may be asked. */
  readonly topics: readonly string[];
  /** Rolls and loads what the questions need. */
  readonly begin: (blank: Character | undefined) => Promise<Interview>;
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
  if (!(given instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  if (!given.isOwner) throw new Refusal(t("Refusal.notYourActor", { name: given.name }), "actor");
  if (!suits(given as Character)) throw new Refusal(t(`${creator.words}.notBlank`, { name: given.name }), "actor");
  return given;
}

/** "" for the name that Foundry gives an actor whom nobody has named, such as "Errant (2)". */
const givenName = (blank?: Character): string =>
  !blank || blank.name.replace(/ \(\d+\)$/, "") === game.i18n.localize(`TYPES.Actor.${blank.type}`) ? "" : blank.name;

/** Tokens that were placed for the blank take the name, unless they have names of their own. */
async function introduce(actor: Character, name: string, img: string | null): Promise<void> {
  if (actor.name === name && actor.img === img) return;
  const tokens = placedTokens(actor).filter((token) => token.isOwner && token.name === actor.name);
  const { prototypeToken: token } = actor;
  const prototypeToken = {
    ...(actor.name !== name && { name }),
    ...(token.texture.src === actor.img && { texture: { src: img } }),
  };
  await actor.update({ name, img, ...(!actor.isToken && { prototypeToken }) });
  for (const each of tokens) await each.update({ name });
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
  const others = (creator.recognises?.(actor) ?? []).map(({ id }): [string, number] => [id ?? "", 1]);
  return askOldKit(creator.game, actor, new Map([...others, ...doubled]));
}

function describeRun(run: Run, actor: Character, draft: Draft, items: readonly NewItem[], old?: Counts): Described {
  const { creator, again, earlier } = run;
  const name = nameOf(actor);
  const orRefuse = t(again ? "Creator.crossed" : `${creator.words}.notBlank`, { name });
  // Someone else may have run it while the dialog was open.
  if (![earlier, undefined].includes(latestRun(creator, actor))) throw new Refusal(orRefuse, "actor");
  const given = old ?? givenTo(actor, creator.calling);
  const taken = takingBack(actor, given ?? new Map());
  const kept = actor.items.filter(({ id }) => !taken.some((edit) => "remove" in edit && edit.remove === id));
  // What is known is not learnt twice. One that has an id of its own is named by another item.
  const known = kept.filter((item) => !stackOf(item) && !countedIn(item._source));
  const fresh = items.filter((item) => item._id || !known.some((own) => isNamesake(own, item)));
  const later = sinceMaking(actor, creator.calling)
    .slice(1)
    .flatMap(({ edits }) => edits);
  const gained = (path: string): number =>
    sum(later.map((edit) => ("add" in edit && !edit.item && edit.path === path ? edit.add : 0)));
  const edits: Edit[] = [
    { path: creator.calling, expect: again ? callingOf(creator, actor) : "", orRefuse },
    ...draft.edits({ hadKit: Boolean(given), gained }),
    ...taken,
    ...marked(actor, fresh).map((create) => ({ create })),
  ];
  return { text: t(taken.length ? "Creator.doneAgain" : "Creator.done"), edits, underlies: true, readsAll: true };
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
  const isStock = hasStockPortrait(actor);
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
  if (posted) await introduce(actor, name, isStock ? portrait : actor.img);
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
  if (blank === null || underWay.has(key)) return null;
  underWay.add(key);
  try {
    const run = { creator, blank, again, oldKit, earlier: blank && latestRun(creator, blank) };
    const isRerun = blank && (!isBlank(creator, blank) || givenTo(blank, creator.calling));
    const interview = await creator.begin(blank);
    const chanceFor = await rollChance(creator.topics);
    const frame = { title: t(`${creator.words}.title`), game: creator.game, icon: "fa-solid fa-dice" };
    const chosen = await askOrRead(frame, options, (form) => {
      const deal = form.inDialog ? Number(form.raw("deal")) || 0 : 0;
      const { draft, picture } = interview(form, chanceFor(deal), givenName(blank));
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
