import { t } from "../../../foundry/i18n.ts";
import { fateOf, halfDie } from "../../../rules/errant/dice.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { rollDice } from "../../../table/dice.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { readChoice, readText, Refusal } from "../../../table/input.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";

const HALF_DICE = ["d3", "d5"];

function speaker(actor: unknown): Actor.Implementation | undefined {
  if (!actor) return undefined;
  if (!(actor instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  return actor;
}

/** E8: a d6, of which higher is better for the Errant. */
export async function rollFate(question?: unknown, who?: unknown): Posted {
  const actor = speaker(who);
  const subtitle = readText({ name: "question" }, question);
  const roll = await rollDice("1d6");
  const verdict = { text: t(`Errant.Fate.Answer.${fateOf(roll.total ?? 0)}`), tone: "neutral" } as const;
  const facts = [t("Errant.Fate.higher")];
  return postReport({ game: "errant", title: t("Errant.Fate.title"), subtitle, verdict, facts, rolls: [roll], actor });
}

/** E9: `die` is "d3" or "d5". The whole die is rolled, so that it can be a real one on the table. */
export async function rollHalfDie(die: unknown, question?: unknown, who?: unknown): Posted {
  const actor = speaker(who);
  const half = readChoice({ name: "die" }, typeof die === "number" ? String(die) : die, HALF_DICE, (id) => [
    id,
    id.slice(1),
    `1${id}`,
  ]);
  const subtitle = readText({ name: "question" }, question);
  const whole = `d${2 * Number(half.slice(1))}`;
  const roll = await rollDice(`1${whole}`);
  const verdict = {
    text: String(halfDie(roll.total ?? 0)),
    aside: t("Errant.Fate.halved", { whole }),
    tone: "neutral",
  } as const;
  return postReport({
    game: "errant",
    title: t("Errant.Fate.half", { half }),
    subtitle,
    verdict,
    rolls: [roll],
    actor,
  });
}

export async function askFate(actor?: Actor.Implementation): Promise<void> {
  const dice = [{ value: "fate", label: t("Errant.Fate.fate") }, ...optionsFrom(HALF_DICE, String)];
  const roll = await askUser({ title: t("Errant.Fate.title"), game: "errant", icon: "fa-solid fa-dice" }, (form) => {
    const question = form.text({
      name: "question",
      label: t("Errant.Fate.question"),
      placeholder: t("Roll.approachHint"),
    });
    const die = form.choice({ name: "die", label: t("Errant.Fate.die"), kind: "scale" }, dice);
    const answer = (): Posted => (die === "fate" ? rollFate(question, actor) : rollHalfDie(die, question, actor));
    return { answer, submit: t("Card.roll") };
  });
  await roll?.();
}
