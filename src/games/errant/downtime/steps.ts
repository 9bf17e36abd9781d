// The turn in the book's order, as one user sees it: what has happened, and the buttons for their own part.
import { t } from "../../../foundry/i18n.ts";
import { wastePerPoint } from "../../../rules/errant/downtime.ts";
import { settlementDie } from "../../../rules/errant/settlements.ts";
import { nameOf } from "../../../table/actors.ts";
import { button, type CardControl } from "../../../table/cards/view.ts";
import { beginDowntime } from "../company/begin-downtime.ts";
import { lifestyleOf, recover, yetToRecover } from "../company/rests.ts";
import { eventCard } from "../company/settle.ts";
import { wasteMoney } from "../creation/advancement.ts";
import { learnSorcery } from "../magic/learning.ts";
import type { Company } from "../models/company.ts";
import { wagesOwed } from "../models/following.ts";
import { gearOf } from "../models/gear.ts";
import { canBeLearned, isSolved, unsolvedGrimoires } from "../models/grimoire.ts";
import { absence, errantsOf, monthOf, type Month, type Stay } from "../models/month.ts";
import { projectsOf } from "../models/project.ts";
import { settlementOf } from "../models/settlement.ts";
import { debtOf } from "../models/stash.ts";
import { startProject } from "../projects/start.ts";
import { attendTo, help, helpable } from "../projects/work.ts";
import { hire } from "../retainers/hire.ts";
import { pennies } from "../retainers/market.ts";
import { payWages } from "../retainers/service.ts";
import { travellersOf } from "../travel/party.ts";
import { shop } from "../treasure/shop.ts";
import { alchemyKitOf, brew, clearPact, passTime, solveGrimoire, train } from "./actions.ts";
import { consume } from "./consumption.ts";
import { freePhysician, hasArmourer, hasWornArms, holdFuneral, purseOf, repayDebt } from "./free-actions.ts";
import { seeArmourer, seePhysician, unmourned, woundsAround } from "./free-actions.ts";
import { owingLifestyle, payLifestyle } from "./lifestyle.ts";
import { newsIn, rollNews, type News } from "./news.ts";
import { rollsOwed } from "./undertaking-card.ts";

type Offered = CardControl | false | 0 | "" | undefined;

/** One Errant's part in a step. */
interface Row {
  readonly name: string;
  readonly text: string;
  readonly buttons: readonly CardControl[];
}

export interface Step {
  readonly title: string;
  readonly lines: readonly string[];
  readonly rows: readonly Row[];
  readonly buttons: readonly CardControl[];
  readonly isDone: boolean;
}

const offered = (buttons: readonly Offered[]): CardControl[] => buttons.flatMap((each) => each || []);

function stepOf(id: string, parts: Partial<Omit<Step, "buttons">> & { buttons?: readonly Offered[] }): Step {
  const { buttons = [], ...rest } = parts;
  return { title: t(`Downtime.Step.${id}`), lines: [], rows: [], isDone: false, ...rest, buttons: offered(buttons) };
}

/** Only their owners get the buttons. */
function rowOf(actor: Actor.Implementation, text: string, buttons: readonly Offered[] = []): Row {
  const own = offered(actor.isOwner ? buttons : []).map((each) => ({ ...each, name: `${each.name}-${actor.id}` }));
  return { name: nameOf(actor), text, buttons: own };
}

const staysIn = (month: Month): Stay[] =>
  errantsOf(month.company)
    .filter((errant) => !absence(errant, month))
    .map((errant) => ({ actor: errant.parent, errant, month }));

const linesOf = ({ id }: Month, news: News): readonly string[] => newsIn(id, news)?.facts ?? [];

export const newsButton = (month: Month, news: News, primary = true): CardControl | false =>
  game.user.isGM &&
  !newsIn(month.id, news) &&
  button(news, t(`Downtime.Roll.${news}`), () => rollNews(month, news), primary);

