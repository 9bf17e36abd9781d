import { t } from "../../../foundry/i18n.ts";
import { clockAt, skyOver } from "../../../rules/errant/travel.ts";
import type { Feature } from "../../../table/feature.ts";
import { copyOfOptions, type Options } from "../../../table/forms/form.ts";
import { forMacros, Refusal } from "../../../table/input.ts";
import { redrawDock, type Launcher } from "../../../table/windows/dock.ts";
import { allCompanies, companies, companyMembers, currentCompany, EVENT_TYPE } from "../models/company.ts";
import { homeSections, shownCompany, turnsMoveClock } from "../models/company.ts";
import { membership } from "../models/membership.ts";
import { travellersOf } from "../travel/party.ts";
import { formatTime, HOURS } from "../travel/route.ts";
import { EventCard } from "./event-card.ts";
import { amendCompany, enrol, foundCompany, orderTurn, splitCompany, stepDice, takeTurn } from "./jobs.ts";
import { companyLight, readCompany } from "./march.ts";
import { CompanyPanel } from "./panel.ts";
import { startGameNight, takeDowntime, takeNightsRest } from "./rests.ts";
import { applyEvent, changeWeather, eventCard, overruleEvent, restOnEvent } from "./settle.ts";
import { undoTurn, undoTurns } from "./undo-turn.ts";

function statusText(): string {
  const company = currentCompany();
  const { kind, turns, journey } = company.state;
  if (!turns[kind]) return company.name;
  if (kind === "travel") return formatTime(journey.time);
  if (kind === "downtime") return t("Company.Turn.downtime", { turn: turns[kind] });
  return t("Company.delving", { turn: turns[kind], light: t(`Company.Light.${companyLight(company).level}`) });
}

const launcher: Launcher = {
  id: "company",
  title: "ERRANTRY.Company.panel",
  icon: "fa-solid fa-people-group",
  available: () => true,
  status: () => ({ text: statusText(), urgent: false }),
  open: () => CompanyPanel.show(),
};

function ready(): void {
  let shown = statusText();
  const refresh = (): void => {
    CompanyPanel.refresh();
    const before = shown;
    shown = statusText();
    if (shown !== before) void redrawDock();
  };
  for (const source of [membership, ...homeSections.flatMap(({ dependsOn = [] }) => dependsOn)]) source.watch(refresh);
}

type Rest = (options?: Options) => Promise<unknown>;

const rest = (take: (members: Actor.Implementation[], options?: Options) => Promise<unknown>): Rest =>
  forMacros(async (given: Options = {}) => {
    const { company: named, ...options } = copyOfOptions(given);
    return take(travellersOf(readCompany(named)), options);
  });

async function undoLastTurn(given: Options = {}): Promise<void> {
  const card = eventCard(readCompany(copyOfOptions(given).company).state.lastTurn.id);
  if (!card) throw new Refusal(t("Company.Undo.none"));
  await undoTurn(card);
}

const api = {
  get members(): Actor.Implementation[] {
    return companyMembers();
  },
  get light(): string {
    return companyLight(currentCompany()).level;
  },
  get turns(): object {
    return { ...currentCompany().state.turns };
  },
  get stash(): Actor.Implementation | null {
    return currentCompany().stash;
  },
  /** Only what the players know. */
  get journey(): object {
    const { journey, route } = currentCompany().state;
    const { day, hour, night } = clockAt(journey.time);
    const { season, terrain, road } = route;
    return { day, hour: HOURS[hour], night, season, weather: skyOver(journey, route), terrain, road };
  },
  get all(): object[] {
    return allCompanies().map(({ id, name, stash }) => ({ id, name, stash, members: companyMembers({ id }) }));
  },
  open: async (): Promise<void> => CompanyPanel.show(),
  takeTurn: forMacros(takeTurn),
  undoTurn: forMacros(undoLastTurn),
  nightsRest: rest(takeNightsRest),
  downtime: rest(takeDowntime),
  // It took no options at first, so it may be handed null.
  newGameNight: (given?: Options | null): unknown => rest(startGameNight)(given ?? {}),
};

export const company: Feature = {
  cards: { [EVENT_TYPE]: EventCard },
  settings: [companies, shownCompany, turnsMoveClock],
  jobs: [
    ...[amendCompany, enrol, foundCompany, splitCompany, stepDice, orderTurn, undoTurns],
    ...[applyEvent, restOnEvent, overruleEvent, changeWeather],
  ],
  launchers: [launcher],
  api: { company: api },
  ready,
};
