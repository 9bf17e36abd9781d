import { ANY_COUNT } from "../../../rules/arguments.ts";
import { lightRadius } from "../../../rules/errant/light.ts";
import { clamp, sum } from "../../../rules/numbers.ts";
import { actsFor, placedTokens } from "../../../table/actors.ts";
import { ErrantGearModel, gearOf } from "../models/gear.ts";

/** The lit lights of an actor, one for each thing that is burning. */
export function litLights(actor: Actor.Implementation): ErrantGearModel[] {
  const byFuel = new Map(gearOf(actor).flatMap((gear) => (gear.givesLight && gear.lit ? [[gear.fuel, gear]] : [])));
  byFuel.delete(undefined);
  return [...byFuel.values()];
}

export const burnOf = (light: ErrantGearModel): number => light.fuel?.depletion.value ?? 0;

export const totalBurn = (actors: readonly Actor.Implementation[]): number =>
  clamp(sum(actors.flatMap(litLights).map(burnOf)), ANY_COUNT);

const FLAME = { color: "#7f4a14", animation: { type: "torch" } };

/** A flame never dims a token that has a light of its own. That light is kept as `unlit`, to go back to. */
async function lightToken(token: TokenDocument.Implementation, flame: number): Promise<void> {
  const { unlit, flame: before } = token.flags.errantry ?? {};
  if (!flame && !unlit) return;
  const { light } = token.toObject();
  const own = { ...light, ...unlit };
  // A radius that is not the one that was written has been set by hand since.
  if (before && light.bright !== Math.max(own.bright, before)) own.bright = light.bright;
  if (before && light.dim !== Math.max(own.dim, 2 * before)) own.dim = light.dim;
  const reach = { bright: Math.max(own.bright, flame), dim: Math.max(own.dim, 2 * flame) };
  if (unlit && flame && (before ?? flame) === flame && reach.bright === light.bright && reach.dim === light.dim) return;
  await token.update({
    light: flame > own.bright ? { ...reach, ...FLAME } : { ...own, ...reach },
    flags: { errantry: { unlit: flame ? own : null, flame } },
  });
}

const queue = new foundry.utils.Semaphore(1);

/** Lights each token as far as its bearer's best light reaches. */
const lightTokens = (actor: Actor.Implementation, tokens = placedTokens(actor)): Promise<void> =>
  queue.add(async () => {
    const flame = lightRadius(Math.max(0, ...litLights(actor).map(burnOf)));
    for (const token of tokens)
      if (token.isOwner && token.parent?.tokens.has(token.id ?? "")) await lightToken(token, flame);
  });

/** Puts right the tokens of someone who left between changing a light and writing it. */
export function relightTokens(): void {
  for (const token of game.scenes.contents.flatMap(({ tokens }) => tokens.contents))
    if (token.actor && actsFor(token.actor)) void lightTokens(token.actor, [token]);
}

/** Whoever changes the gear, or places the token, also writes its light. */
export function keepTokensLit(): void {
  const follow = (actor: Actor.Implementation | null, userId: unknown): void => {
    if (actor && userId === game.user.id) void lightTokens(actor);
  };
  const onItem = (
    { actor, system }: { actor: Actor.Implementation | null; system: unknown },
    ...rest: unknown[]
  ): void => follow(system instanceof ErrantGearModel ? actor : null, rest.at(-1));
  Hooks.on("createItem", onItem);
  Hooks.on("updateItem", onItem);
  Hooks.on("deleteItem", onItem);
  Hooks.on("createToken", ({ actor }, _options, userId) => follow(actor, userId));
  Hooks.on("userConnected", relightTokens);
}