function recovery(month: Month): Step {
  const waiting = yetToRecover(travellersOf(month.company), month.serial);
  const own = waiting.filter(({ isOwner }) => isOwner);
  return stepOf("recovery", {
    lines: waiting.length ? [t("Downtime.recoveryHint")] : [],
    buttons: [own.length && button("recover", t("Downtime.recover"), () => recover(own, month), true)],
    isDone: !waiting.length,
  });
}

function eventDie(month: Month): Step {
  const card = eventCard(month.id);
  if (!card?.message.isContentVisible) return stepOf("event", { isDone: true });
  const { event } = card;
  const news = event === "complication" || event === "trend" ? event : null;
  const rolled = news ? linesOf(month, news) : [];
  const [name, means] = [t(`Company.Event.${event}`), rolled.join(" ") || t(`Company.Means.${event}`)];
  return stepOf("event", {
    lines: [`${name} · ${means}`],
    buttons: news ? [newsButton(month, news)] : [],
    isDone: !news || rolled.length > 0,
  });
}

function debtStep(company: Company): Step {
  const debt = debtOf(company.stash);
  const payers = errantsOf(company).filter(({ parent }) => debt && parent.isOwner && purseOf(parent));
  const rows = payers.map(({ parent }) =>
    rowOf(parent, pennies(purseOf(parent)), [button("repay", t("Debt.repay"), () => repayDebt(parent))]),
  );
  return stepOf("debt", { lines: [debt ? t("Debt.owed", { debt }) : t("Debt.none")], rows, isDone: !debt });
}

function rumour(month: Month): Step {
  const lines = linesOf(month, "rumour");
  const isDone = lines.length > 0;
  return stepOf("rumour", {
    lines: isDone ? lines : [t("Downtime.rumourHint")],
    buttons: [newsButton(month, "rumour", false)],
    isDone,
  });
}

function freeActions(month: Month): Step {
  const rows = staysIn(month)
    .filter(({ actor }) => actor.isOwner)
    .map(({ actor, errant }) =>
      rowOf(actor, pennies(purseOf(actor)), [
        wagesOwed(actor) &&
          button("wages", t("Retainer.payAll", { owed: pennies(wagesOwed(actor)) }), () => payWages(actor), true),
        button("shop", t("Downtime.shop"), () => shop(errant)),
        button("hire", t("Downtime.hire"), () => hire({ employer: actor })),
        purseOf(actor) && button("waste", t("Renown.waste"), () => wasteMoney(errant)),
        unmourned(month.company).length && button("funeral", t("Funeral.hold"), () => holdFuneral(actor)),
        freePhysician(month) &&
          woundsAround(actor).length &&
          button("physician", t("Care.physician"), () => seePhysician(actor)),
        hasArmourer(month) && hasWornArms(actor) && button("armourer", t("Care.armourer"), () => seeArmourer(actor)),
      ]),
    );
  const buttons = settlementOf(month.company) ? [newsButton(month, "forHire", false)] : [];
  return stepOf("free", { lines: linesOf(month, "forHire"), rows, buttons });
}

const hasActed = ({ errant, month }: Stay): boolean => errant.month.actedIn === month.id;

function actionButtons(stay: Stay): Offered[] {
  const { actor, errant } = stay;
  const projects = projectsOf(actor).filter(({ isUnderWay }) => isUnderWay);
  const action = (id: string, run: (actor: Actor.Implementation) => unknown): CardControl =>
    button(id, t(`Downtime.Action.${id}`), () => run(actor));
  return [
    ...projects.map((project) => {
      const label = t(project.standing === "stalled" ? "Project.clearNamed" : "Project.workNamed", {
        name: project.parent.name,
      });
      return button(`work-${project.id}`, label, () => attendTo(project), true);
    }),
    action("project", startProject),
    helpable(stay).length && action("help", help),
    action("train", train),
    alchemyKitOf(actor) && action("alchemy", brew),
    unsolvedGrimoires(actor).length && action("grimoire", solveGrimoire),
    errant.pact && action("pact", clearPact),
    action("passTime", passTime),
  ];
}

