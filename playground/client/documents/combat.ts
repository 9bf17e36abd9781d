import type { Data, DocumentName } from "../../protocol.ts";
import type { Collection } from "../core/collection.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/generation.ts";
import { Hooks } from "../core/hooks.ts";
import { escapeHTML } from "../core/utils.ts";
import { views } from "../core/views.ts";
import type { Schema } from "../data/container-fields.ts";
import { BooleanField, NumberField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { DescendantEvent } from "./document.ts";
import type { TokenDocument } from "./scene.ts";
import { commonFields, ForeignDocumentField, integerField } from "./schema.ts";

interface Moment {
  round: number;
  turn: number | null;
}

interface State extends Moment {
  combatantId: string | null;
  tokenId: string | null;
}

interface InitiativeOptions {
  formula?: string | null;
  updateTurn?: boolean;
  messageOptions?: Data;
}

const GM_ONLY = generation === 13 ? { rollMode: "gmroll" } : { messageMode: "gm" };

/** Only the page that moves the encounter hears these hooks, and it hears them before the write. */
async function move(combat: Combat, to: Moment, direction: 1 | -1): Promise<void> {
  const options = { direction };
  Hooks.callAll(to.round === combat.round ? "combatTurn" : "combatRound", combat, to, options);
  await combat.update({ ...to }, options);
}

/** Sorts the turns again. The page that caused it keeps the turn with whoever had it. */
function reorder(combat: Combat, [, , , , options, userId]: DescendantEvent): void {
  const acting = combat.combatant;
  const turn = combat.setupTurns().findIndex((combatant) => combatant === acting);
  if (userId !== game.userId || options.turnEvents === false || turn < 0) return;
  void combat.update({ turn }, { turnEvents: false });
}

export class Combat extends Document {
  static override documentName: DocumentName = "Combat";

  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare current: State;
  declare previous: State;

  static override defineSchema(): Schema {
    return {
      ...commonFields("Combat"),
      scene: new ForeignDocumentField("Scene"),
      active: new BooleanField(),
      round: integerField(0),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active;
  }

  override get visible(): boolean {
    return true;
  }

  /** A change to the encounter itself does not sort its turns again. */
  override prepareDerivedData(): void {
    if ("turns" in (this as object)) return;
    this.setupTurns();
    this.previous = this.current;
  }

  setupTurns(): Combatant[] {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- Nothing promises a comparator its `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current = this._getCurrentState();
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(): State {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  activate(): Promise<Document[]> {
    const updates = game.combats.map(({ id }) => ({ _id: id, active: id === this.id }));
    return Combat.implementation.updateDocuments(updates);
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextRound(): Promise<this> {
    await move(this, { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
    return this;
  }

  async previousRound(): Promise<this> {
    const turn = this.round <= 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    if (this.started) await move(this, { round: this.round - 1, turn }, -1);
    return this;
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    await move(this, { round: this.round, turn }, 1);
    return this;
  }

  async previousTurn(): Promise<this> {
    if (!this.turn) return this.previousRound();
    await move(this, { round: this.round, turn: this.turn - 1 }, -1);
    return this;
  }

  async endCombat(): Promise<this> {
    if (await views.confirm("End encounter", "End this encounter and empty the tracker?")) await this.delete();
    return this;
  }

  async resetAll(): Promise<this> {
    const updates = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
    return this;
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async rollInitiative(
    ids: string | string[],
    { formula, updateTurn = true, messageOptions }: InitiativeOptions = {},
  ): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const { actor, token, name, hidden } = combatant;
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const data = {
        speaker,
        flavor: `${escapeHTML(name)} rolls for initiative`,
        flags: { core: { initiativeRoll: true } },
      };
      await roll.toMessage({ ...data, ...messageOptions }, hidden ? GM_ONLY : {});
    }
    await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: updateTurn });
    return this;
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    const waiting = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: InitiativeOptions): Promise<this> {
    const waiting = this.combatants.filter(({ isOwner, isNPC, initiative }) => isOwner && isNPC && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    [this.previous, this.current] = [this.current, this._getCurrentState()];
    if (("round" in changed || "turn" in changed) && options.turnEvents !== false) void this._manageTurnEvents();
  }

  /** The four steps run for the active GM alone, and only when the encounter moves forward. */
  async _manageTurnEvents(): Promise<void> {
    const { previous, current, combatant } = this;
    const newRound = current.round > previous.round;
    const forward = newRound || (current.round === previous.round && (current.turn ?? -1) > (previous.turn ?? -1));
    if (forward && game.user.isActiveGM) {
      const last = this.combatants.get(previous.combatantId);
      if (last) await this._onEndTurn(last, { round: previous.round, turn: previous.turn, skipped: false });
      if (newRound && previous.round > 0) await this._onEndRound({ round: previous.round, skipped: false });
      if (newRound) await this._onStartRound({ round: current.round, skipped: false });
      if (combatant) await this._onStartTurn(combatant, { round: current.round, turn: current.turn, skipped: false });
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {
    return Promise.resolve();
  }

  _onEndRound(_context: Data): Promise<void> {
    return Promise.resolve();
  }

  _onStartRound(_context: Data): Promise<void> {
    return Promise.resolve();
  }

  _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {
    return Promise.resolve();
  }

  override _onCreateDescendantDocuments(...event: DescendantEvent): void {
    reorder(this, event);
  }

  override _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    reorder(this, event);
  }

  override _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    reorder(this, event);
  }
}
