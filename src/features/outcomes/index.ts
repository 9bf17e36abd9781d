import { t } from "../../foundry/i18n.ts";
import type { CardAddon } from "../../table/cards/addons.ts";
import { threadOf } from "../../table/cards/card-index.ts";
import { cardById, cardOf, cardOrKept, type Card } from "../../table/cards/card.ts";
import { keptMessages, restore } from "../../table/cards/kept.ts";
import { onCardWrites } from "../../table/cards/store.ts";
import type { Feature } from "../../table/feature.ts";
import { gameSwitches } from "../../table/games.ts";
import { onTakingOver } from "../../table/gm-jobs.ts";
import { attempt, forMacros, readText, Refusal, requireGm } from "../../table/input.ts";
import type { JudgedCard } from "../../table/outcomes/card.ts";
import { isChoiceOutdated, pickOf, withdrawChoice } from "../../table/outcomes/choice.ts";
import type { EffectType } from "../../table/outcomes/effects.ts";
import { addOutcomes, allOutcomes, amendLibrary, library, offersShown } from "../../table/outcomes/library.ts";
import { isJudged, openChoices, seals, takenOutcomes, unturnedSeals } from "../../table/outcomes/offers.ts";
import { canUndoOutcome, isOutdated, seeToShared, takeOutcome, undoOutcome } from "../../table/outcomes/take.ts";
import { settingsMenu } from "../../table/settings.ts";
import { rollTable, tableNamed } from "../../table/tables.ts";
import { redrawDock, type Launcher } from "../../table/windows/dock.ts";
import { ICON } from "./dialogs.ts";
import { OutcomesEditor } from "./editor.ts";
import { readOutcomes } from "./read.ts";
import { endLostTurns, lostTurnEffect, registerStatuses, statusEffect } from "./statuses.ts";
import { describeOutcome, takeOffer } from "./view.ts";

const tableEffect: EffectType = {
  type: "table",
  what: "words",
  plan({ what }) {
    const table = tableNamed(what);
    return table ? { text: t("Outcomes.rollOn", { table: table.name }), hidden: true } : null;
  },
  draw: async (what) => (await rollTable(tableNamed(what)?.uuid ?? "")).rows.map(({ text }) => text).join(" "),
};

const onCards: CardAddon = {
  extend: describeOutcome,
  dependsOn: (card) =>
    isJudged(card) ? [card.opponent?.uuid ?? "", { setting: library }, { setting: offersShown }] : [],
  keeps: (card) =>
    isJudged(card) && (card.hasOpenChoice || (card.sealed && unturnedSeals(card.game, card).includes(card.onFailure))),
  menu: [{ name: "ownOutcome", label: "ERRANTRY.Outcomes.ownMenu", icon: ICON }],
  takeBack: async (card) => !isJudged(card) || !canUndoOutcome(card) || undoOutcome(card),
};

const queue = new foundry.utils.Semaphore(1);

/** The active GM's page carries out a player's pick, and takes back what the roll no longer bears out. */
function seeTo(id: string): Promise<void> {
  return queue.add(async () => {
    const card = cardOrKept(id);
    if (!isJudged(card)) return;
    const pick = pickOf(card);
    if (pick) await takeOutcome(card, pick, { byChoice: true });
    else if (isOutdated(card)) await undoOutcome(card, { asks: false });
    else await seeToShared(card);
    if (isChoiceOutdated(card)) await withdrawChoice(card);
  });
}

const needsGm = (card: Card | null): card is JudgedCard =>
  isJudged(card) && (card.taken.count > 0 || card.offers.choice.id !== "");

const deletedChoices = (): JudgedCard[] =>
  keptMessages()
    .map(cardOf)
    .filter(isJudged)
    .filter(({ hasOpenChoice }) => hasOpenChoice);

const launcher: Launcher = {
  id: "choices",
  title: "ERRANTRY.Outcomes.restoreChoices",
  icon: ICON,
  available: () => game.user.isGM && deletedChoices().length > 0,
  status: () => ({ text: t("Outcomes.choiceWaits"), urgent: true }),
  open: () => void attempt(() => Promise.all(deletedChoices().map(({ id }) => restore(id)))),
};

/** Only an outcome that was being taken as a GM left can have been left half done. */
const LATEST = 5;

function ready(): void {
  library.watch(() => OutcomesEditor.refresh());
  let isShown = launcher.available();
  onCardWrites((writes) => {
    if (isShown !== (isShown = launcher.available())) void redrawDock();
    const ids = new Set(game.user.isActiveGM ? writes.flatMap(({ card }) => [...threadOf(card.id)]) : []);
    for (const id of ids) if (needsGm(cardById(id))) void attempt(() => seeTo(id));
  });
  onTakingOver(async () => {
    for (const id of gameSwitches.keys()) {
      const taken = takenOutcomes.summaries(id).slice(-LATEST);
      for (const card of [...openChoices.summaries(id), ...taken.map((each) => each.card)]) await seeTo(card);
    }
  });
  Hooks.on("updateCombat", (combat, { round }) => {
    if (round && game.user.isActiveGM) void endLostTurns(combat, round);
  });
  Hooks.on("deleteCombat", (combat) => void (game.user.isActiveGM && endLostTurns(combat)));
}

/** A message, its `system` or its id. */
function readCard(given: unknown): JudgedCard {
  requireGm();
  const id = typeof given === "object" && given && "id" in given ? given.id : given;
  const card = typeof id === "string" ? cardById(id) : null;
  if (!isJudged(card)) throw new Refusal(t("Outcomes.noCard"), "card");
  return card;
}

const api = {
  applyOutcome: forMacros(async (card: unknown, given: unknown) => {
    const [judged, id] = [readCard(card), readText({ name: "id" }, given)];
    return takeOffer(judged, id, t("Outcomes.notOffered", { id }));
  }),
  undoOutcome: forMacros(async (card: unknown) => undoOutcome(readCard(card))),
  outcomes: {
    get all(): object[] {
      return structuredClone([...allOutcomes()]);
    },
    add: (outcomes: unknown): void => addOutcomes(readOutcomes([outcomes].flat()), "module"),
    open: forMacros(async () => {
      requireGm();
      OutcomesEditor.open();
    }),
  },
};

export const outcomes: Feature = {
  cardAddons: [onCards],
  effectTypes: [statusEffect, lostTurnEffect, tableEffect],
  indexes: [takenOutcomes, seals, openChoices],
  jobs: [amendLibrary],
  settings: [offersShown, library, settingsMenu("outcomesMenu", ICON, OutcomesEditor)],
  launchers: [launcher],
  api,
  init: registerStatuses,
  ready,
};
