import { plural, t } from "../../../foundry/i18n.ts";
import { pickedVisibility } from "../../../foundry/version.ts";
import { isRecognised, xpForLoss } from "../../../rules/errant/advancement.ts";
import { ATTRIBUTES, type Attribute } from "../../../rules/errant/check.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { XP, xpForRenown } from "../../../rules/errant/renown.ts";
import { span } from "../../../rules/numbers.ts";
import { actorByUuid } from "../../../table/actors.ts";
import type { Card } from "../../../table/cards/card.ts";
import { postReport, ReportCard } from "../../../table/cards/report-card.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import type { Form } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { payEdits } from "../inventory/edits.ts";
import { errantOf, SCORE, type ErrantModel } from "../models/errant.ts";
import { chooseFor, offerOf, openChoices, riseCard } from "./learning.ts";

const nameFor = (id: Attribute): string => t(`Errant.Attribute.${id}`);

function askRises(form: Form, { attributes }: ErrantModel): Attribute[] {
  if (form.flag({ name: "byHand", label: t("Renown.byHand"), place: "result" }, false)) return [];
  const ask = (name: string, ids: readonly Attribute[]): Attribute => {
    const options = ids.map((id) => ({
      value: id,
      label: nameFor(id),
      aside: `${attributes[id]} → ${attributes[id] + 1}`,
    }));
    return form.choice({ name, label: t(`Renown.${name}`) }, options) as Attribute;
  };
  const first = ask("first", ATTRIBUTES);
  return [
    first,
    ask(
      "second",
      ATTRIBUTES.filter((id) => id !== first),
    ),
  ];
}

/** Takes one rise in Renown: 1 more in two different attributes. */
export async function raiseRenown(errant: ErrantModel): Promise<void> {
  const { parent: actor, archetype } = errant;
  const renown = errant.raisedTo + 1;
  const title = t("Renown.reached", { renown });
  const gains = archetype ? [t(`Renown.Gain.${archetype}`)] : [];
  const rises = await askUser({ title, game: "errant", icon: "fa-solid fa-star" }, (form) => ({
    answer: askRises(form, errant),
    submit: t("Renown.submit"),
  }));
  if (!rises) return;
  const edits: Edit[] = [
    { path: "xp", expect: { min: xpForRenown(renown) } },
    { path: "raisedTo", expect: { min: renown - 1 } },
    { path: "raisedTo", add: 1, range: { min: 1, max: renown }, orRefuse: t("Renown.taken", { renown }) },
    ...rises.map((id): Edit => ({ path: `attributes.${id}`, add: 1, range: SCORE })),
    // Hit points rise with their maximum, but do not rouse someone who is down.
    ...(rises.includes("phys") && errant.hp.value ? [{ path: "hp.value", add: 1 } as const] : []),
  ];
  const names = game.i18n.getListFormatter().format(rises.map(nameFor));
  const text = rises.length ? t("Renown.raised", { names }) : t("Renown.byHand");
  await postReport({ game: "errant", title, actor, facts: gains, changes: [{ actor, text, edits }] });
}

/** A rise's card offers its owners what comes next: its Feat or proficiency, and any further rise. */
export function offerOnRise(card: Card, view: CardView): void {
  const errant = card instanceof ReportCard ? errantOf(actorByUuid(card.actorUuids[0] ?? "")) : null;
  const renown = errant && span({ min: 1, max: errant.raisedTo }).find((each) => riseCard(errant, each) === card.id);
  if (!errant?.parent.isOwner || !renown) return;
  const isOpen = openChoices(errant).includes(renown);
  if (isOpen) {
    const { text, label } = offerOf(errant, 1);
    view.notes.push({ text });
    view.buttons.push(button("learn", label, () => chooseFor(errant.parent, renown), true));
  }
  if (errant.hasRiseToTake && renown === errant.raisedTo)
    view.buttons.push(button("rise", t("Renown.next", { renown: renown + 1 }), () => raiseRenown(errant), !isOpen));
}

export async function wasteMoney(errant: ErrantModel): Promise<void> {
  const actor = errant.parent;
  const title = t("Renown.waste");
  const purse = Math.min(inPennies(errant.coins), XP.max);
  if (!purse) throw new Refusal(t("Renown.penniless", { name: actor.name }));
  const spree = await askUser({ title, game: "errant", icon: "fa-solid fa-coins" }, (form) => {
    const question = { name: "pennies", label: t("Inventory.Coin.pennies"), placeholder: String(purse) };
    const price = form.number(question, { min: 1, max: purse }, purse);
    const how = form.text({ name: "how", label: t("Renown.how") });
    return { answer: { price, how }, submit: t("Renown.wasteFor", { price }) };
  });
  if (!spree) return;
  const { price, how } = spree;
  const edits: Edit[] = [
    ...payEdits(errantOf(actor) ?? errant, price),
    { path: "xp", add: xpForLoss(price), range: XP },
  ];
  const changes = [{ actor, text: plural("Renown.wasted", price), edits }];
  await postReport({ game: "errant", title, actor, facts: how ? [how] : [], changes });
}

export async function rollRecognition({ parent: actor, renown }: ErrantModel): Promise<void> {
  const roll = await new Roll("1d10").evaluate({ allowInteractive: pickedVisibility() !== "blind" });
  const known = isRecognised({ renown, die: roll.total });
  const verdict = { text: t(known ? "Renown.known" : "Renown.unknown"), tone: known ? "success" : "failure" } as const;
  const facts = [t("Renown.atOrUnder", { renown })];
  await postReport({ game: "errant", title: t("Renown.heardOf"), actor, rolls: [roll], verdict, facts });
}
