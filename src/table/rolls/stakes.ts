import { t } from "../../foundry/i18n.ts";
import { IMPACTS, POSITIONS, trade, type Stakes } from "../../rules/stakes.ts";
import { SystemSetting } from "../settings.ts";
import { optionsFrom, type Option } from "../windows/controls.ts";
import type { RollForm } from "./roll-form.ts";

/** S1: stakes are Errant's. This offers them on the other games' rolls too. */
export const stakesEverywhere = new SystemSetting<boolean>("stakesEverywhere", { initial: true });

const stepLabel = (step: string): string => t(`Stakes.Step.${step}`);

export const stakesOptions = (scale: keyof Stakes): Option[] =>
  optionsFrom(scale === "position" ? POSITIONS : IMPACTS, stepLabel);

export const formatStakes = ({ position, impact }: Stakes): string =>
  t("Stakes.pair", { position: stepLabel(position), impact: stepLabel(impact) });

/** Reads Position and Impact, and offers each trade that stays on both scales (S2). */
export function askStakes(form: RollForm, shown: boolean): Stakes {
  const place = shown ? "result" : "none";
  const scale = <Name extends keyof Stakes>(name: Name): Stakes[Name] => {
    const field = { name, label: t(`Stakes.${name}`), kind: "scale", place } as const;
    return form.choice(field, stakesOptions(name), form.stakes[name]) as Stakes[Name];
  };
  const stakes = { position: scale("position"), impact: scale("impact") };
  for (const step of shown ? ([-1, 1] as const) : []) {
    const traded = trade(stakes, step);
    if (traded) form.shortcut(`trade${step}`, t("Stakes.trade", { stakes: formatStakes(traded) }), { ...traded });
  }
  return stakes;
}
