import { NarrativeModel } from "./narrative.ts";

export class AssetsAbilityModel extends NarrativeModel {
  static override icon = "icons/svg/lightning.svg";
}
