import { t } from "../../../foundry/i18n.ts";
import { templatePath } from "../../../foundry/templates.ts";
import { Panel } from "../../../table/windows/panel.ts";
import { currentCompany, shownCompany, type Company } from "../models/company.ts";
import { describeMarket, marketOf } from "../models/settlement.ts";
import { DOWNTIME_ICON } from "./actions.ts";
import { settlementControls } from "./settlements.ts";
import { openMonth, stepsOf } from "./steps.ts";

export function describeLodging(company: Company): string {
  const market = marketOf(company);
  return market ? describeMarket(market) : t("Settlement.nowhere");
}

/** The Downtime Turn of the Company that this user's home shows. */
export class DowntimePanel extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "errantry-downtime",
    classes: ["game-errant"],
    window: { title: "ERRANTRY.Rest.downtime", icon: DOWNTIME_ICON, resizable: true },
    position: { width: 600 },
  };

  static override PARTS = { downtime: { template: templatePath("downtime-panel"), scrollable: [""] } };

  static async showFor(company: Company | null): Promise<void> {
    if (company && company.id !== currentCompany().id) await shownCompany.set(company.id);
    DowntimePanel.open();
  }

  /** Those of the controls that were last drawn, so a click is always on the turn that the user saw. */
  protected commands: Record<string, (value: string) => unknown> = {};

  protected context(): object {
    const company = currentCompany();
    const [steps, settlement] = [stepsOf(company), settlementControls(company)];
    const controls = [
      ...settlement,
      ...steps.flatMap(({ buttons, rows }) => [...buttons, ...rows.flatMap((row) => row.buttons)]),
    ];
    this.commands = Object.fromEntries(controls.map(({ name, run }) => [name, run]));
    const isUnderWay = openMonth(company) !== null;
    return {
      name: company.name,
      turn: isUnderWay && t("Company.Turn.downtime", { turn: company.state.turns.downtime }),
      lodging: describeLodging(company),
      fields: settlement.filter(({ kind }) => kind !== "button"),
      buttons: settlement.filter(({ kind }) => kind === "button"),
      steps: steps.map((step, at) => ({ ...step, number: isUnderWay && at + 1 })),
    };
  }
}
