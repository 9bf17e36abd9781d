import { plural, t } from "../../../foundry/i18n.ts";
import { hasDoubles, judgeChase, type ChaseRole } from "../../../rules/errant/chases.ts";
import { D4 } from "../../../rules/errant/dice.ts";
import { actorByUuid, nameOf } from "../../../table/actors.ts";
import { blankView, button, type CardPicture, type CardView, type Verdict } from "../../../table/cards/view.ts";
import { startFight } from "../combat/start.ts";
import { listOf } from "../hazards/group.ts";
import { planAfter, rollOn, rollsFor, sprint, takeTest } from "./rolls.ts";
import { offerRulings } from "./rulings.ts";
import { actorsOf, canEndIt, CHASE_SIDES, diceOf, slowestOf, type Runner } from "./sides.ts";
import { ChaseStep, type Test } from "./step.ts";

const ROLES = ["fugitives", "pursuers"] as const;

interface Lane {
  readonly role: string;
  readonly icon: string;
  readonly name: string;
  readonly pace: string;
  /** A die that has yet to be rolled has no face. */
  readonly dice: readonly { readonly face: number | ""; readonly isFour: boolean }[];
}

/** One roll of a chase, or its start: both sides' dice, what they allow, and the next roll's buttons. */
export class ChaseCard extends ChaseStep {
  view(): CardView {
    const { result, next } = this;
    const view = blankView(this.title || t("Chase.name"), t(`Chase.Kind.${this.kind}`, { turn: this.turn }));
    if (this.kind !== "start" || result !== "running") view.verdict = this.#verdict();
    view.pictures.push(this.#lanes());
    this.#describeDice(view);
    this.#describeDevelopment(view);
    if (this.ruling.ending) view.notes.push({ text: t("Card.overruled"), tone: "muted" });
    if (next) return view;
    if (result === "running" || result === "tied") this.#offerNext(view);
    else this.#describeEnd(view);
    if (game.user.isGM) offerRulings(view, this);
    return view;
  }

  #nameOf(role: ChaseRole): string {
    return this[this.sideOf(role)].name;
  }