/** Writing the Sorcery of a solved Grimoire takes no further action. */
const writingButtons = (actor: Actor.Implementation): CardControl[] =>
  gearOf(actor)
    .filter((gear) => canBeLearned(gear) && isSolved(gear))
    .map((gear) =>
      button(`learn-${gear.id}`, t("Grimoire.learnIt", { name: gear.parent.name }), () => learnSorcery(gear), true),
    );

function actions(month: Month): Step {
  const stays = staysIn(month);
  const rows = stays.map((stay) =>
    hasActed(stay)
      ? rowOf(stay.actor, stay.errant.month.doing, writingButtons(stay.actor))
      : rowOf(stay.actor, t("Downtime.choosing"), actionButtons(stay)),
  );
  const lines = rollsOwed(month, ["alchemy", "pact", "grimoire"]);
  return stepOf("actions", { lines, rows, isDone: stays.length > 0 && stays.every(hasActed) && !lines.length });
}

function consumption(month: Month): Step {
  const { company, id } = month;
  const settlement = settlementOf(company);
  if (!settlement) return stepOf("consumption", { lines: [t("Settlement.needed")] });
  const owed = rollsOwed(month, ["consumption"]);
  if (debtOf(company.stash))
    return stepOf("consumption", { lines: [...owed, t("Consumption.inDebt")], isDone: !owed.length });
  const stays = staysIn(month);
  const rows = stays.flatMap((stay) => {
    const { actor, errant } = stay;
    if (errant.month.consumedIn === id) return rowOf(actor, t("Consumption.done"));
    const control = button("consume", t("Consumption.indulge"), () => consume(actor), hasActed(stay));
    return actor.isOwner ? rowOf(actor, "", [control]) : [];
  });
  const lines = [
    ...owed,
    t("Consumption.hint", { die: settlementDie(settlement.tier), pennies: wastePerPoint(settlement.tier) }),
  ];
  return stepOf("consumption", {
    lines,
    rows,
    isDone: stays.length > 0 && stays.every(({ errant }) => errant.month.consumedIn === id) && !owed.length,
  });
}

const nextTurn = (company: Company, label: string, primary: boolean): Offered =>
  game.user.isGM && button("begin", label, () => beginDowntime(company), primary);

function lifestyle(company: Company): Step {
  const known = owingLifestyle(company).filter(({ parent }) => parent.testUserPermission(game.user, "OBSERVER"));
  const rows = known.map((errant) =>
    rowOf(errant.parent, t("Lifestyle.wouldPay", { price: pennies(lifestyleOf(errant)) })),
  );
  const [isStaying, isOwed] = [monthOf(company) !== null, owingLifestyle(company).length > 0];
  return stepOf("lifestyle", {
    lines: [t(!isOwed ? "Lifestyle.nothingOwed" : isStaying ? "Lifestyle.hint" : "Lifestyle.unpaid")],
    rows,
    buttons: [
      isStaying && nextTurn(company, t("Downtime.again"), false),
      game.user.isGM && isOwed && button("lifestyle", t("Lifestyle.pay"), () => payLifestyle(company)),
    ],
  });
}

/** The turn that is under way. It ends when lifestyle has been paid. */
export function openMonth(company: Company): Month | null {
  const month = monthOf(company);
  const errants = errantsOf(company);
  const hasEnded = errants.some((errant) => errant.month.paidIn === month?.id) && !owingLifestyle(company).length;
  return hasEnded ? null : month;
}

export function stepsOf(company: Company): Step[] {
  const month = openMonth(company);
  if (month)
    return [
      recovery(month),
      eventDie(month),
      debtStep(company),
      rumour(month),
      freeActions(month),
      actions(month),
      consumption(month),
      lifestyle(company),
    ];
  return [
    ...(owingLifestyle(company).length ? [lifestyle(company)] : []),
    ...(debtOf(company.stash) ? [debtStep(company)] : []),
    stepOf("begin", {
      lines: [t(game.user.isGM ? "Downtime.beginHint" : "Downtime.waitHint")],
      buttons: [nextTurn(company, t("Downtime.begin"), true)],
    }),
  ];
}
