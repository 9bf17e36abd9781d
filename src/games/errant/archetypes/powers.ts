// The powers that are one roll and one report.
import { t } from "../../../foundry/i18n.ts";
import { judgeArcane } from "../../../rules/errant/ancestry.ts";
import { COMBAT_DIE } from "../../../rules/errant/archetypes.ts";
import { D6 } from "../../../rules/numbers.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { facesOf, rollDice } from "../../../table/dice.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { errantOf } from "../models/errant.ts";
import type { FeatModel } from "../models/powers.ts";
import { mustHave, spending, usingPower } from "../models/resource.ts";
import { summaryOf } from "./pay.ts";

/** Spends a combat die on any Feat, and posts what the Feat does. */
export async function useFeat(feat: FeatModel, actor: Actor.Implementation): Promise<void> {
  mustHave(actor, "combatDice");
  const rolls = feat.rollsDie ? [await rollDice(`1d${COMBAT_DIE}`)] : [];
  const changes = [{ actor, ...spending(actor, "combatDice") }];
  await postReport({ game: "errant", title: feat.parent.name, actor, facts: summaryOf(feat), rolls, changes });
}

const ARCANE_TONES = { works: "success", complication: "neutral", fails: "failure" } as const;

export async function minorMagic(actor: Actor.Implementation): Promise<void> {
  const title = t("Ancestry.magic");
  const aim = await askUser({ title, game: "errant" }, (form) => ({
    answer: form.text({ name: "aim", label: t("Ancestry.aim"), placeholder: t("Roll.approachHint") }),
    submit: t("Card.roll"),
  }));
  if (aim === null) return;
  const changes = [{ actor, ...usingPower(actor, "arcane") }];
  const renown = errantOf(actor)?.renown ?? 0;
  const roll = await rollDice(`2d6 + ${renown}`);
  const { total, result } = judgeArcane({ faces: facesOf(roll, D6), renown });
  const verdict = { text: t(`Ancestry.Magic.${result}`), tone: ARCANE_TONES[result] };
  const facts = [aim, t("Ancestry.magicSum", { renown, total })].filter(Boolean);
  await postReport({ game: "errant", title, actor, verdict, facts, rolls: [roll], changes });
}
