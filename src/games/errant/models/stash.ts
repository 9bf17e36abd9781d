import { t } from "../../../foundry/i18n.ts";
import { doubledDebt } from "../../../rules/errant/downtime.ts";
import { MONEY } from "../../../rules/errant/money.ts";
import type { Described, Planned } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { isNamed, recordOf } from "../../../table/changes/record.ts";
import { Refusal } from "../../../table/input.ts";
import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import { eachField, keyedField, wholeField, type Group, type Keyed, type Whole } from "../../../table/models/fields.ts";
import { COIN_RANGE, COINS } from "./errant.ts";

export const COMPANY_TYPE = "errantCompany";

interface Schema extends ActorSchema {
  coins: Group<Record<(typeof COINS)[number], Whole>>;
  /** In pennies. */
  debt: Whole;
  /** What members draw on in common, such as a settlement's Supply, so that two cannot both have the last of it. */
  tallies: Keyed<Whole>;
}

/** A Company's actor: its name, its notes and its stash. Its members and turns are in `company.ts`. */
export class StashModel extends ActorModel<Schema> {
  static override icon = "icons/svg/chest.svg";
  /** Its token stands for the whole Company on a map. */
  static override isPlayerCharacter = true;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      coins: eachField(COINS, (id) => wholeField({ label: `Inventory.Coin.${id}`, ...COIN_RANGE })),
      debt: wholeField({ label: "Debt.title", ...MONEY }),
      tallies: keyedField(wholeField(MONEY)),
    };
  }

  /** Every player owns it unless the GM says otherwise, so that taking from the stash needs no GM online. */
  protected override async _preCreate(
    ...creation: Parameters<ActorModel<Schema>["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(...creation)) === false) return false;
    const [data] = creation;
    if (!foundry.utils.hasProperty(data, "ownership.default"))
      this.parent.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    return undefined;
  }
}

export const stashOf = (actor: Actor.Implementation | null | undefined): StashModel | null => {
  const system = actor?.system;
  return system instanceof StashModel ? system : null;
};

/** The actor of a Company whose debt or tallies this user is about to change. */
export function ownedStash({
  name,
  stash,
}: {
  name: string;
  stash: Actor.Implementation | null;
}): Actor.Implementation {
  if (!stash) throw new Refusal(t("Stash.notYet"));
  if (!stash.isOwner) throw new Refusal(t("Downtime.notYourCompany", { company: name }));
  return stash;
}

export const debtOf = (stash: Actor.Implementation | null): number => stashOf(stash)?.debt ?? 0;

export const tallyOf = (stash: Actor.Implementation | null, name: string): number => stashOf(stash)?.tallies[name] ?? 0;

export const tallyEdits = (
  name: string,
  { add, max, orRefuse }: { add: number; max: number; orRefuse: string },
): Edit[] => [{ path: `tallies.${name}`, add, range: { max }, orRefuse }];

/** What a Downtime Turn's card does to the debt. Nothing, if a GM who dropped has begun it. */
export function interestFor(card: string, actor: Actor.Implementation | null): Planned[] {
  const name = { card, key: "debt" };
  if (!actor || !debtOf(actor) || recordOf(actor).some(isNamed(name))) return [];
  const describe = (): Described => {
    const debt = debtOf(actor);
    const edits: Edit[] = [
      { path: "debt", expect: debt },
      { path: "debt", add: debt, range: MONEY },
    ];
    return { text: t("Debt.doubles", { debt: doubledDebt(debt) }), edits, gmUndoes: true };
  };
  return [{ actor, ...name, describe }];
}
