import { t } from "../../../foundry/i18n.ts";
import type { Typed } from "../../../rules/commands.ts";
import { FALL, fallDice } from "../../../rules/errant/hazards.ts";
import { selectedActors } from "../../../table/actors.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { rollDice } from "../../../table/dice.ts";
import type { Procedure } from "../../../table/requests/procedure.ts";
import { livingMembers } from "../models/company.ts";
import { makesChecks } from "../rolls/cause.ts";
import { askCompany, askGroup } from "./group.ts";
import { postHarm } from "./harm.ts";

type Characters = readonly Actor.Implementation[];

const diceText = (feet: number): string =>
  fallDice(feet)
    .map((size) => `d${size}`)
    .join(" × ");

/** Each faller has a roll and a card, and shares the damage equally with any catchers. Resolves to the last card. */
async function drop(title: string, feet: number, fallers: Characters, catchers: Characters): Posted {
  const product = fallDice(feet)
    .map((size) => `1d${size}`)
    .join(" * ");
  const shares = catchers.length + 1;
  const formula = shares > 1 ? `floor(${product} / ${shares})` : product;
  const approach = shares > 1 ? t("Hazard.Fall.shared", { dice: diceText(feet), shares }) : diceText(feet);
  let message: Awaited<Posted> = null;
  for (const faller of fallers) {
    const roll = await rollDice(formula);
    message = await postHarm({
      title,
      source: t("Hazard.Fall.source"),
      approach,
      roll,
      victims: [faller, ...catchers],
    });
  }
  return message;
}

export const fall: Procedure = {
  game: "errant",
  verb: "fall",
  example: "/fall 30",
  icon: "fa-solid fa-person-falling",
  name: () => t("Hazard.Fall.name"),
  readWord(word): Typed | undefined {
    const feet = /^(\d+)(?:ft|')?$/i.exec(word)?.[1];
    return feet ? { feet } : /^(?:feet|ft)$/i.test(word) ? {} : undefined;
  },
  read(form) {
    const named = form.text({ name: "title", label: t("Hazard.title") });
    const feet = form.number({ name: "feet", label: t("Hazard.Fall.feet"), placeholder: "10" }, FALL, FALL.min);
    const title = named || t("Hazard.Fall.title", { feet });
    const selected = selectedActors().filter(makesChecks);
    const listed = [...livingMembers(askCompany(form)).filter(makesChecks), ...selected];
    const fallers = askGroup(form, {
      name: "who",
      usual: selected,
      listed,
      label: (name) => t("Hazard.Fall.falls", { name }),
    });
    const catchers = askGroup(form, {
      name: "catchers",
      usual: [],
      listed: fallers.length === 1 ? listed.filter((actor) => !fallers.includes(actor)) : [],
      label: (name) => t("Hazard.Fall.catches", { name }),
    }).filter((actor) => !fallers.includes(actor));
    return {
      title,
      subtitle: diceText(feet),
      submit: t("Card.roll"),
      lacks: !fallers.length ? t("Hazard.Fall.nobody") : fallers[1] && catchers[0] ? t("Hazard.Fall.catchOne") : "",
      open: () => drop(title, feet, fallers, catchers),
    };
  },
};
