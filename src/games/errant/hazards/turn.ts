// The Exploration Turn that a door or a jammed lock costs. It is paid by the Company's next turn, wherever the GM takes
// that from, and is owed again if that turn is undone.
import { t } from "../../../foundry/i18n.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { takeTurn } from "../company/jobs.ts";
import { allCompanies, type Company } from "../models/company.ts";

/** Names the present moment in a Company's count of turns. */
export const momentOf = ({ id, state }: Company): string => `${id} ${state.lastTurn.serial}`;

/** Says that a turn is owed for what was done at that moment, for as long as it is. */
export function offerTurn(view: CardView, moment: string, text: string): void {
  const company = allCompanies().find((each) => momentOf(each) === moment);
  if (!company) return;
  view.notes.push({ text });
  const pass = (): Promise<void> => takeTurn({ company: company.id, kind: "exploration" });
  if (game.user.isGM) view.buttons.push(button("passTurn", t("Hazard.passTurn"), pass, true));
}
