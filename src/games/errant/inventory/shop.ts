import { plural, t } from "../../../foundry/i18n.ts";
import { ANY_COUNT } from "../../../rules/arguments.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { tidyText } from "../../../rules/numbers.ts";
import { nameOf, ownedActor } from "../../../table/actors.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { gainEdits, MOST_APART, stackName, stackOf, type Stack } from "../../../table/gear/stacks.ts";
import { Refusal } from "../../../table/input.ts";
import { systemOf } from "../../../table/models/system.ts";
import { ErrantModel } from "../models/errant.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { payEdits } from "./edits.ts";
import { slotsText } from "./words.ts";

const PACK = "errantry.errant-gear";

interface Ware {
  readonly id: string;
  readonly gear: ErrantGearModel;
  readonly stack: Stack;
  /** What else finds it. */
  readonly keywords: string;
  /** For a weapon that is sold under an everyday name. Only a search lists it. */
  readonly variant?: { readonly missile: boolean };
}

/** The entries of the gear list for which the language file has other names, and other words to search by. */
const NAMED = ["weaponLight", "weaponMedium", "weaponHeavy"];
const KEYWORDED = [
  ...["ammunition", "mail", "plate", "gambeson", "shieldSmall", "rations", "waterskin", "tinderbox", "pryBar"],
  ...["burglarsTools", "healersKit", "bedroll", "spikes", "shovel"],
];

/** The book sells weapons by weight alone, but a player asks for a sword. */
function waresOf(gear: ErrantGearModel): Ware[] {
  const stack = stackOf(gear.parent);
  if (!stack) return [];
  // A compendium's ids are padded with zeros.
  const entry = gear.id.replace(/0+$/, "");
  const topics = [...(KEYWORDED.includes(entry) ? [entry] : []), ...(gear.hasQuality ? [gear.kind] : [])];
  const keywords = topics.map((topic) => t(`Shop.Keywords.${topic}`)).join(" ");
  const names = (missile: boolean): string[] =>
    NAMED.includes(entry)
      ? t(missile ? `Shop.Missile.${entry}` : `Shop.Melee.${entry}`)
          .split(",")
          .map(tidyText)
      : [];
  const variants = [false, true].flatMap((missile) =>
    names(missile).map((name) => ({
      id: `${gear.id}-${name}`,
      gear,
      stack: { ...stack, name },
      keywords: "",
      variant: { missile },
    })),
  );
  return [{ id: gear.id, gear, stack, keywords }, ...variants];
}

async function stock(): Promise<Ware[]> {
  const items = (await game.packs.get(PACK)?.getDocuments()) as { system: unknown }[] | undefined;
  const wares = (items ?? [])
    .map(({ system }) => system)
    .filter((system) => system instanceof ErrantGearModel)
    .filter(({ price }) => price)
    .flatMap(waresOf);
  if (!wares.length) throw new Refusal(t("Shop.noPack", { id: PACK }));
  return wares.sort((one, other) => one.stack.name.localeCompare(other.stack.name, game.i18n.lang));
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** "torches" finds a torch. */
const isFormOf = (typed: string, word: string): boolean =>
  typed === word || (word.length > 2 && typed.startsWith(word) && typed.length <= word.length + 2);

/** The best first: "rope" is the rope itself before it is a rope of onions. */
function search(wares: readonly Ware[], text: string): Ware[] {
  const typed = wordsIn(text);
  if (!typed.length) return wares.filter(({ variant }) => !variant);
  const finds = (within: string, fits: (each: string, word: string) => boolean): boolean =>
    typed.every((each) => wordsIn(within).some((word) => fits(each, word)));
  const tests: ((name: string, keywords: string) => boolean)[] = [
    (name) => wordsIn(name.split(",")[0] ?? "").join() === typed.join(),
    (name) => wordsIn(name).join().startsWith(typed.join()),
    (name, keywords) => finds(`${name} ${keywords}`, (each, word) => each === word),
    (name, keywords) => finds(`${name} ${keywords}`, isFormOf),
    (name, keywords) => finds(`${name} ${keywords}`, (each, word) => word.includes(each)),
  ];
  return [...new Set(tests.flatMap((test) => wares.filter(({ stack, keywords }) => test(stack.name, keywords))))];
}

async function buy(buyer: Actor.Implementation, { stack, variant }: Ware, count: number, price: number): Promise<void> {
  const actor = ownedActor(buyer.uuid, nameOf(buyer));
  const name = stackName(stack.name, count);
  const text = price ? plural("Shop.bought", price, { name }) : t("Shop.took", { name });
  const gain = gainEdits(actor, { stack, count, changes: variant });
  const edits = [...payEdits(systemOf(actor, ErrantModel), price), ...gain];
  await postReport({ game: "errant", title: stack.name, actor, changes: [{ actor, text, edits }] });
}

/** Sells from the gear list until it is closed. */
export async function shop({ parent: actor }: ErrantModel): Promise<void> {
  const wares = await stock();
  const frame = { title: t("Shop.title", { name: nameOf(actor) }), game: "errant", icon: "fa-solid fa-coins" };
  await askUser({ ...frame, focus: "search" }, (form) => {
    const text = form.text({ name: "search", label: t("Shop.search") });
    const matches = search(wares, text);
    if (!matches.length) form.problems.push(new Refusal(t("Shop.noMatch", { text }), "search"));
    const options = matches.map(({ id, stack, gear: { price, quarters } }) => ({
      value: id,
      label: stack.name,
      aside: t("Shop.offer", { price, size: slotsText(quarters) }),
    }));
    const start = text ? undefined : matches.find(({ gear }) => gear.kind === "supply");
    const id = form.choice({ name: "item", label: t("Shop.item"), place: "result" }, options, start?.id);
    const ware = matches.find((each) => each.id === id);
    const range = { min: 1, max: ware?.stack.wears ? MOST_APART : ANY_COUNT.max };
    const quantity = form.number({ name: "quantity", label: t("Models.quantity"), placeholder: "1" }, range, 1);
    const free = form.flag({ name: "free", label: t("Shop.free"), place: "result" }, false);
    const price = free ? 0 : (ware?.gear.price ?? 0) * quantity;
    const pennies = inPennies(systemOf(actor, ErrantModel).coins);
    if (price > pennies)
      form.problems.push(new Refusal(plural("Inventory.tooPoor", price, { name: nameOf(actor), pennies })));
    return {
      answer: null,
      odds: [{ label: t("Shop.purse"), value: plural("Inventory.Coins.pennies", pennies) }],
      submit: price ? plural("Shop.buy", price) : t("Shop.take"),
      act: ware && ((): Promise<void> => buy(actor, ware, quantity, price)),
    };
  });
}
