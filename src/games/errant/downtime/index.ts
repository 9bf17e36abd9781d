import { t } from "../../../foundry/i18n.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { cardById } from "../../../table/cards/card.ts";
import { changeNotes } from "../../../table/cards/change-notes.ts";
import { ReportCard } from "../../../table/cards/report-card.ts";
import { onCardWrites } from "../../../table/cards/store.ts";
import { button } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import { readOptionsAlone } from "../../../table/forms/ask-user.ts";
import { copyOfOptions, type Options } from "../../../table/forms/form.ts";
import { forMacros, readChoice, readText, Refusal, sameName } from "../../../table/input.ts";
import { beginDowntime } from "../company/begin-downtime.ts";
import { EventCard } from "../company/event-card.ts";
import { readCompany } from "../company/march.ts";
import { addToHome, canJoin, companies, currentCompany, shownCompany } from "../models/company.ts";
import type { Company, HomeSection } from "../models/company.ts";
import { errantIn, monthOf } from "../models/month.ts";
import { allSettlements, lodgings, marketOf, settlements } from "../models/settlement.ts";
import { COMPANY_TYPE, debtOf } from "../models/stash.ts";
import { brew, clearPact, passTime, solveGrimoire, train } from "./actions.ts";
import { consume } from "./consumption.ts";
import { holdFuneral, repayDebt, seeArmourer, seePhysician } from "./free-actions.ts";
import { owingLifestyle, payLifestyle } from "./lifestyle.ts";
import { NEWS, NEWS_TOPIC, rollNews } from "./news.ts";
import { describeLodging, DowntimePanel } from "./panel.ts";
import { editSettlement, lodge, storeSettlement } from "./settlements.ts";
import { newsButton, openMonth } from "./steps.ts";
import { UNDERTAKING_TYPE, UndertakingCard } from "./undertaking-card.ts";

const home: HomeSection = {
  id: "downtime",
  dependsOn: [settlements, lodgings],
  view(company) {
    const [debt, isUnderWay] = [debtOf(company.stash), openMonth(company) !== null];
    const lines = [
      describeLodging(company),
      ...(debt ? [t("Debt.owed", { debt })] : []),
      ...(!isUnderWay && owingLifestyle(company).length ? [t("Lifestyle.unpaid")] : []),
    ];
    const controls = [button("downtime", t("Downtime.open"), () => DowntimePanel.open(), isUnderWay)];
    return { title: t("Rest.downtime"), lines, controls };
  },
};

const isDowntimeTurn = (card: unknown): card is EventCard => card instanceof EventCard && card.kind === "downtime";

const onTurns: CardAddon = {
  extend(card, { notes, buttons }) {
    if (!isDowntimeTurn(card)) return;
    const { company, event, id } = card;
    notes.push(...changeNotes(company?.stash ?? null, id));
    const month = monthOf(company);
    if (month?.id !== id) return;
    const roll = (event === "complication" || event === "trend") && newsButton(month, event);
    if (roll) buttons.unshift(roll);
    buttons.push(button("openDowntime", t("Downtime.open"), () => DowntimePanel.showFor(company), true));
  },
  dependsOn: (card) =>
    isDowntimeTurn(card)
      ? [card.company?.stash?.uuid ?? "", { setting: companies, part: (): boolean => card.isLatest }]
      : [],
  keeps: (card) => card instanceof ReportCard && card.topic === NEWS_TOPIC && cardById(card.about) !== null,
};

function keepPanelFresh(): void {
  // One action raises a hook for each of its writes, and they share one refresh.
  let isDue = false;
  const refresh = (): void => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      DowntimePanel.refresh();
    });
  };
  const follow = (actor: { type: string } | null): void => {
    if (actor && (canJoin(actor) || actor.type === COMPANY_TYPE)) refresh();
  };
  for (const setting of [companies, shownCompany, settlements, lodgings]) setting.watch(refresh);
  for (const action of ["create", "update", "delete"] as const) {
    Hooks.on(`${action}Actor`, follow);
    Hooks.on(`${action}Item`, ({ actor }: Item.Implementation) => follow(actor));
  }
  Hooks.on("updateWorldTime", refresh);
  onCardWrites(refresh);
}

const forErrant = (action: (actor: Actor.Implementation, options?: Options) => Promise<unknown>): unknown =>
  forMacros(async (actor: unknown, options?: Options) => action(errantIn(actor), options));

const forCompany = (action: (company: Company, options: Options) => Promise<unknown>): unknown =>
  forMacros(async (given: Options = {}) => {
    const { company, ...options } = copyOfOptions(given);
    return action(readCompany(company), options);
  });

const noOptions = (options: Options = {}): void => readOptionsAlone(() => undefined, options);

const api = {
  get debt(): number {
    return debtOf(currentCompany().stash);
  },
  get settlement(): object | null {
    const market = marketOf(currentCompany());
    return (
      market && { name: market.name, tier: market.tier, supplyLeft: market.supplyLeft, inflation: market.inflation }
    );
  },
  open: async (): Promise<void> => DowntimePanel.open(),
  /** Goes to the settlement that has this name, or makes one. With no name, leaves. */
  stayIn: forCompany(async (company, options) => {
    const name = readText({ name: "name" }, options.name);
    const known = allSettlements().find((each) => sameName(each.name, name));
    if (name) return editSettlement(company, known, { dialog: false, ...options });
    noOptions({ ...options, name: undefined });
    return lodge({ company: company.id, settlementId: "" });
  }),
  begin: forCompany(async (company, options) => (noOptions(options), beginDowntime(company))),
  roll: forCompany(async (company, { table, ...options }) => {
    const month = monthOf(company);
    if (!month) throw new Refusal(t("Downtime.noTurn", { name: company.name }));
    noOptions(options);
    return rollNews(month, readChoice({ name: "table" }, table, NEWS));
  }),
  payLifestyle: forCompany(payLifestyle),
  repay: forErrant(repayDebt),
  funeral: forErrant(holdFuneral),
  physician: forErrant(seePhysician),
  armourer: forErrant(async (actor, options) => (noOptions(options), seeArmourer(actor))),
  train: forErrant(train),
  alchemy: forErrant(brew),
  clearPact: forErrant(clearPact),
  solveGrimoire: forErrant(solveGrimoire),
  passTime: forErrant(passTime),
  consume: forErrant(consume),
};

export const downtime: Feature = {
  cards: { [UNDERTAKING_TYPE]: UndertakingCard },
  cardAddons: [onTurns],
  settings: [settlements, lodgings],
  jobs: [storeSettlement, lodge],
  api: { downtime: api },
  init: () => addToHome(home),
  ready: keepPanelFresh,
};
