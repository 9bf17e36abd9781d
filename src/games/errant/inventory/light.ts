import { ANY_COUNT } from "../../../rules/arguments.ts";
import { lightRadius } from "../../../rules/errant/light.ts";
import { clamp, sum } from "../../../rules/numbers.ts";
import { ErrantGearModel, gearOf } from "../models/gear.ts";

/** What a light burns: itself, or for a lantern the oil that its bearer has. Nothing, once that is spent. */
export function fuelOf(light: ErrantGearModel): ErrantGearModel | undefined {
  if (!light.isUsable) return undefined;
  const { actor } = light.parent;
  if (light.kind !== "lantern") return light;
  return actor ? gearOf(actor, "oil").find(({ isUsable }) => isUsable) : undefined;
}

/** The lit lights of an actor, one for each thing that is burning. */
export function litLights(actor: Actor.Implementation): ErrantGearModel[] {
  const byFuel = new Map(gearOf(actor).flatMap((gear) => (gear.givesLight && gear.lit ? [[fuelOf(gear), gear]] : [])));
  byFuel.delete(undefined);
  return [...byFuel.values()];
}

export const burnOf = (light: ErrantGearModel): number => fuelOf(light)?.depletion.value ?? 0;

export const totalBurn = (actors: readonly Actor.Implementation[]): number =>
  clamp(sum(actors.flatMap(litLights).map(burnOf)), ANY_COUNT);

const FLAME = { color: "#7f4a14", animation: { type: "torch" } };

export function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id);
}

/** Lights each token as far as its bearer's best light reaches. The token's own light is kept, to go back to. */
async function lightTokens(actor: Actor.Implementation): Promise<void> {
  const bright = lightRadius(Math.max(0, ...litLights(actor).map(burnOf)));
  for (const token of tokensOf(actor)) {
    const unlit = token.flags.errantry?.unlit;
    if (!token.isOwner || (bright ? unlit && token.light.bright === bright : !unlit)) continue;
    const { light } = token.toObject();
    await token.update({
      light: bright ? { bright, dim: 2 * bright, ...FLAME } : unlit,
      flags: { errantry: { unlit: bright ? (unlit ?? light) : null } },
    });
  }
}

/** Whoever changes the gear, or places the token, also writes its light. */
export function keepTokensLit(): void {
  const queue = new foundry.utils.Semaphore(1);
  const follow = (actor: Actor.Implementation | null, userId: unknown): void => {
    if (actor && userId === game.user.id) void queue.add(() => lightTokens(actor));
  };
  const onItem = (
    { actor, system }: { actor: Actor.Implementation | null; system: unknown },
    ...rest: unknown[]
  ): void => follow(system instanceof ErrantGearModel ? actor : null, rest.at(-1));
  Hooks.on("createItem", onItem);
  Hooks.on("updateItem", onItem);
  Hooks.on("deleteItem", onItem);
  Hooks.on("createToken", ({ actor }, _options, userId) => follow(actor, userId));
}
