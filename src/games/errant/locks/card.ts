import { t } from "../../../foundry/i18n.ts";
import { CODE_LENGTH, isSettled, LOCK_MODIFIERS, lockAfter, MOVES } from "../../../rules/errant/locks.ts";
import type { LockProgress, LockState, Move } from "../../../rules/errant/locks.ts";
import { nameOf } from "../../../table/actors.ts";
import { Card, withFields, type Dependency } from "../../../table/cards/card.ts";
import { blankView, button, type CardPicture, type CardView } from "../../../table/cards/view.ts";
import { pickActor } from "../../../table/forms/pick-actor.ts";
import { Refusal } from "../../../table/input.ts";
import { choiceField, flagField, groupField, lineField, rowsField } from "../../../table/models/fields.ts";
import { openProcedure } from "../../../table/requests/procedure.ts";
import { door } from "../hazards/door.ts";
import { carries, standingMembers } from "../hazards/group.ts";
import { offerTurn } from "../hazards/turn.ts";
import { companies, companyById, type Company } from "../models/company.ts";
import { candidates, rosters } from "../models/membership.ts";
import { hasMastery } from "../models/resource.ts";
import { codeOf, formatCode, knownCode, lockCodes, solvedLocks, typeName, type Known } from "./codes.ts";

/** A move that waits for the lock's answer. It is kept on the picker, whom the player may write to. */
export interface LockMove {
  readonly card: string;
  /** How many moves the lock had answered. */
  readonly step: number;
  readonly move: Move;
}

interface LockPicture extends CardPicture {
  readonly state: LockState;
  readonly pins: readonly { readonly label: string; readonly isSet: boolean; readonly misses: string[] }[];
}

const presence = { watch: (listener: () => void): void => void Hooks.on("userConnected", listener) };

const moveName = (move: Move): string => t(`Lock.Move.${move}`);

const Fields = withFields(Card, () => ({
  title: lineField(),
  companyId: lineField(),
  lockType: lineField(),
  modifier: choiceField(LOCK_MODIFIERS, "normal"),
  /** With the lock's answer to each, and nothing of its code. Only the active GM adds to them. */
  moves: rowsField({
    actorUuid: lineField(),
    name: lineField(),
    move: choiceField(MOVES, "twist"),
    right: flagField(),
    locksmith: flagField(),
  }),
  /** The Company's moment when the last move was made. */
  moment: lineField(),
  ruling: groupField({ improvised: flagField() }),
}));

/** A lock, which is the GM's card. Players make their moves on it, and the active GM's client answers them. */
export class LockCard extends Fields {
  get game(): string {
    return "errant";
  }

  get company(): Company | null {
    return companyById(this.companyId);
  }

  get progress(): LockProgress {
    return lockAfter(this.modifier, this.moves);
  }

  get pickers(): Actor.Implementation[] {
    const { company } = this;
    const members = company ? standingMembers(company) : [];
    return members.filter((member) => this.ruling.improvised || carries(member, "burglarsTools"));
  }

