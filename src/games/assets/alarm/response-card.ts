// A9: a raised alarm is resolved on a card of its own, since players may see the state and not the roll that raised it.
import { t } from "../../../foundry/i18n.ts";
import { hashOf } from "../../../rules/hash.ts";
import type { Grade, Occasion } from "../../../rules/outcomes.ts";
import { POSITIONS } from "../../../rules/stakes.ts";
import { cardOrKept, withFields, type Dependency } from "../../../table/cards/card.ts";
import { restore } from "../../../table/cards/kept.ts";
import { postCard } from "../../../table/cards/post.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { choiceField, lineField, listField } from "../../../table/models/fields.ts";
import { JudgedCard } from "../../../table/outcomes/card.ts";
import type { Proposal } from "../../../table/outcomes/effects.ts";
import { isJudged } from "../../../table/outcomes/offers.ts";
import { alarmStates } from "../models/house-lists.ts";
import { arrivedGuards, surcharge } from "../models/measures.ts";
import { alarm, currentRun, isOfThisRun, needsResolving, run, runLocation } from "../models/run.ts";
import { stateName, topLevel, type Entry } from "../models/run.ts";
import { alarmShown, seesState } from "../models/settings.ts";
import { countdowns, formatTimeLeft, timeLeft } from "./countdowns.ts";
import { RESPONSE } from "./house-responses.ts";
import { reopenAlarm, resolveAlarm } from "./jobs.ts";
import { inLedger, outcomeEntryId } from "./outcome.ts";
import { responsesTo } from "./responses.ts";

const Fields = withFields(JudgedCard, () => ({
  /** The id of the ledger's entry that raised the alarm. */
  raise: lineField(),
  /** The ids of the states that it climbed, and the name of the last. */
  states: listField(lineField()),
  state: lineField(),
  severity: choiceField(POSITIONS, "risky"),
  cause: lineField(),
}));

/** What security does about one raise of the alarm. Its actor is whoever fumbled, or else the location. */
export class ResponseCard extends Fields {
  get game(): string {
    return "assets";
  }

  get grade(): Grade {
    return this.severity;
  }

  /** Its raise, until the run ends. */
  get entry(): Entry | undefined {
    return isOfThisRun(this) ? currentRun().entries.find(({ id }) => id === this.raise) : undefined;
  }

  get hasOutcomes(): boolean {
    const { entry } = this;
    return entry !== undefined && needsResolving(entry);
  }

  /** The GM has asked for these, whatever the setting says. */
  override get isDealt(): boolean {
    return this.hasOutcomes;
  }

  override get ownOffers(): Proposal[] {
    return this.hasOutcomes ? responsesTo(runLocation(), this.states) : [];
  }

  override get isAction(): boolean {
    return false;
  }

  override get shared(): typeof inLedger {
    return inLedger;
  }

  protected get gameTags(): string[] {
    return [RESPONSE];
  }

  override get occasion(): Occasion {
    return { game: this.game, grade: this.grade, tags: this.gameTags, only: this.gameTags };
  }

  override get dependsOn(): Dependency[] {
    const part = (): unknown => [this.entry, this.countdown && timeLeft(this.countdown), surcharge(), arrivedGuards()];
    return [this.actorUuid, currentRun().location, { setting: alarmShown }, { setting: run, part }];
  }

  /** The one that its outcome began, while that runs. */
  get countdown(): Entry | undefined {
    return this.entry && countdowns().find(({ id }) => id === outcomeEntryId(this));
  }

  view(): CardView {
    const view = blankView(t("Measures.response"), this.cause);
    view.verdict = { text: this.state, tone: "neutral" };
    const { entry, raise, countdown } = this;
    const { isGM } = game.user;
    if (this.isTaken) {
      if (countdown && seesState()) view.notes.push({ text: formatTimeLeft(timeLeft(countdown)), tone: "alarm" });
    } else if (!this.hasOutcomes) {
      const undo = isGM && entry ? button("reopenAlarm", t("Alarm.undo"), () => reopenAlarm(raise)) : undefined;
      view.notes.push({ text: t("Measures.passed"), tone: "muted", button: undo });
    } else if (isGM) view.buttons.push(button("pass", t("Measures.pass"), () => resolveAlarm([raise])));
    else if (!this.hasOpenChoice) view.notes.push({ text: t("Measures.deciding") });
    return view;
  }
}

export const responseId = (raise: string): string => hashOf(`response ${currentRun().number} ${raise}`);

/** It may have been deleted. */
export function responseTo(raise: string): ResponseCard | undefined {
  const card = cardOrKept(responseId(raise));
  return card instanceof ResponseCard ? card : undefined;
}

/** Posts the card on which the GM picks what comes of a raise. */
export const offerResponses = gmJob("offerResponses", async (raise: string) => {
  const { entries } = currentRun();
  const index = entries.findIndex((each) => each.id === raise && needsResolving(each));
  const entry = entries[index];
  if (!entry) return;
  const id = responseId(raise);
  if (cardOrKept(id)) return restore(id);

  const { level } = alarm(entries.slice(0, index + 1));
  const name = entry.kind === "fumble" && !entry.secret ? entry.name : "";
  const roll = name ? cardOrKept(entry.card) : null;
  const system = {
    raise,
    states: alarmStates()
      .slice(Math.max(1, level - entry.steps + 1), level + 1)
      .map((state) => state.id),
    state: stateName(level),
    severity: POSITIONS[Math.ceil((level / topLevel()) * POSITIONS.length) - 1] ?? "shaky",
    cause: name ? t("Alarm.afterFumble", { name }) : "",
    name: name || t("Measures.crew"),
    actorUuid: isJudged(roll) ? roll.actorUuid : (runLocation()?.uuid ?? ""),
  };
  await postCard({ id, type: "alarmResponse", system, visibility: alarmShown.value === "none" ? "gm" : "public" });
});

/** A response goes with its raise. Once its card is struck out, its outcome is taken back as any card's is. */
export async function withdrawResponses(): Promise<void> {
  for (const { id, steps, undone } of currentRun().entries) {
    const card = undone && steps > 0 && responseTo(id);
    if (card && !card.withdrawn) await card.write({ withdrawn: true });
  }
}
