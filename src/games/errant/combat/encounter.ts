// The rolls that open and close a meeting: surprise, reaction and morale.
import { signed, t } from "../../../foundry/i18n.ts";
import { surpriser } from "../../../rules/errant/initiative.ts";
import { judgeReaction } from "../../../rules/errant/npcs.ts";
import { D6 } from "../../../rules/numbers.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { facesOf, rollDice } from "../../../table/dice.ts";
import { askUser, readOptionsAlone } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { MODIFIER } from "../../../table/input.ts";
import { postMorale } from "../../../table/morale.ts";
import { companyMembers } from "../models/company.ts";
import { moraleOf } from "../models/following.ts";
import { npcOf } from "../models/npc.ts";
import { hasMastery } from "../models/resource.ts";
import { giveInitiative, usesSides, winnerOf } from "./sides.ts";
import { plus } from "./weapons.ts";

/** The side that surprises the other wins the first turn, if that is still to be called. */
export async function rollSurprise(combat: Combat.Implementation | null | undefined): Posted {
  const roll = await rollDice("1d6");
  const side = surpriser(roll.total ?? 0);
  const alert = side === "foes" ? companyMembers().filter((member) => hasMastery(member, "awareness")) : [];
  const leads = side && game.user.isGM && combat && usesSides(combat) && combat.round < 2 && !winnerOf(combat);
  const message = await postReport({
    game: "errant",
    title: t("Encounter.surprise"),
    verdict: { text: t(`Encounter.Surprise.${side ?? "nobody"}`), tone: "neutral" },
    facts: [
      ...(leads ? [t(`Sides.Wins.${side}`)] : []),
      ...alert.map((member) => t("Encounter.alert", { name: nameOf(member) })),
    ],
    rolls: [roll],
  });
  if (message && leads) await giveInitiative(combat, side, { surpriser: side });
  return message;
}

/** A player can force it with Intimidate. */
export function rollMorale(actor: Actor.Implementation, penalty = 0): Posted {
  const npc = npcOf(actor);
  const sequel = (result: string): string => t(`Retainer.Morale.${result}`, { name: nameOf(actor) });
  const morale = npc?.morale ?? moraleOf(actor);
  return postMorale(actor, { game: "errant", morale, penalty, sequel: npc ? undefined : sequel });
}

interface Approach {
  readonly speechcraft: boolean;
  readonly modifier: number;
}

function askApproach(form: Form): Approach {
  const mastered = companyMembers().some((member) => hasMastery(member, "speechcraft"));
  return {
    modifier: form.number({ name: "modifier", label: t("Roll.modifier"), placeholder: "0" }, MODIFIER, 0),
    speechcraft: form.flag({ name: "speechcraft", label: t("Encounter.speechcraft") }, mastered),
  };
}

async function postReaction(actor: Actor.Implementation | undefined, approach: Approach): Posted {
  const roll = await rollDice(plus(approach.speechcraft ? "3d6" : "2d6", approach.modifier));
  const { total, reaction, dv } = judgeReaction({ ...approach, faces: facesOf(roll, D6) });
  return postReport({
    game: "errant",
    title: t("Encounter.reaction"),
    verdict: { text: t(`Encounter.Reaction.${reaction}`), tone: "neutral", aside: t("Encounter.total", { total }) },
    facts: [dv ? t("Encounter.social", { dv: signed(dv) }) : t("Encounter.noEffect")],
    rolls: [roll],
    actor,
    topic: "reaction",
    value: dv,
  });
}

/** A macro gives the options. With none, it asks. */
export async function rollReaction(actor?: Actor.Implementation, options?: Options): Posted {
  if (!options) {
    const frame = { title: t("Encounter.reaction"), game: "errant" };
    const approach = await askUser(frame, (form) => ({ answer: askApproach(form), submit: t("Card.roll") }));
    return approach && postReaction(actor, approach);
  }
  return postReaction(actor, readOptionsAlone(askApproach, options));
}
