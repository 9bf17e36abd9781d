import { plural, signed, t } from "../../../foundry/i18n.ts";
import { templatePath } from "../../../foundry/templates.ts";
import { eventRoll, type CompanyPace, type TurnKind } from "../../../rules/errant/event-die.ts";
import { isOverloaded } from "../../../rules/errant/inventory.ts";
import { span } from "../../../rules/numbers.ts";
import { Form } from "../../../table/forms/form.ts";
import { readNumber } from "../../../table/input.ts";
import { Panel } from "../../../table/windows/panel.ts";
import { createErrant } from "../creation/creator.ts";
import { supplyOf } from "../inventory/edits.ts";
import { totalBurn } from "../inventory/light.ts";
import { encumbranceOf } from "../inventory/load.ts";
import { canJoin, companies, companyMembers, hasDied, livingMembers } from "../models/company.ts";
import { errantOf } from "../models/errant.ts";
import { hpOf, perilOf } from "../models/harm.ts";
import { woundsOf } from "../models/wound.ts";
import { askFate } from "../rolls/fate.ts";
import { formatEventDice, TURN_RANGE } from "./event-card.ts";
import { amendCompany, stepDice, takeTurn } from "./jobs.ts";
import { askMarch, companyLight, nextDice } from "./march.ts";
import { startGameNight, takeDowntime, takeNightsRest } from "./rests.ts";

/** A member's figures are shown only to those who could read them on the sheet. */
function describe(member: Actor.Implementation): object {
  const { id, name } = member;
  const known = { id, name, burn: totalBurn([member]), remove: t("Company.remove", { name }) };
  if (!member.testUserPermission(game.user, "OBSERVER")) return known;
  const encumbrance = encumbranceOf(member);
  const figures = t("Company.figures", { ...hpOf(member), encumbrance, supply: supplyOf(member) });
  if (hasDied(member)) return { ...known, harm: t("Harm.Effect.dead") };
  const errant = errantOf(member);
  const harm = [errant && perilOf(errant), ...woundsOf(member).map(({ parent }) => parent.name)];
  return { ...known, figures, harm: harm.filter(Boolean).join(" · "), overloaded: isOverloaded(encumbrance) };
}

function recruits(members: readonly Actor.Implementation[]): object {
  const others = game.actors.filter((actor) => canJoin(actor) && !members.includes(actor));
  const options = others.map(({ id, name }) => ({ value: id, label: name }));
  options.sort((one, other) => one.label.localeCompare(other.label, game.i18n.lang));
  const choose = { value: "", label: t("Company.choose") };
  return { kind: "select", name: "join", label: t("Company.add"), value: "", options: [choose, ...options] };
}

/** The turn, the light and the members. The GM runs it, and players watch. */
export class CompanyPanel extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "errantry-company",
    classes: ["game-errant"],
    window: { title: "ERRANTRY.Company.panel", icon: "fa-solid fa-people-group" },
    position: { width: 400 },
  };

  static override PARTS = { company: { template: templatePath("company-panel") } };

  protected readonly commands = {
    kind: (kind: string) => amendCompany({ kind: kind as TurnKind }),
    pace: (pace: string) => amendCompany({ pace: pace as CompanyPace }),
    rested: (value: string) => amendCompany({ restedLastTurn: value === "true" }),
    dice: (step: string) => stepDice({ id: foundry.utils.randomID(), step: Number(step) }),
    count: (typed: string) => {
      const turn = readNumber({ name: "count", label: t("Company.count") }, typed, TURN_RANGE);
      return amendCompany({ turns: { [companies.of("").kind]: turn } });
    },
    turn: () => takeTurn(),
    join: (id: string) => id && amendCompany({ members: { [id]: true } }),
    leave: (id: string) => amendCompany({ members: { [id]: false } }),
    night: () => takeNightsRest(livingMembers()),
    downtime: async () => (await takeDowntime(livingMembers())) && amendCompany({ kind: "downtime" }),
    gameNight: () => startGameNight(livingMembers()),
    fate: () => askFate(),
    create: () => createErrant(),
  };

  protected context(): object {
    const { isGM } = game.user;
    const state = companies.of("");
    const { kind, turns, extraDice } = state;
    const form = new Form({}, {});
    form.locked = isGM ? [] : ["kind", "pace"];
    askMarch(form);
    const dice = nextDice(state);
    const { count, keep } = eventRoll(dice);
    const light = companyLight();
    const members = companyMembers();
    const rested = {
      kind: "toggle",
      name: "rested",
      label: t("Company.restedLastTurn"),
      checked: state.restedLastTurn,
    };
    return {
      isGM,
      turn: turns[kind] ? t(`Company.Turn.${kind}`, { turn: turns[kind] }) : t("Company.name"),
      controls: [
        ...form.controls.filter(({ place }) => place === "input"),
        ...(isGM ? [{ kind: "text", name: "count", label: t("Company.count"), value: String(turns[kind]) }] : []),
        ...(kind === "downtime" ? [] : [{ ...rested, disabled: !isGM }]),
      ],
      extraDice: extraDice && signed(extraDice),
      dice: formatEventDice(dice) || t("Company.plainDie"),
      roll: count === 1 ? t("Company.roll") : t(`Company.Keep.${keep}`, { count }),
      light: t(`Company.Light.${light.level}`),
      burn: plural("Company.burnFor", light.members, { burn: light.burn }),
      lit: span({ min: 1, max: light.members }).map((member) => member <= light.burn),
      members: members.map(describe),
      recruits: isGM && recruits(members),
    };
  }
}
