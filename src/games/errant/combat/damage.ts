// Damage that no weapon deals, such as a Sorcery's or a dragon's breath. It may have many targets, and is not Blocked.
import { t } from "../../../foundry/i18n.ts";
import { pickedVisibility } from "../../../foundry/version.ts";
import type { Attribute } from "../../../rules/errant/check.ts";
import { readDamage } from "../../../rules/errant/ladder.ts";
import type { DamageType } from "../../../rules/errant/wounds.ts";
import { nameOf, selectedActors, targetedActors } from "../../../table/actors.ts";
import { cardOf } from "../../../table/cards/card.ts";
import { postCard, type Cost, type Posted } from "../../../table/cards/post.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { rollDice } from "../../../table/dice.ts";
import { Refusal } from "../../../table/input.ts";
import { MOST_ASKED, postRequest } from "../../../table/requests/request-card.ts";
import { errantOf } from "../models/errant.ts";
import { hpOf } from "../models/harm.ts";
import { npcOf } from "../models/npc.ts";
import type { AttackCard } from "./attack-card.ts";
import { whoIs } from "./combat-card.ts";

export interface Damage {
  readonly title: string;
  readonly formula: string;
  readonly damageType?: DamageType;
  /** Whether a save halves it, and with which attribute if not Skill. */
  readonly save?: boolean | Attribute;
  /** The user's targeted tokens, unless given. */
  readonly targets?: readonly Actor.Implementation[];
  readonly about?: string;
  readonly approach?: string;
  /** What the card is posted with, and its id if it must be posted only once. */
  readonly costs?: readonly Cost[];
  readonly id?: string;
}

const saveTitle = (attribute: string): string =>
  t("Errant.Title.save", { attribute: t(`Errant.Attribute.${attribute}`) });

/** Asks the targets to save, as openly as the attack was made. */
export function requestSaves(
  card: AttackCard,
  actors: readonly Actor.Implementation[],
  options: { readonly attribute: string; readonly dv: number },
  reason: string,
  id?: string,
): Promise<unknown> {
  return postRequest({
    id,
    game: "errant",
    title: saveTitle(options.attribute),
    facts: [reason, `${t("Errant.dv")} ${options.dv}`],
    actors,
    options: { action: "save", visibility: card.isPublic ? "public" : "gm", ...options },
    actor: card.actor ?? undefined,
    about: card.id,
  });
}

async function askToHalve(card: AttackCard, actors: readonly Actor.Implementation[]): Promise<void> {
  const dv = errantOf(card.actor)?.renown ?? npcOf(card.actor)?.threat ?? 0;
  if (card.save && actors.length) await requestSaves(card, actors, { attribute: card.save, dv }, t("Combat.halves"));
}

function listed(actors: readonly Actor.Implementation[]): object[] {
  if (actors.length > MOST_ASKED) throw new Refusal(t("Request.count", { max: MOST_ASKED }), "targets");
  return actors.map((actor) => ({ uuid: actor.uuid, name: nameOf(actor) }));
}

export async function dealDamage(actor: Actor.Implementation, damage: Damage): Posted {
  const { title, damageType, about, approach, save, costs, id } = damage;
  const formula = readDamage(damage.formula);
  if (!formula) throw new Refusal(t("Combat.badFormula", { name: title, text: damage.formula }), "formula");
  const actors = [...new Set(damage.targets ?? targetedActors())].filter(hpOf);
  const halving = save === true ? "skill" : save || "";
  const system = {
    ...whoIs(actor),
    title,
    formula,
    damageType,
    about,
    approach,
    save: halving,
    targets: listed(actors),
  };
  const visibility = pickedVisibility();
  const roll = await rollDice(formula);
  const message = await postCard({ id, type: "errantAttack", system, rolls: [roll], actor, visibility, costs });
  if (message) await askToHalve(cardOf(message) as AttackCard, actors);
  return message;
}

async function addTargets(card: AttackCard): Promise<void> {
  const pointed = targetedActors().length ? targetedActors() : selectedActors();
  const taken = [card.actorUuid, ...card.targets.map(({ uuid }) => uuid)];
  const actors = [...new Set(pointed)].filter((actor) => hpOf(actor) && !taken.includes(actor.uuid));
  if (!actors.length) throw new Refusal(t("Combat.noTarget"));
  await card.write({ targets: [...card.targets, ...listed(actors)] });
  await askToHalve(card, actors);
}

/** For damage that was rolled before anyone was targeted. */
export function offerTargets(view: CardView, card: AttackCard): void {
  if (!card.message.isOwner || card.unrolled) return;
  view[card.targets.length ? "more" : "buttons"].push(button("target", t("Combat.addTargets"), () => addTargets(card)));
}
