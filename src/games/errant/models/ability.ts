import { ItemModel } from "../../../table/models/item.ts";

export class ErrantAbilityModel extends ItemModel {
  static override icon = "icons/svg/aura.svg";
}
