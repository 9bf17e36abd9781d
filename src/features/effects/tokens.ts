import { migrateOnLoad } from "../../table/migration/on-load.ts";
import type { Data } from "../../table/migration/steps.ts";

/** By actor type: the number that a lone stat is drawn out of. */
const LIMITS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  runner: { savvy: "essence" },
  location: { heat: "cap" },
};

export class ErrantryToken extends TokenDocument {
  /** A delta has no data model, and its old keys would lose to the new ones of the base actor (foundryvtt#10353). */
  static override migrateData(source: Data): Data {
    return super.migrateData(migrateOnLoad("Token", source));
  }

  /** Foundry draws a bar only for an object with a value and a maximum. */
  override getBarAttribute(
    ...asked: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const found = super.getBarAttribute(...asked);
    const { actor } = this;
    const limit = found && actor && LIMITS[actor.type]?.[found.attribute];
    const max = limit ? Number(foundry.utils.getProperty(actor.system, limit)) : 0;
    return found && max ? { ...found, type: "bar", max } : found;
  }
}

/** Gives a new actor's token a bar that its type has, and shows it to its owners. */
export function chooseBars(actor: Actor.Implementation, { prototypeToken: given }: Actor.CreateData): void {
  const { bar = [], value = [] } = CONFIG.Actor.trackableAttributes[actor.type] ?? {};
  const tracked = [...bar, ...value];
  const { attribute } = actor.prototypeToken.bar1;
  actor.updateSource({
    prototypeToken: {
      displayBars: given?.displayBars ?? CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: attribute && !tracked.includes(attribute) ? (tracked[0] ?? attribute) : attribute },
    },
  });
}
