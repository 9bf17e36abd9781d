import { deepClone, getProperty } from "../../objects.ts";
import type { Data } from "../../protocol.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/generation.ts";
import { deprecated, strictInstances, unsupported } from "../core/strict.ts";
import { views } from "../core/views.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { parseFormula } from "./parse.ts";
import { diceIn, formulaOf, termFromData, totalOf } from "./terms.ts";
import type { Die, EvaluateOptions, RollTerm } from "./terms.ts";

export interface RollData {
  class: string;
  options: Data;
  dice: Data[];
  formula: string;
  terms: Data[];
  total: number | undefined;
  evaluated: boolean;
}

interface MessageOptions {
  rollMode?: string;
  messageMode?: string;
  create?: boolean;
}

function evaluateTerms(roll: Roll, options: EvaluateOptions): void {
  if (roll._evaluated) throw new Error(`The roll ${roll.formula} has already been evaluated.`);
  roll._evaluated = true;
  for (const term of roll.terms) term.evaluate(options);
  roll._total = totalOf(roll.terms);
  if (!Number.isFinite(roll._total)) throw new Error(`The roll ${roll.formula} did not give a number.`);
}

export class Roll {
  data: object;
  options: Data;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined = undefined;

  constructor(formula = "", data: object = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error(`A roll's formula must be a string, not ${String(formula)}.`);
    this.data = data;
    this.options = options;
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: object, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (reference, path: string) =>
      String((getProperty(data, path) as string | number | null | undefined) ?? missing ?? reference),
    );
  }

  static validate(formula: string): boolean {
    try {
      new Roll(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  /** Only `options` and the terms survive, and the class is found by its name. */
  static fromData(data: RollData): Roll {
    const rollClass = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!rollClass) throw new Error(`No Roll class named "${data.class}" is in CONFIG.Dice.rolls.`);
    if (rollClass !== this) return rollClass.fromData(data);
    const roll = new this(data.formula, undefined, data.options);
    roll.terms = data.terms.map(termFromData);
    roll._evaluated = data.evaluated;
    roll._total = data.total;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as RollData);
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get total(): number | undefined {
    return this._total;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join(" ");
  }

  get dice(): Die[] {
    return diceIn(this.terms);
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    if ("async" in options) deprecated("The async option of Roll#evaluate");
    await Promise.resolve();
    evaluateTerms(this, options);
    return this;
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error(`The roll ${this.formula} has dice, so it cannot be evaluated synchronously.`);
    }
    evaluateTerms(this, options);
    return this;
  }

  clone(): this {
    return new (this.constructor as typeof Roll)(this.formula, this.data, deepClone(this.options)) as this;
  }

  reroll(options?: EvaluateOptions): Promise<this> {
    return this.clone().evaluate(options);
  }

  async render(options: { flavor?: string; isPrivate?: boolean } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    return views.renderRoll(this, options);
  }

  async toMessage(given: Data = {}, { rollMode, messageMode, create = true }: MessageOptions = {}): Promise<unknown> {
    if (rollMode && generation === 14) deprecated("The rollMode option");
    if (messageMode && generation === 13) unsupported("the messageMode option in v13");
    if (!this._evaluated) await this.evaluate();
    const messageClass = CONFIG.ChatMessage.documentClass as typeof ChatMessage;
    const data = {
      author: game.userId,
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...given,
      rolls: [this],
    };
    if (generation === 13) messageClass.applyRollMode(data, rollMode ?? "roll");
    else messageClass.applyMode(data, messageMode);
    return create ? messageClass.create(data) : new messageClass(data).toObject();
  }

  toJSON(): RollData {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}

strictInstances("Roll", Roll);
