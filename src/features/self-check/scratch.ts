import { t } from "../../foundry/i18n.ts";
import { cardOf, type Card } from "../../table/cards/card.ts";
import type { Options } from "../../table/forms/form.ts";
import { roll } from "../../table/rolls/pipeline.ts";
import { SystemSetting } from "../../table/settings.ts";
import { read } from "./trial.ts";

/** Stored only while a trial runs. */
export const scratchSetting = new SystemSetting<number>("selfCheckScratch", { initial: 0, listed: () => false });

export const storedScratchSettings = (): Setting.Implementation[] =>
  [...(game.settings.storage.get("world") as Iterable<Setting.Implementation>)].filter(
    ({ key }) => key === "errantry.selfCheckScratch",
  );

export async function forgetScratchSetting(): Promise<void> {
  for (const setting of storedScratchSettings()) await setting.delete();
}

const isMarked = (document: object): boolean => read(document, "flags.errantry.scratch") === true;

/** One that was left behind and has since been renamed is somebody's own. */
const isScratch = (document: { name: string } | undefined): boolean =>
  document?.name === t("SelfCheck.scratch") && isMarked(document);

export function made<Made>(document: Made): NonNullable<Made> {
  if (!document) throw new Error(t("SelfCheck.notCreated"));
  return document;
}

export const scratchFlags = (): object => ({ errantry: { scratch: true, checker: game.user.id } });

export const marked = <const Data extends object>(data: Data): Data & { name: string } => ({
  name: t("SelfCheck.scratch"),
  flags: scratchFlags(),
  ...data,
});

export const scratchActor = async (type: Actor.SubType, data: object = {}): Promise<Actor.Implementation> =>
  made(await Actor.implementation.create(marked({ type, ...data })));

export const scratchItem = async (type: Item.SubType): Promise<Item.Implementation> =>
  made(await Item.implementation.create(marked({ type })));

/** An unlinked token, on a scene that nobody is shown. */
export async function scratchToken(actor: Actor.Implementation): Promise<TokenDocument.Implementation> {
  const scene = made(await Scene.implementation.create(marked({ active: false, navigation: false })));
  const data = (await actor.getTokenDocument({ actorLink: false })).toObject();
  return made((await scene.createEmbeddedDocuments("Token", [data]))[0]);
}

export const scratchFolder = async (data: object = {}): Promise<Folder.Implementation> =>
  made(await Folder.implementation.create(marked({ type: "Item", ...data })));

/** Blind, since nothing acts by itself on a private card, and Foundry asks nobody to type in its dice. */
export const scratchRoll = async (actor: Actor.Implementation, options: Options): Promise<Card> =>
  made(cardOf((await roll(actor, { ...options, dialog: false, visibility: "blind" })) ?? undefined));

/** Goes by the mark, so that it also removes what an interrupted check left behind. */
export async function sweep(): Promise<void> {
  const ids = (documents: readonly { id: string }[]): string[] => documents.map(({ id }) => id);
  const messages = game.messages.filter(({ speaker }) => isScratch(game.actors.get(speaker.actor ?? "")));
  // A card that is only deleted would go on counting in the run.
  const cards = ids(messages.filter(cardOf)).map((_id) => ({ _id, system: { withdrawn: true } }));
  await ChatMessage.implementation.updateDocuments(cards);
  await ChatMessage.implementation.deleteDocuments(ids(messages));
  await Combat.implementation.deleteDocuments(ids(game.combats.filter(isMarked)));
  await Scene.implementation.deleteDocuments(ids(game.scenes.filter(isScratch)));
  await Item.implementation.deleteDocuments(ids(game.items.filter(isScratch)));
  await Actor.implementation.deleteDocuments(ids(game.actors.filter(isScratch)));
  await JournalEntry.implementation.deleteDocuments(ids(game.journal.filter(isScratch)));
  for (const folder of game.folders.filter(isScratch)) await folder.delete();
  await forgetScratchSetting();
  if (game.user.flags.errantry?.scratch) await game.user.unsetFlag("errantry", "scratch");
}

/** For a page that has just loaded. Another GM who is here may still be in the middle of their check. */
export async function sweepLeftovers(): Promise<void> {
  const left = [...game.actors, ...game.items, ...game.scenes, ...game.journal, ...game.folders].filter(isScratch);
  const isInUse = (document: object): boolean =>
    game.users.some(
      ({ id, active }) => active && id !== game.user.id && id === read(document, "flags.errantry.checker"),
    );
  if (game.user.isGM && left.length && !left.some(isInUse)) await sweep();
}
