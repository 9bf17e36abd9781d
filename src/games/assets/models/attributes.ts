import { t } from "../../../foundry/i18n.ts";

export interface HouseAttribute {
  readonly id: string;
  readonly label: string;
}

const DEFAULTS = ["might", "finesse", "wits", "nerve", "charm"];

/** A1, house: the game's text names no attributes. */
export const houseAttributes = (): HouseAttribute[] =>
  DEFAULTS.map((id) => ({ id, label: t(`Models.HouseAttribute.${id}`) }));