  /** Each picker's latest move on this lock, answered or not. */
  get #offered(): (LockMove & { readonly actor: Actor.Implementation })[] {
    return this.pickers.flatMap((actor) => {
      const offer = actor.flags.errantry?.lockMove;
      return offer?.card === this.id && MOVES.includes(offer.move) ? { ...offer, actor } : [];
    });
  }

  /** The move that the lock is to answer next. Of several that were made at once, only one counts. */
  get waiting(): { readonly actor: Actor.Implementation; readonly move: Move } | undefined {
    return isSettled(this.progress.state) ? undefined : this.#offered.find(({ step }) => step === this.moves.length);
  }

  override get dependsOn(): Dependency[] {
    const { state } = this.progress;
    if (state === "open") return [rosters];
    if (!this.company || state === "jammed") return [{ setting: companies }];
    return [rosters, ...[candidates, solvedLocks, lockCodes, presence].map((setting) => ({ setting }))];
  }

  view(): CardView {
    const { state } = this.progress;
    const { title, modifier, lockType } = this;
    const kind = t("Lock.kind", { type: typeName(lockType) });
    const quirk = modifier === "normal" ? "" : t(`Lock.Modifier.${modifier}`);
    const view = blankView(title || kind, [title && kind, quirk].filter(Boolean).join(" · "));
    const known = isSettled(state) ? [] : knownCode(this.companyId, lockType);
    const tone = state === "open" ? "success" : state === "jammed" ? "failure" : "neutral";
    view.verdict = { text: t(`Lock.State.${state}`), tone };
    view.pictures.push(this.#picture(known));
    this.#describeMoves(view);
    if (state === "open") view.notes.push({ text: t("Lock.Next.open", { type: typeName(lockType) }) });
    else if (state === "jammed") this.#describeJam(view);
    else this.#describePlay(view, known);
    return view;
  }

  #picture(known: Known): LockPicture {
    const { state, pins: count } = this.progress;
    const found = this.moves.filter(({ right }) => right);
    const pins = Array.from({ length: CODE_LENGTH }, (_, place) => {
      const move = found[place]?.move ?? known[place];
      const tried = this.moves.filter((_each, step) => this.#progressAt(step).pins === place);
      const misses = [...new Set(tried.filter(({ right }) => !right).map((each) => moveName(each.move)))];
      return { label: move ? moveName(move) : "?", isSet: place < count, misses };
    });
    const moves = this.moves.map(({ move, right }) => t(right ? "Lock.right" : "Lock.wrong", { move: moveName(move) }));
    const description = [t("Lock.pins", { count, total: CODE_LENGTH }), ...moves].join(" ");
    return { partial: "errantry.lock", description, state, pins };
  }

  #progressAt(step: number): LockProgress {
    return lockAfter(this.modifier, this.moves.slice(0, step));
  }

  /** The last move's answer, and any move of this user's that another got in ahead of. */
  #describeMoves({ notes }: CardView): void {
    const { moves, progress } = this;
    const last = moves.at(-1);
    if (!last) return;
    const [grace] = progress.spared.slice(this.#progressAt(moves.length - 1).spared.length);
    const answer = last.right ? "right" : (grace ?? progress.state);
    notes.push({ text: t(`Lock.Answer.${answer}`, { name: last.name, move: moveName(last.move) }) });
    for (const { actor, step, move } of this.#offered) {
      const counted = last.actorUuid === actor.uuid && last.move === move;
      if (actor.isOwner && step === moves.length - 1 && !counted)
        notes.push({ text: t("Lock.tooLate", { name: nameOf(actor), move: moveName(move) }), tone: "muted" });
    }
  }

  #describeJam(view: CardView): void {
    view.notes.push({ text: t("Lock.Next.jammed") });
    offerTurn(view, this.moment, t("Lock.costs"));
    this.#offerForce(view.buttons);
  }

  #offerForce(controls: CardView["buttons"]): void {
    const force = (): unknown => openProcedure(door, { company: this.companyId, title: this.title, dialog: false });
    if (game.user.isGM && this.company) controls.push(button("force", t("Lock.force"), force));
  }

  #describePlay(view: CardView, known: Known): void {
    const { modifier, lockType, waiting, pickers } = this;
    const { isGM } = game.user;
    const mine = pickers.filter(({ isOwner }) => isOwner);
    const isStalled = !game.users.activeGM;
    if (modifier !== "normal") view.facts.push(t(`Lock.Means.${modifier}`));
    if (known.length) view.facts.push(t("Lock.known", { code: formatCode(known) }));
    if (isGM) view.facts.push(t("Lock.secret", { code: formatCode(codeOf(lockType) ?? []) }));

    if (!this.company) view.notes.push({ text: t("Lock.Next.noCompany") });
    else if (waiting) {
      const words = { name: nameOf(waiting.actor), move: moveName(waiting.move) };
      view.notes.push({ text: t(isStalled ? "Lock.Next.stalled" : "Lock.Next.waiting", words) });
    } else if (!mine.length) view.notes.push({ text: t(isGM ? "Lock.Next.nobody" : "Lock.Next.noTools") });
    else
      view.notes.push({
        text: t(isStalled ? "Lock.Next.noGm" : this.#isAtRisk(mine) ? "Lock.Next.risk" : "Lock.Next.move"),
      });

    for (const move of mine.length ? MOVES : []) {
      const control = button(move, moveName(move), () => this.#offer(move), move === known[this.progress.pins]);
      view.buttons.push({ ...control, disabled: Boolean(waiting) && isStalled });
    }
    if (!isGM) return;
    const run = (checked: string): Promise<void> => this.write({ ruling: { improvised: checked === "true" } });
    view.more.push({
      kind: "toggle",
      name: "improvised",
      label: t("Lock.improvised"),
      checked: this.ruling.improvised,
      run,
    });
    this.#offerForce(view.more);
  }

  /** Whether a wrong move would jam it, whichever of these made it. */
  #isAtRisk(pickers: readonly Actor.Implementation[]): boolean {
    const slip = { right: false, locksmith: pickers.some(isLocksmith) };
    return lockAfter(this.modifier, [...this.moves, slip]).state === "jammed";
  }

  /** Whoever made the last move goes on, if they are this user's. */
  async #offer(move: Move): Promise<void> {
    if (this.waiting) throw new Refusal(t("Lock.busy"));
    const step = this.moves.length;
    const mine = this.pickers.filter(({ isOwner }) => isOwner);
    const obvious = mine[1] ? mine.find(({ uuid }) => uuid === this.moves.at(-1)?.actorUuid) : mine[0];
    const actor = obvious ?? (await pickActor("errant", (each) => mine.includes(each)));
    await actor?.update({ flags: { errantry: { lockMove: { card: this.id, step, move } } } });
  }
}

export const isLocksmith = (actor: Actor.Implementation): boolean => hasMastery(actor, "engineering");
