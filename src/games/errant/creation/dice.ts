// An Errant's attributes are rolled once. The blank keeps its dice, and the user those of an Errant yet to be made.
import { ATTRIBUTES } from "../../../rules/errant/check.ts";
import { ATTRIBUTE_FORMULA } from "../../../rules/errant/creation.ts";
import { postCard } from "../../../table/cards/post.ts";
import { facesIn, SCORES_TYPE, type Faces } from "./scores-card.ts";

type Errant = Actor.Implementation;

export interface RolledScores {
  /** The UUID of the actor that they were rolled for. */
  readonly on: string;
  readonly faces: Faces;
}

/** Of two users' rolls at once, the first to be stored counts. A copy of a blank has yet to roll its own. */
function keptBy(actor: Errant, isRerun: boolean): Faces | undefined {
  const rolled = Object.values(actor.flags.errantry?.rolled ?? {});
  const own = rolled.find(({ on }) => on === actor.uuid);
  return own?.faces ?? actor.flags.errantry?.scores ?? (isRerun ? rolled.at(-1)?.faces : undefined);
}

/** Nothing buys a second roll. */
export async function rollOnce(blank: Errant | undefined, isRerun: boolean): Promise<Faces> {
  const kept = blank ? keptBy(blank, isRerun) : game.user.flags.errantry?.scores;
  if (kept) return kept;
  const rolls: Roll[] = [];
  while (rolls.length < ATTRIBUTES.length) rolls.push(await new Roll(ATTRIBUTE_FORMULA).evaluate());
  const faces = facesIn(rolls);
  // The letter keeps the key from being a number, which would lose its place.
  const key = `r${foundry.utils.randomID(8)}`;
  if (blank) await blank.update({ flags: { errantry: { rolled: { [key]: { on: blank.uuid, faces } } } } });
  else await game.user.update({ flags: { errantry: { scores: faces } } });
  const first = (blank && keptBy(blank, false)) ?? faces;
  if (ATTRIBUTES.every((id) => String(first[id]) === String(faces[id])))
    await postCard({ type: SCORES_TYPE, system: {}, rolls, visibility: "public" });
  return first;
}

/** The dice pass from the user to the new actor. */
export async function createWith(scores: Faces, name: string): Promise<Errant | undefined> {
  const actor = await Actor.create({ name, type: "errant", flags: { errantry: { scores } } });
  if (actor) await game.user.unsetFlag("errantry", "scores");
  return actor;
}
