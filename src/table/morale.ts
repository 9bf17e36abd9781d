import { signed, t } from "../foundry/i18n.ts";
import { MORALE, moraleBreaks } from "../rules/morale.ts";
import { D6, sum } from "../rules/numbers.ts";
import { nameOf } from "./actors.ts";
import type { Posted } from "./cards/post.ts";
import { postReport, type Report } from "./cards/report-card.ts";
import { facesOf, rollDice } from "./dice.ts";
import { Refusal } from "./input.ts";

interface MoraleTest extends Pick<Report, "game" | "about" | "id"> {
  readonly morale: number;
  readonly penalty?: number;
  /** What happens next, in a line. */
  readonly sequel?: (result: "breaks" | "holds") => string;
}

/** A player who forces the roll on somebody else does not learn their Morale. */
export async function postMorale(actor: Actor.Implementation, test: MoraleTest): Posted {
  const { morale, penalty = 0, sequel, ...report } = test;
  const name = nameOf(actor);
  if (morale < MORALE.min) throw new Refusal(t("Encounter.noMorale", { name, ...MORALE }));
  const roll = await rollDice("2d6");
  const faces = facesOf(roll, D6);
  const breaks = moraleBreaks({ morale, faces, penalty });
  const rolled = `${sum(faces)}${penalty ? ` ${signed(penalty)}` : ""}`;
  return postReport({
    ...report,
    title: t("Models.morale"),
    subtitle: name,
    verdict: { text: t(breaks ? "Encounter.breaks" : "Encounter.holds"), tone: breaks ? "failure" : "success" },
    facts: [
      actor.isOwner ? t("Encounter.againstMorale", { rolled, morale }) : rolled,
      ...(sequel ? [sequel(breaks ? "breaks" : "holds")] : []),
    ],
    rolls: [roll],
    actor: actor.isOwner ? actor : undefined,
  });
}
