// Opens a fight with side initiative, for an encounter or a chase that comes to blows.
import { t } from "../../../foundry/i18n.ts";
import type { Side } from "../../../rules/errant/initiative.ts";
import { actorByUuid, actorInWorld } from "../../../table/actors.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { notify, Refusal } from "../../../table/input.ts";

/** More than this is a warband, and would bury the map. */
const MOST_FOES = 50;

export interface Fight {
  /** Becomes the Combat's, so that two clicks make one fight. */
  readonly id: string;
  readonly company: readonly Actor.Implementation[];
  /** An actor of the sidebar or a compendium gets a token for each time that it is listed. */
  readonly foes: readonly Actor.Implementation[];
  readonly surpriser?: Side | null;
}

interface FightOrder {
  readonly id: string;
  readonly company: readonly string[];
  readonly foes: readonly string[];
  readonly surpriser: Side | null;
  /** The scene that its author was looking at, and the middle of their view. */
  readonly view: { readonly sceneId: string; readonly x: number; readonly y: number } | null;
}

interface Fighter {
  readonly actor: Actor.Implementation;
  readonly token?: TokenDocument.Implementation | null;
}

/** Tokens and combatants take their ids from the fight's, so that a job which is run again adds none. */
const idIn = (fight: string, place: number): string => `${fight.slice(2)}${place.toString(36).padStart(2, "0")}`;

const tokenOf = (actor: Actor.Implementation, scene?: Scene.Implementation): TokenDocument.Implementation | undefined =>
  actor.token ?? scene?.tokens.find(({ actorId, actorLink }) => actorLink && actorId === actor.id);

/** New tokens are numbered, and stand in a block for the GM to drag into place. */
async function placeFoes({ id, view }: FightOrder, foes: readonly Actor.Implementation[]): Promise<Fighter[]> {
  const scene = game.scenes.get(view?.sceneId ?? "");
  if (!scene || !view) return [...new Set(foes)].map((actor) => ({ actor, token: actor.token }));
  const isAlone = (actor: Actor.Implementation): boolean => foes.indexOf(actor) === foes.lastIndexOf(actor);
  const placed = (actor: Actor.Implementation, place: number): TokenDocument.Implementation | undefined =>
    scene.tokens.get(idIn(id, place)) ?? (isAlone(actor) || actor.token ? tokenOf(actor, scene) : undefined);
  const { size } = scene.grid;
  const across = Math.ceil(Math.sqrt(foes.length));
  const square = (middle: number, step: number): number => (Math.round(middle / size - across / 2) + step) * size;
  const tokens = [];
  for (const [place, actor] of foes.entries()) {
    if (placed(actor, place)) continue;
    const at = { x: square(view.x, place % across), y: square(view.y, Math.floor(place / across)) };
    const name = `${actor.prototypeToken.name || actor.name} ${foes.slice(0, place + 1).filter((foe) => foe === actor).length}`;
    const token = await actor.getTokenDocument({ ...at, ...(!isAlone(actor) && { name, actorLink: false }) });
    tokens.push({ ...token.toObject(), _id: idIn(id, place), flags: { ...token.flags, errantry: { fight: id } } });
  }
  await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
  return foes.map((actor, place) => ({ actor, token: placed(actor, place) }));
}

/** Each step sees whether it has been taken. */
async function open(order: FightOrder): Promise<void> {
  const { id, surpriser, view } = order;
  if (game.combats.get(id)?.started) return;
  const scene = game.scenes.get(view?.sceneId ?? "");
  const members = order.company.flatMap((uuid) => actorByUuid(uuid) ?? []);
  const foes: Actor.Implementation[] = [];
  for (const uuid of order.foes) foes.push(...[(await actorInWorld(uuid)) ?? []].flat());
  const entry = ({ actor, token }: Fighter, side: Side): Combatant.CreateData => ({
    actorId: token?.actorId ?? actor.id,
    tokenId: token?.id,
    sceneId: token?.parent?.id,
    hidden: token?.hidden,
    flags: { errantry: { side } },
  });
  const combatants = [
    ...members.map((actor) => entry({ actor, token: tokenOf(actor, scene) }, "company")),
    ...(await placeFoes(order, foes)).map((fighter) => entry(fighter, "foes")),
  ];
  const errantry = { sides: true, ...(surpriser && { surpriser, ruling: { round: 1, winner: surpriser } }) };
  const data = { _id: id, scene: scene?.id, combatants, flags: { errantry } };
  const combat = game.combats.get(id) ?? (await Combat.implementation.create(data, { keepId: true }));
  await combat?.activate();
  await combat?.startCombat();
}

export const openFight = gmJob("openFight", open, { durable: true });

export async function startFight({ id, company, foes, surpriser = null }: Fight): Promise<void> {
  if (foes.length > MOST_FOES) throw new Refusal(t("Sides.tooMany", { count: foes.length, max: MOST_FOES }));
  const { scene, stage } = canvas;
  const view = scene?.id && stage ? { sceneId: scene.id, x: stage.pivot.x, y: stage.pivot.y } : null;
  const uuids = (actors: readonly Actor.Implementation[]): string[] => actors.map(({ uuid }) => uuid);
  await openFight({ id, company: uuids(company), foes: uuids(foes), surpriser, view });
  if (!view && new Set(foes).size < foes.length) notify("info", t("Sides.noScene"));
}

const tokensFor = (id: string, scene: Scene.Implementation): string[] =>
  scene.tokens.filter(({ flags }) => flags.errantry?.fight === id).flatMap((token) => token.id ?? []);

/** A combat that has ended leaves its tokens behind. */
export const canCallOff = (id: string): boolean =>
  game.combats.has(id) || game.scenes.some((scene) => tokensFor(id, scene).length > 0);

/** Takes away the combat and the tokens that were made for it. What happened in it stands. */
export const callOffFight = gmJob("callOffFight", async (id: string) => {
  await game.combats.get(id)?.delete();
  for (const scene of game.scenes) {
    const made = tokensFor(id, scene);
    if (made.length) await scene.deleteEmbeddedDocuments("Token", made);
  }
});
