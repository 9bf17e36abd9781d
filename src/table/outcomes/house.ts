// The shorthand in which the house outcomes are written.
import { GRADES, type Grade, type Outcome, type OutcomeEffect } from "../../rules/outcomes.ts";

type Entry = readonly [label: string, ...effects: OutcomeEffect[]];

/**
 * By tags, then by grade, then by a word that is part of the outcome's id and so must never change. Tags are parted by
 * commas, and "any" stands for none.
 */
export type HouseSet = Readonly<Record<string, Partial<Record<Grade, Readonly<Record<string, Entry>>>>>>;

export const houseOutcomes = (game: string, ...sets: HouseSet[]): Outcome[] =>
  sets
    .flatMap((set) => Object.entries(set))
    .flatMap(([key, byGrade]) =>
      GRADES.flatMap((grade) =>
        Object.entries(byGrade[grade] ?? {}).map(([word, [label, ...effects]]) => ({
          id: [game, ...key.replace(/,.*/, "").split(" "), grade, word].join("-"),
          game,
          label,
          grades: [grade],
          tags: key === "any" ? [] : key.split(", "),
          effects,
        })),
      ),
    );

export const byAmount =
  (type: string) =>
  (amount: number): OutcomeEffect => ({ type, amount });

export const damage = byAmount("damage");
export const heal = byAmount("heal");
export const next = byAmount("nextRoll");
export const alarm = byAmount("alarm");
export const lostTurn: OutcomeEffect = { type: "lostTurn" };
export const status = (what: string): OutcomeEffect => ({ type: "status", what });
export const lose = (what: string): OutcomeEffect => ({ type: "loseGear", what });
export const wear = (what: string, amount = 1): OutcomeEffect => ({ type: "wear", what, amount });
export const foe = (effect: OutcomeEffect): OutcomeEffect => ({ ...effect, onFoe: true });
