import { t } from "../../../foundry/i18n.ts";
import { SHIFT } from "../../../rules/assets/obstacles.ts";
import { span } from "../../../rules/numbers.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { Refusal } from "../../../table/input.ts";
import { catalogueOf } from "../../../table/picker/catalogue.ts";
import { skillOptions } from "../../../table/requests/questions.ts";
import type { SheetContext } from "../../../table/sheets/context.ts";
import { field, type SheetField } from "../../../table/sheets/fields.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import { ownerActions, part, primaryTabs } from "../../../table/sheets/sheet.ts";
import type { Part, RenderOptions, SheetOptions } from "../../../table/sheets/sheet.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { findPool, loadGuards, poolsOf, postedAt } from "../models/guards.ts";
import { attributeName, houseAttributes } from "../models/house-lists.ts";
import { isLocation } from "../models/location.ts";
import type { Approach, ObstacleModel } from "../models/obstacle.ts";
import { AssetsSkillModel } from "../models/skill.ts";
import { formatPairing, wordsOf } from "../obstacles/tries.ts";
import { formatShift } from "../obstacles/view.ts";
import { valueOf } from "./trackers.ts";

const MOST_APPROACHES = 8;

async function askApproach({ kind }: ObstacleModel, given: Partial<Approach> = {}): Promise<Approach | null> {
  const listed = (await catalogueOf("assetsSkill")).map(({ name }) => name);
  const names = new Set([
    "",
    ...listed,
    ...skillOptions(AssetsSkillModel).map(({ value }) => value),
    given.skill ?? "",
  ]);
  const skills = optionsFrom([...names].sort(), (name) => name || t("Calls.left"));
  const ids = new Set(["", ...houseAttributes().map(({ id }) => id), given.attribute ?? ""]);
  const attributes = optionsFrom([...ids], (id) => (id ? attributeName(id) : t("Calls.left")));
  const shifts = optionsFrom(span(SHIFT), (shift) => formatShift(shift) || t("Obstacle.asUsual"));
  const shift = { name: "shift", label: t("Obstacle.shift"), hint: t(`Obstacle.Shift.${kind}`) };
  return askUser(
    { title: t("Obstacle.approach"), game: "assets" },
    (form) => ({
      answer: {
        text: form.text({ name: "text", label: t("Obstacle.approach"), placeholder: t("Obstacle.approachHint") }),
        attribute: form.choice({ name: "attribute", label: t("Roll.attribute") }, attributes, ""),
        skill: form.choice({ name: "skill", label: t("Roll.skill") }, skills, ""),
        shift: Number(form.choice(shift, shifts, "0")),
      },
      submit: t("Obstacle.saveApproach"),
    }),
    given,
  );
}

/** The approaches are written whole, so each edit waits for the one before it. */
const edits = new foundry.utils.Semaphore(1);

/** Finds the old approach by its contents, since the list may have changed while the dialog was open. */
const replaceApproach = (sheet: ObstacleSheet, old?: Approach, fresh?: Approach): Promise<unknown> =>
  edits.add(() => {
    const approaches: Approach[] = [...sheet.system.approaches];
    const index = approaches.findIndex((each) => JSON.stringify(each) === JSON.stringify(old));
    approaches.splice(index < 0 ? approaches.length : index, 1, ...(fresh ? [fresh] : []));
    return sheet.document.update({ system: { approaches } });
  });

/** All of an obstacle on one page. Whoever is no GM gets only its name and picture. */
export class ObstacleSheet extends ErrantryItemSheet<ObstacleModel> {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["game-assets", "e-obstacle-sheet"],
    position: { width: 520, height: 760 },
    actions: ownerActions<ObstacleSheet>({
      async editApproach(sheet, target) {
        const { approaches } = sheet.system;
        const old = valueOf(target) ? approaches[Number(valueOf(target))] : undefined;
        if (!old && approaches.length >= MOST_APPROACHES)
          throw new Refusal(t("Obstacle.tooManyApproaches", { max: MOST_APPROACHES }));
        const fresh = await askApproach(sheet.system, old);
        if (fresh) await replaceApproach(sheet, old, fresh);
      },
      deleteApproach: (sheet, target) => replaceApproach(sheet, sheet.system.approaches[Number(valueOf(target))]),
    }),
  };

  static override PARTS = {
    header: part("header"),
    tabs: part("tabs"),
    description: part("prose"),
    terms: part("obstacle/terms"),
  };

  static override TABS = primaryTabs("description");

  protected override _configureRenderParts(options: RenderOptions): Record<string, Part> {
    return game.user.isGM ? super._configureRenderParts(options) : { limited: part("limited") };
  }

  /** A loose obstacle has no guards to choose from. */
  async #contestInputs(): Promise<SheetField[]> {
    const location = this.system.parent.actor;
    if (!location || !isLocation(location)) return [field(this, "pool")];
    const guards = await loadGuards(location);
    const names = Object.fromEntries(guards.map(({ key, name }) => [key, name]));
    const { guard, pool } = this.system;
    const actor = postedAt(this.system, guards)?.actor ?? null;
    const pools = Object.fromEntries(poolsOf(actor).map(({ id, name, dice }) => [id, `${name} (${dice})`]));
    const first = t("Obstacle.firstPool");
    const own = pools[findPool(actor, pool)?.id ?? ""] ?? first;
    const any = t(guards.length ? "Obstacle.anyGuard" : "Obstacle.noGuard");
    return [
      field(this, "guard", { choices: { [guard]: t("Request.gone"), "": any, ...names } }),
      field(this, "pool", { choices: { [pool]: own, "": first, ...pools } }),
    ];
  }

  async #inputs(): Promise<SheetField[]> {
    const { kind } = this.system;
    const measure = kind === "contest" ? await this.#contestInputs() : [field(this, "threshold")];
    const rest = kind === "extended" ? [field(this, "minutes"), field(this, "cumulative")] : [field(this, "everyone")];
    return [field(this, "kind"), ...measure, ...rest];
  }

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header") context.inputs = await this.#inputs();
    if (partId === "terms") {
      context.approaches = this.system.approaches.map((approach) => ({
        text: wordsOf(approach),
        note: [formatPairing(approach), formatShift(approach.shift)].filter(Boolean).join(" · "),
      }));
      const paths = ["onSuccess", "onFailure", "sealed", "position", "impact"] as const;
      context.inputs = paths.map((path) => field(this, path));
    }
    return context;
  }
}
