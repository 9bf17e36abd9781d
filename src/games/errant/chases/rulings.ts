// The GM's part in a chase, on its latest card.
import { t } from "../../../foundry/i18n.ts";
import { hashOf } from "../../../rules/hash.ts";
import { button, type CardControl, type CardView } from "../../../table/cards/view.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { rollMorale } from "../combat/encounter.ts";
import { npcOf } from "../models/npc.ts";
import { postChase } from "./open.ts";
import { actorsOf, asTheyAre, CHASE_SIDES, slowestOf, type ChaseSide, type Runner } from "./sides.ts";
import { ENDINGS, type ChaseStep } from "./step.ts";

const toggle = (name: string, label: string, checked: boolean, set: (on: boolean) => unknown): CardControl => ({
  kind: "toggle",
  name,
  label,
  checked,
  run: (value) => set(value === "true"),
});

/** They go on in a chase of their own. Its id is fixed, so a second press finishes what the first began. */
async function splitOff(step: ChaseStep, side: ChaseSide, runner: Runner, key: string): Promise<void> {
  const sides = {
    company: { name: step.company.name, runners: step.goingOn("company") },
    others: { name: step.others.name, runners: step.goingOn("others") },
    [side]: { name: runner.name, runners: asTheyAre(side, [runner]) },
  };
  const companyFlees = step.companyFlees !== step.ruling.swapped;
  await postChase({ ...sides, id: hashOf(`${step.id} ${key}`), title: step.title, companyFlees });
  await step.write({ ruling: { out: { [key]: true } } });
}

/** A box for each runner who could be left out, and a list of those who could split off. */
function runnerControls(step: ChaseStep): CardControl[] {
  const { out } = step.ruling;
  const runners = CHASE_SIDES.flatMap((side) => {
    const all = step[side].runners.map((runner, place) => ({ side, runner, key: `${side}${place}` }));
    return all.filter(({ key }) => all.some((other) => other.key !== key && !out[other.key]));
  });
  const boxes = runners.map(({ runner: { name }, key }) =>
    toggle(key, t("Chase.isIn", { name }), !out[key], (on) => step.write({ ruling: { out: { [key]: !on } } })),
  );
  const options = runners.filter(({ key }) => !out[key]).map(({ key, runner }) => ({ value: key, label: runner.name }));
  const split: CardControl = {
    kind: "select",
    name: "split",
    label: t("Chase.split"),
    value: "",
    options: [{ value: "", label: t("Roll.none") }, ...options],
    run(value) {
      const chosen = runners.find(({ key }) => key === value);
      return chosen && splitOff(step, chosen.side, chosen.runner, chosen.key);
    },
  };
  return [...boxes, ...(options.length ? [split] : [])];
}

function offerOrders({ fields, more }: CardView, step: ChaseStep): void {
  const others = step.goingOn("others");
  const label = t("Chase.othersSprint", { name: step.others.name });
  const order = (othersSprint: boolean): Promise<void> => step.write({ ruling: { othersSprint } });
  if (slowestOf(others)?.phys) fields.push(toggle("othersSprint", label, step.willOthersSprint, order));
  const swap = (swapped: boolean): Promise<void> => step.write({ ruling: { swapped } });
  more.push(toggle("swapped", t("Chase.swap"), step.ruling.swapped, swap), ...runnerControls(step));
  const pursuer = step.companyFlees && actorsOf(others).find((actor) => npcOf(actor)?.morale);
  if (pursuer) more.push(button("morale", t("Chase.bait"), () => rollMorale(pursuer)));
}

export function offerRulings(view: CardView, step: ChaseStep): void {
  view.more.push({
    kind: "select",
    name: "ending",
    label: t("Chase.ending"),
    value: step.ruling.ending ?? "",
    options: [{ value: "", label: t("Card.byDice") }, ...optionsFrom(ENDINGS, (id) => t(`Chase.Result.${id}`))],
    run: (value) => step.write({ ruling: { ending: ENDINGS.find((id) => id === value) ?? null } }),
  });
  if (step.result === "running" || step.result === "tied") offerOrders(view, step);
  if (step.kind !== "start")
    view.more.push(button("withdraw", t("Chase.withdraw"), () => step.write({ withdrawn: true })));
}
