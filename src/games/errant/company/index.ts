import { t } from "../../../foundry/i18n.ts";
import type { Feature } from "../../../table/feature.ts";
import type { Options } from "../../../table/forms/form.ts";
import { forMacros } from "../../../table/input.ts";
import { redrawDock, type Launcher } from "../../../table/windows/dock.ts";
import {
  canJoin,
  companyMembers,
  EVENT_TYPE,
  livingMembers,
  companies as state,
  currentCompany,
  shownCompany,
  turnsMoveClock,
} from "../models/company.ts";
import { EventCard } from "./event-card.ts";
import { amendCompany, applyEvent, orderTurn, restOnEvent, stepDice, takeTurn } from "./jobs.ts";
import { companyLight } from "./march.ts";
import { CompanyPanel } from "./panel.ts";
import { startGameNight, takeDowntime, takeNightsRest } from "./rests.ts";

function status(): { text: string; urgent: boolean } {
  const { kind, turns } = currentCompany().state;
  const turn = turns[kind] ? t(`Company.Turn.${kind}`, { turn: turns[kind] }) : t("Company.name");
  if (kind !== "exploration" || !turns[kind]) return { text: turn, urgent: false };
  const light = t(`Company.Light.${companyLight().level}`);
  return { text: t("Company.delving", { turn: turns[kind], light }), urgent: false };
}

const launcher: Launcher = {
  id: "company",
  title: "ERRANTRY.Company.panel",
  icon: "fa-solid fa-people-group",
  available: () => true,
  status,
  open: () => CompanyPanel.open(),
};

function ready(): void {
  let shown = status().text;
  const refresh = (): void => {
    CompanyPanel.refresh();
    const before = shown;
    shown = status().text;
    if (shown !== before) void redrawDock();
  };
  state.watch(refresh);
  // One write to many items raises a hook for each, and they share one refresh.
  let isDue = false;
  const follow = (actor: { type: string } | null): void => {
    if (isDue || !actor || !canJoin(actor)) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      refresh();
    });
  };
  for (const action of ["create", "update", "delete"] as const) {
    Hooks.on(`${action}Actor`, follow);
    Hooks.on(`${action}Item`, ({ actor }: Item.Implementation) => follow(actor));
  }
}

const rest = (take: (members: Actor.Implementation[], options?: Options) => Promise<unknown>): unknown =>
  forMacros(async (options?: Options) => take(livingMembers(), options));

const api = {
  get members(): Actor.Implementation[] {
    return companyMembers();
  },
  get light(): string {
    return companyLight().level;
  },
  get turns(): object {
    return { ...currentCompany().state.turns };
  },
  open: async (): Promise<void> => CompanyPanel.open(),
  takeTurn: forMacros(takeTurn),
  nightsRest: rest(takeNightsRest),
  downtime: rest(takeDowntime),
  newGameNight: rest(startGameNight),
};

export const company: Feature = {
  cards: { [EVENT_TYPE]: EventCard },
  settings: [state, shownCompany, turnsMoveClock],
  jobs: [amendCompany, stepDice, orderTurn, applyEvent, restOnEvent],
  launchers: [launcher],
  api: { company: api },
  ready,
};
