// The GM's questions at the start and the end of a run.
import { plural, t } from "../../../foundry/i18n.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { isLocation } from "../models/location.ts";
import { askGm } from "./ask.ts";
import { hasLeftovers, heatSoFar } from "./heist.ts";
import { orderEnd, orderStart } from "./orders.ts";
import { currentRun, runLocation } from "./run.ts";
import { isOrdinary, waitingMistakes } from "./waiting.ts";

function askLocation(form: Form, label: string): string {
  const places = game.actors.filter(isLocation).map(({ uuid, name }) => ({ value: uuid, label: name, alias: name }));
  const none = { value: "", label: t("Roll.none"), alias: "none" };
  return form.choice({ name: "location", label }, [none, ...places], runLocation()?.uuid ?? "");
}

export async function startRun(options: Options = {}): Promise<void> {
  const submit = t("Run.start");
  const order = await askGm(submit, options, (form) => {
    const location = askLocation(form, t("Run.location"));
    const keep = form.flag({ name: "keep", label: t("Run.keep"), place: hasLeftovers() ? "input" : "none" }, false);
    return { answer: { location, keep }, submit, warnings: currentRun().started ? [t("Run.underWay")] : [] };
  });
  if (order) await orderStart(order);
}

export async function endRun(options: Options = {}): Promise<void> {
  const { number } = currentRun();
  const order = await askGm(t("Run.end"), options, (form) => {
    const location = askLocation(form, t("Run.heatGoesTo"));
    const left = waitingMistakes().filter((waiting) => !isOrdinary(waiting)).length;
    return {
      answer: { number, location },
      submit: location ? t("Run.endWith", { heat: heatSoFar() }) : t("Run.end"),
      warnings: [t("Run.seals"), ...(left ? [plural("Run.leftOut", left)] : [])],
    };
  });
  if (order) await orderEnd(order);
}
