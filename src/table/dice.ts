import { t } from "../foundry/i18n.ts";
import { pickedVisibility } from "../foundry/version.ts";
import type { Range } from "../rules/arguments.ts";
import { D20, span } from "../rules/numbers.ts";
import type { Picture } from "./windows/controls.ts";

/** The faces that dice of this size showed. A player can edit their own message, so anything else is passed over. */
export function facesOf(roll: Roll, die: Range): number[] {
  return roll.dice
    .filter((term) => term.faces === die.max)
    .flatMap((term) => term.results.map(({ result }) => result))
    .filter((face) => Number.isInteger(face) && face >= die.min && face <= die.max);
}

interface D20Strip extends Picture {
  readonly cells: readonly { face: number; wins: boolean; rolled: boolean }[];
}

/** Twenty cells, with the winning run lit and the rolled face marked. */
export function d20Strip(succeeds: (face: number) => boolean, die: number | null): D20Strip {
  const cells = span(D20).map((face) => ({ face, wins: succeeds(face), rolled: face === die }));
  const winning = cells.filter(({ wins }) => wins).map(({ face }) => face);
  const run = winning.length
    ? t("Dice.wins", { from: Math.min(...winning), to: Math.max(...winning) })
    : t("Dice.noWin");
  return {
    partial: "errantry.d20",
    cells,
    description: die === null ? run : `${t("Dice.rolled", { faces: die })} ${run}`,
  };
}

interface NumberedDice extends Picture {
  readonly dice: readonly { face: number; sides: string; dropped: boolean }[];
}

/** Dice of any size, each with its number. */
export function numberedDice(rolls: readonly Roll[]): NumberedDice {
  const dice = rolls
    .flatMap((roll) => roll.dice)
    .flatMap(({ faces, results }) =>
      results.map(({ result, active }) => ({ face: result, sides: `d${faces}`, dropped: active === false })),
    );
  const description = dice.length
    ? t("Dice.rolled", { faces: dice.map(({ face }) => face).join(", ") })
    : t("Dice.none");
  return { partial: "errantry.numbered-dice", dice, description };
}

/** Rolls for a card that goes out at the visibility picked in the chat bar. Typed-in dice would give a blind roll away. */
export const rollDice = (formula: string): Promise<Roll> =>
  new Roll(formula).evaluate({ allowInteractive: pickedVisibility() !== "blind" });
