// Taking up a project. It costs no action, and a preset asks only what its data leaves open.
import { plural, t } from "../../../foundry/i18n.ts";
import { craftingSuccesses, materialsCost, PRESET_IDS, PRESETS, SUCCESSES } from "../../../rules/errant/projects.ts";
import { TRADE_RANKS, type PresetId } from "../../../rules/errant/projects.ts";
import { lastPlace, nameOf, ownedActor } from "../../../table/actors.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { systemOf, type Patch } from "../../../table/models/system.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { payEdits } from "../inventory/edits.ts";
import { ErrantModel } from "../models/errant.ts";
import { gearOf, PRICE } from "../models/gear.ts";
import { PROJECT_TYPE, projectsOf, type ProjectModel } from "../models/project.ts";
import { pennies } from "../retainers/market.ts";
import { stock, type Ware } from "../treasure/wares.ts";

type Character = Actor.Implementation;

export const PROJECT_ICON = "fa-solid fa-hammer";

interface Plan {
  readonly name: string;
  readonly system: Patch<ProjectModel["_source"]>;
  /** What is paid now, in pennies. */
  readonly cost: number;
}

const MODIFICATIONS = ["durable", "sophisticated", "efficient", "potent"] as const;

function askName(form: Form, preset: PresetId): string {
  const name = form.text({ name: "name", label: t("Sheet.name"), placeholder: t(`Project.Example.${preset}`) });
  if (!name) form.problems.push(new Refusal(t("Project.needsName"), "name"));
  return name;
}

function askPrice(form: Form, listed: number): number {
  const question = { name: "price", label: t("Project.price"), placeholder: listed ? String(listed) : "" };
  const price = form.number(question, { ...PRICE, min: 1 }, listed);
  if (!price) form.problems.push(new Refusal(t("Project.needsPrice"), "price"));
  return price;
}

/** The trades that they have finished learning, best first. `value` is the project's id. */
const tradesOf = (actor: Character): { value: string; label: string; aside: string; rank: number }[] =>
  projectsOf(actor)
    .flatMap(({ id, preset, standing, parent }) => {
      const rank = TRADE_RANKS.findIndex((each) => each === preset);
      const aside = t(`Project.Rank.${TRADE_RANKS[rank] ?? "apprentice"}`);
      return rank >= 0 && standing === "done" ? { value: id, label: parent.name, aside, rank } : [];
    })
    .sort((one, other) => other.rank - one.rank);

/** The bonus of the trade that they use. Only crafting needs one. */
function askTrade(form: Form, actor: Character, isNeeded: boolean): number {
  const trades = tradesOf(actor);
  if (!trades.length) {
    if (isNeeded) form.problems.push(new Refusal(t("Project.needsTrade", { name: nameOf(actor) })));
    return 0;
  }
  const options = isNeeded ? trades : [{ value: "", label: t("Project.noTrade") }, ...trades];
  const chosen = form.choice({ name: "trade", label: t("Project.trade") }, options, options[0]?.value);
  return trades.find(({ value }) => value === chosen)?.rank ?? 0;
}

function askCrafting(form: Form, actor: Character, wares: readonly Ware[]): Plan {
  const bonus = askTrade(form, actor, true);
  const goods = wares.filter(({ gear }) => gear.price && gear.kind !== "service" && gear.kind !== "property");
  const listed = goods.map(({ id, name }) => ({ value: id, label: name }));
  const ware = form.choice(
    { name: "item", label: t("Project.item") },
    [{ value: "", label: t("Project.other") }, ...listed],
    "",
  );
  const known = goods.find(({ id }) => id === ware);
  const name = known?.name ?? askName(form, "crafting");
  const price = known?.gear.price ?? askPrice(form, 0);
  return { name, system: { ware, price, bonus, needed: craftingSuccesses(price) }, cost: materialsCost(price) };
}

function askTinkering(form: Form, actor: Character): Plan {
  const held = gearOf(actor).filter(({ quantity }) => quantity);
  const options = held.map(({ id, parent }) => ({ value: id, label: parent.name }));
  const chosen = form.choice({ name: "item", label: t("Project.item") }, options);
  const gear = held.find(({ id }) => id === chosen);
  if (!gear) form.problems.push(new Refusal(t("Project.nothingHeld", { name: nameOf(actor) }), "item"));
  const kinds = optionsFrom(MODIFICATIONS, (id) => t(`Project.Modification.${id}`));
  const kind = form.choice({ name: "modification", label: t("Project.modification") }, kinds);
  const name = `${gear?.parent.name ?? ""}: ${t(`Project.Modification.${kind || "durable"}`)}`;
  const price = askPrice(form, gear?.price ?? 0);
  return { name, system: { bonus: askTrade(form, actor, false), needed: 1 }, cost: materialsCost(price) };
}

function askPlan(form: Form, actor: Character, wares: readonly Ware[]): Plan {
  const presets = optionsFrom(PRESET_IDS, (id) => t(`Project.Preset.${id}`));
  const chosen = form.choice({ name: "preset", label: t("Project.preset") }, presets, "goal");
  const preset = PRESET_IDS.find((id) => id === chosen) ?? "goal";
  const { partial, fee = 0, needed, materials } = PRESETS[preset];
  form.notes.push(t(`Project.About.${preset}`));
  if (materials) {
    const plan = preset === "crafting" ? askCrafting(form, actor, wares) : askTinkering(form, actor);
    return { ...plan, system: { ...plan.system, preset, partial } };
  }
  const name = askName(form, preset);
  const length = { name: "needed", label: t("Project.needed"), placeholder: "3", hint: t("Project.neededHint") };
  const price = { name: "fee", label: t("Project.fee"), placeholder: String(fee) };
  const risks = { name: "setbacks", label: t("Project.setbacks") };
  const system = {
    preset,
    needed: needed ?? form.number(length, SUCCESSES, 3),
    fee: needed ? fee : form.number(price, PRICE, fee),
    partial: preset === "goal" && form.flag(risks, false) ? "setback" : partial,
  };
  return { name, system, cost: 0 };
}

export async function startProject(given: Character, options: Options = {}): Posted {
  const wares = await stock();
  const frame = { title: t("Project.start"), game: "errant", icon: PROJECT_ICON, focus: "name" };
  const plan = await askOrRead(frame, options, (form) => {
    const answer = askPlan(form, given, wares);
    const submit = answer.cost ? t("Project.startFor", { price: pennies(answer.cost) }) : t("Project.takeUp");
    return { answer, submit };
  });
  if (!plan) return null;
  const actor = ownedActor(given.uuid, nameOf(given));
  const { name, system, cost } = plan;
  const create = { type: PROJECT_TYPE, name, system, sort: lastPlace(actor) } as const;
  const text = cost
    ? t("Project.startedFor", { project: name, price: pennies(cost) })
    : t("Project.started", { project: name });
  const edits = [...payEdits(systemOf(actor, ErrantModel), cost), { create }];
  const facts = [t(`Project.Preset.${system.preset ?? "goal"}`), plural("Project.takes", system.needed ?? 1)];
  return postReport({ game: "errant", title: name, actor, facts, changes: [{ actor, text, edits }] });
}
