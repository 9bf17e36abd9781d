// What the system assumes of Foundry's windows, and of what it ships for them.
import { t } from "../../foundry/i18n.ts";
import type { CoreSheet } from "../../table/sheets/core-sheet.d.ts";
import { made, scratchActor, scratchItem } from "./scratch.ts";
import { withSheet } from "./tour.ts";
import { eventually, expectSame, read, withMethod, type Assumptions } from "./trial.ts";

const CORE_ICON = "icons/svg/aura.svg";

const FIELDS = `
  <input name="number" type="number" value="3"><input name="empty" type="number">
  <input name="tick" type="checkbox" checked><input name="cast" type="text" data-dtype="Number" value="4">`;

export const WINDOWS: Assumptions = {
  async parts() {
    await withSheet(await scratchActor("errant"), async (sheet) => {
      const parts = (): HTMLElement[] => [...sheet.element.querySelectorAll<HTMLElement>("[data-application-part]")];
      const before = parts();
      const options = { force: false, parts: [before[0]?.dataset.applicationPart ?? ""] };
      await sheet.render(options);
      const redrawn = before.flatMap(({ isConnected, dataset }) => (isConnected ? [] : dataset.applicationPart));
      expectSame([before.length > 1, redrawn], [true, options.parts]);
    });
  },

  async postRender() {
    await withSheet(await scratchActor("npc"), async (sheet) => {
      const order: string[] = [];
      const hook = Hooks.on("renderApplicationV2", (app) => void (app === sheet && order.push("hook")));
      const last = async (): Promise<void> => void order.push("last");
      await withMethod(sheet, "_postRender", last, () => sheet.render()).finally(() =>
        Hooks.off("renderApplicationV2", hook),
      );
      expectSame(order, ["hook", "last"]);
    });
  },

  async dialog() {
    const [content, buttons] = [t("SelfCheck.scratch"), [{ action: "none", label: t("SelfCheck.scratch") }]];
    const dialog = new foundry.applications.api.DialogV2({ classes: ["errantry-scratch"], content, buttons });
    await dialog.render({ force: true });
    const text = dialog.element.querySelector(".errantry-scratch .dialog-content")?.textContent.trim();
    await dialog.close({ animate: false });
    expectSame(text, content);
  },

  formData() {
    const form = Object.assign(document.createElement("form"), { innerHTML: FIELDS });
    expectSame(new foundry.applications.ux.FormDataExtended(form).object, {
      number: 3,
      empty: null,
      tick: true,
      cast: 4,
    });
  },

  async portrait() {
    const actor = await scratchActor("errant");
    /** Stands in for the user, who would pick a file. */
    async function choose(this: { callback(path: string): unknown }): Promise<void> {
      await this.callback(CORE_ICON);
    }
    await withSheet(actor, (sheet) =>
      withMethod(foundry.applications.apps.FilePicker.implementation.prototype, "browse", choose, () => {
        sheet.element.querySelector<HTMLElement>("img[data-edit=img]")?.click();
        return eventually(() => actor._source.img === CORE_ICON);
      }),
    );
  },

  /** v13 lists a header's controls in the window, and v14 in a menu of the page's. */
  async headerControl() {
    await withSheet(await scratchActor("runner"), async ({ element, options }) => {
      const entries = (): HTMLElement[] => [
        ...element.querySelectorAll<HTMLElement>("[data-action=createAgain]"),
        ...element.ownerDocument.querySelectorAll<HTMLElement>("#context-menu .context-item"),
      ];
      const isOurs = ({ textContent, ariaLabel }: HTMLElement): boolean =>
        `${textContent} ${String(ariaLabel)}`.includes(t("Creator.again"));
      let hasRun = false;
      await withMethod(
        options.actions,
        "createAgain",
        () => (hasRun = true),
        async () => {
          element.querySelector<HTMLElement>("[data-action=toggleControls]")?.click();
          (await eventually(() => entries().find(isOurs))).click();
          await eventually(() => hasRun);
        },
      );
    });
  },

  async dropping() {
    const [actor, item] = [await scratchActor("runner"), await scratchItem("assetsAbility")];
    await withSheet(actor, async (sheet) => {
      const dropped = await (sheet as CoreSheet)["_onDropItem"](new DragEvent("drop"), item);
      expectSame([actor.items.size, dropped?.parent === actor], [1, true]);
    });
  },

  async openSheets() {
    const actor = await scratchActor("errantHoard");
    await withSheet(actor, async (sheet) => expectSame(Object.values<object>(actor.apps).includes(sheet), true));
  },

  async drawings() {
    const { prototypeToken } = await scratchActor("errant");
    for (const src of [made(read(prototypeToken, "texture.src") as string | null), CORE_ICON])
      await Object.assign(new Image(), { src }).decode();
  },

  async fonts() {
    for (const family of ["Amiri", "Signika"])
      expectSame({ family, loads: (await document.fonts.load(`1em ${family}`)).length > 0 }, { family, loads: true });
  },
};