  #verdict(): Verdict {
    const { result } = this;
    const isWon = (result === "escaped") === this.companyFlees;
    const tone = result !== "escaped" && result !== "caught" ? "neutral" : isWon ? "success" : "failure";
    return { text: t(`Chase.Result.${result}`), tone };
  }

  #lanes(): CardPicture & { readonly lanes: Lane[] } {
    const lanes = ROLES.map((role): Lane => {
      const side = this.sideOf(role);
      const { name, runners, gait } = this[side];
      const isStart = this.kind === "start";
      const faces = isStart ? Array<"">(diceOf(runners)).fill("") : this.dice[role];
      // The GM may have named the others so as not to say what they are.
      const slowest = runners[1] && (side === "company" || game.user.isGM) && slowestOf(runners)?.name;
      const pace = [
        isStart || gait === "run" ? plural("Chase.dice", diceOf(runners)) : t(`Chase.Gait.${gait}`),
        slowest && t("Chase.slowest", { name: slowest }),
      ];
      return {
        role: t(`Chase.Role.${role}`),
        icon: role === "fugitives" ? "fa-person-running" : "fa-paw",
        name,
        pace: pace.filter(Boolean).join(" · "),
        dice: faces.map((face) => ({ face, isFour: face === D4.max })),
      };
    });
    const lines = lanes.map(({ role, name, pace, dice }) => {
      const faces = dice.flatMap(({ face }) => face || []).join(", ");
      return [t("Chase.lane", { role, name, pace }), faces && t("Dice.rolled", { faces })].filter(Boolean).join(" ");
    });
    return { partial: "errantry.chase", description: lines.join(" "), lanes };
  }

  #describeDice({ facts, notes }: CardView): void {
    const { dice, kind } = this;
    if (kind === "start") facts.push(t("Chase.rules"));
    const { result, missiles } = judgeChase(dice);
    if (kind === "tiebreak" || result !== "running") return;
    for (const role of ROLES)
      if (hasDoubles(dice[role])) notes.push({ text: t("Chase.doubles", { name: this.#nameOf(role) }) });
    if (missiles) notes.push({ text: t("Chase.missiles") });
  }

  #describeDevelopment({ notes }: CardView): void {
    const { development, test } = this;
    if (!development) return;
    const { id, role } = development;
    const words = { name: this.#nameOf(role), development: t(`Chase.Development.${id}.name`) };
    if (this.partsNobody) return void notes.push({ text: t("Chase.partsNobody", words), tone: "muted" });
    const book = this.developmentWords && t("Chase.bookDevelopment", { ...words, text: this.developmentWords });
    notes.push({ text: book || t("Chase.development", { ...words, text: t(`Chase.Development.${id}.text`) }) });
    if (!test?.aftermath) return;
    const failed = test.request?.members.filter(({ uuid }) => test.failed.includes(uuid)).map(({ name }) => name) ?? [];
    const key = !failed.length ? "Chase.passed" : test.aftermath.dropsOut ? "Chase.droppedOut" : "Chase.failed";
    notes.push({ text: t(key, { names: listOf(failed) }) });
  }

  #offerNext(view: CardView): void {
    const { test } = this;
    const runners = this.goingOn("company");
    const mayRoll = game.user.isGM || actorsOf(runners).some(({ isOwner }) => isOwner);
    if (test && !test.aftermath && !this.sprint) {
      this.#offerTest(view, test);
      if (!test.optional || test.request) {
        if (game.user.isGM) view.more.push(button("skip", t("Chase.skip"), () => rollOn(this)));
        return;
      }
    }
    const { kind, gaits } = planAfter(this);
    const gainer = CHASE_SIDES.find((side) => gaits[side] !== "still") ?? "company";
    const words = { name: kind === "extra" ? this[gainer].name : (this.sprint?.name ?? "") };
    const step = kind === "turn" ? gaits.company : kind;
    if (step === "run") this.#describeRun(view, runners);
    else view.notes.push({ text: t(`Chase.Next.${step}`, words) });
    if (mayRoll) view.buttons.push(button("run", t(`Chase.Roll.${step}`), () => rollOn(this), true));
    if (step === "run") this.#offerSprint(view, runners);
  }

  #describeRun({ notes }: CardView, runners: readonly Runner[]): void {
    const count = diceOf(runners);
    const name = slowestOf(runners)?.name ?? "";
    if (!canEndIt(runners)) notes.push({ text: t("Chase.tooSlow"), tone: "muted" });
    notes.push({ text: count ? plural("Chase.Next.run", count, { name }) : t("Chase.Next.still", { name }) });
  }

  #offerSprint({ buttons, more }: CardView, runners: readonly Runner[]): void {
    const slowest = slowestOf(runners);
    if (!slowest || !diceOf(runners) || !actorsOf([slowest])[0]?.isOwner) return;
    buttons.push(button("sprint", t("Chase.sprint"), () => sprint(this, slowest, false)));
    more.push(button("prepareSprint", t("Chase.prepareSprint"), () => sprint(this, slowest, true)));
  }

  #offerTest({ notes, buttons }: CardView, { request, actors, optional, attribute }: Test): void {
    const due = request ? request.members.flatMap(({ actor, answer }) => (!answer && actor) || []) : actors;
    const check = t("Errant.Title.check", { attribute: t(`Errant.Attribute.${attribute}`) });
    const names = listOf((due.length ? due : actors).map(nameOf));
    notes.push({ text: t(optional && !request ? "Chase.Next.mayTest" : "Chase.Next.test", { names, check }) });
    const isMine = due.some(rollsFor);
    if (isMine || (game.user.isGM && !request))
      buttons.push(button("test", t(isMine ? "Chase.test" : "Hazard.ask"), () => takeTest(this), !optional));
  }

  #describeEnd({ notes, buttons }: CardView): void {
    const { result } = this;
    notes.push({ text: t(`Chase.End.${result}`) });
    if (result !== "caught") return;
    if (game.combats.has(this.fightId)) notes.push({ text: t("Chase.fighting"), tone: "muted" });
    else if (game.user.isGM) buttons.push(button("fight", t("Chase.fight"), () => this.#fight(), true));
  }

  async #fight(): Promise<void> {
    const foes: Actor.Implementation[] = [];
    for (const { uuid, count } of this.goingOn("others")) {
      const foe = uuid.startsWith("Compendium.") ? await fromUuid(uuid) : actorByUuid(uuid);
      if (foe instanceof Actor) foes.push(...Array<Actor.Implementation>(count).fill(foe));
    }
    await startFight({ id: this.fightId, company: actorsOf(this.goingOn("company")), foes });
  }
}
