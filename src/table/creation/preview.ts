import type { Picture } from "../windows/controls.ts";

interface Figure {
  readonly name: string;
  readonly figure: string | number;
}

/** Something that the character will roll, drawn as so many dice or as the faces of a d20 that succeed. */
export interface Rolled extends Figure {
  /** What the figure is made of. */
  readonly note: string;
  readonly dice?: number;
  readonly faces?: number;
}

interface Outlook {
  readonly scores: readonly Figure[];
  readonly rolls: readonly Rolled[];
  readonly facts: readonly string[];
}

export const formatFigures = (figures: readonly Figure[]): string =>
  figures.map(({ name, figure }) => `${name} ${figure}`).join(", ");

/** The numbers that a creator's answers come to. */
export const outlookPicture = (outlook: Outlook): Picture & Outlook => ({
  partial: "errantry.outlook",
  description: formatFigures([...outlook.scores, ...outlook.rolls]),
  ...outlook,
});
