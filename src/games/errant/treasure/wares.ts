// What the shop sells, and where.
import { t } from "../../../foundry/i18n.ts";
import { canTrade, TIER } from "../../../rules/errant/trade.ts";
import { span, tidyText } from "../../../rules/numbers.ts";
import { pictureAfter } from "../../../rules/pictures/index.ts";
import type { Form } from "../../../table/forms/form.ts";
import { stackOf, type Stack } from "../../../table/gear/stacks.ts";
import { Refusal } from "../../../table/input.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import type { SearchEntry } from "../../../table/windows/search-list.ts";
import { companyOf } from "../models/company.ts";
import { ErrantGearModel, type GearKind } from "../models/gear.ts";
import { marketOf, type LocalMarket } from "../models/settlement.ts";

const PACK = "errantry.errant-gear";

export interface Ware extends SearchEntry {
  readonly img: string;
  readonly gear: ErrantGearModel;
  readonly stack: Stack;
  /** For a weapon that is sold under an everyday name. Only a search lists it. */
  readonly variant?: { readonly missile: boolean };
}

/** The entries of the gear list for which the language file has other names, and other words to search by. */
const NAMED = ["weaponLight", "weaponMedium", "weaponHeavy"];
const KEYWORDED = [
  ...["ammunition", "mail", "plate", "gambeson", "shieldSmall", "rations", "waterskin", "tinderbox", "pryBar"],
  ...["burglarsTools", "healersKit", "bedroll", "spikes", "shovel"],
];
const KINDS: readonly GearKind[] = ["weapon", "armour", "valuable", "service", "property"];
const UNSOLD = ["grimoire", "relic", "treasure"];

/** The book sells weapons by weight alone, but a player asks for a sword. */
function waresOf(gear: ErrantGearModel): Ware[] {
  const stack = stackOf(gear.parent);
  if (!stack) return [];
  // A compendium's ids are padded with zeros.
  const entry = gear.id.replace(/0+$/, "");
  if (UNSOLD.includes(entry)) return [];
  const topics = [...(KEYWORDED.includes(entry) ? [entry] : []), ...(KINDS.includes(gear.kind) ? [gear.kind] : [])];
  const keywords = topics.map((topic) => t(`Shop.Keywords.${topic}`)).join(" ");
  const names = (missile: boolean): string[] =>
    NAMED.includes(entry)
      ? t(missile ? `Shop.Missile.${entry}` : `Shop.Melee.${entry}`)
          .split(",")
          .map(tidyText)
      : [];
  const listed = { documentName: "Item", type: gear.parent.type, name: stack.name } as const;
  const variants = [false, true].flatMap((missile) =>
    names(missile).map((name) => ({
      id: `${gear.id}-${name}`,
      name,
      img: pictureAfter(listed, { ...listed, name }),
      gear,
      stack: { ...stack, name },
      keywords: "",
      variant: { missile },
    })),
  );
  return [{ id: gear.id, name: stack.name, img: gear.parent.img ?? "", gear, stack, keywords }, ...variants];
}

export async function stock(): Promise<Ware[]> {
  const items = (await game.packs.get(PACK)?.getDocuments()) as { system: unknown }[] | undefined;
  const wares = (items ?? [])
    .map(({ system }) => system)
    .filter((system) => system instanceof ErrantGearModel)
    .flatMap(waresOf);
  if (!wares.length) throw new Refusal(t("Shop.noPack", { id: PACK }));
  return wares.sort((one, other) => one.name.localeCompare(other.name, game.i18n.lang));
}

/** Where the trade is made. The GM may put it somewhere other than the Company's settlement, such as on the road. */
export function askMarket(form: Form, trader: Actor.Implementation): { tier: number; market: LocalMarket | null } {
  const local = marketOf(companyOf(trader));
  const tiers = optionsFrom(local && !game.user.isGM ? [] : span(TIER), (tier) => t(`Shop.Tier.${tier}`));
  const options = [{ value: "", label: local?.name ?? t("Shop.anywhere") }, ...tiers];
  const chosen = Number(form.choice({ name: "tier", label: t("Shop.settlement") }, options, ""));
  return chosen ? { tier: chosen, market: null } : { tier: local?.tier ?? TIER.max, market: local };
}

/** Null where the settlement deals in it. */
export const tooRare = (name: string, rarity: number, tier: number): Refusal | null =>
  canTrade({ tier, rarity }) ? null : new Refusal(t("Shop.tooRare", { name, rarity, tier: t(`Shop.Tier.${rarity}`) }));
