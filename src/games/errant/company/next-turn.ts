import { t } from "../../../foundry/i18n.ts";
import { pickedVisibility, VISIBILITIES, type Visibility } from "../../../foundry/version.ts";
import { COMPANY_PACES, TURN_KINDS, type CompanyPace, type TurnKind } from "../../../rules/errant/event-die.ts";
import { optionsFrom } from "../../../table/controls.ts";
import { Form, type Options } from "../../../table/forms/form.ts";
import { company, type Company } from "./state.ts";
import { orderTurn } from "./orders.ts";

export const EXTRA_DICE = { min: -9, max: 9 };

/** How the next turn is to be taken. The panel draws these questions, and a macro answers them. */
export function askMarch(form: Form): Pick<Company, "kind" | "pace" | "extraDice"> {
  const now = company.value;
  const kinds = optionsFrom(TURN_KINDS, (id) => t(`Company.Kind.${id}`));
  const paces = optionsFrom(COMPANY_PACES, (id) => t(`Company.Pace.${id}`));
  const kind = form.choice({ name: "kind", label: t("Company.kind"), kind: "scale" }, kinds, now.kind) as TurnKind;
  const place = kind === "downtime" ? "none" : "input";
  const pace = form.choice({ name: "pace", label: t("Company.pace"), kind: "scale", place }, paces, now.pace);
  const extraDice = form.number({ name: "extraDice", label: "", place: "none" }, EXTRA_DICE, now.extraDice);
  return { kind, pace: pace as CompanyPace, extraDice };
}

export async function takeTurn(options: Options = {}): Promise<void> {
  const form = new Form(options, null);
  const march = askMarch(form);
  const visibility = form.choice(
    { name: "visibility", label: "" },
    optionsFrom(VISIBILITIES, String),
    pickedVisibility(),
  );
  form.refuseUnasked();
  if (form.problems[0]) throw form.problems[0];
  const turn = company.value.turns[march.kind] + 1;
  await orderTurn({ ...march, turn, id: foundry.utils.randomID(), visibility: visibility as Visibility });
}
