import { plural, t } from "../../foundry/i18n.ts";
import { templatePath } from "../../foundry/templates.ts";
import { notify } from "../../table/input.ts";
import { Panel } from "../../table/windows/panel.ts";
import { assumptionTrials } from "./assumptions.ts";
import { sweep } from "./scratch.ts";
import { rollTrials, sheetTrials } from "./tour.ts";
import { faultOf } from "./trial.ts";

interface TrialResult {
  readonly name: string;
  readonly fault: string;
}

function summaryOf(results: readonly TrialResult[]): string {
  const failed = results.filter(({ fault }) => fault).length;
  const total = results.length;
  return failed ? plural("SelfCheck.failed", failed, { total }) : t("SelfCheck.passed", { total });
}

/** Failures come first. It names no user, world or address, so it is safe to paste in public. */
function reportOf(results: readonly TrialResult[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const lines = results
    .toSorted((one, other) => Number(!one.fault) - Number(!other.fault))
    .map(({ name, fault }) => (fault ? `✗ ${name}\n    ${fault.replaceAll(location.origin, "")}` : `✓ ${name}`));
  return [
    t("SelfCheck.versions", { system: game.system.version, foundry: game.version }),
    navigator.userAgent,
    t("SelfCheck.modules", { modules: modules.join(", ") || "–" }),
    summaryOf(results),
    "",
    ...lines,
  ].join("\n");
}

export class SelfCheck extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "errantry-self-check",
    classes: ["game-errant"],
    window: { title: "ERRANTRY.Settings.selfCheck.name", icon: "fa-solid fa-stethoscope" },
    position: { width: 560 },
  };

  static override PARTS = { main: { template: templatePath("self-check") } };

  /** Shared, so that closing and reopening the window cannot start a second check. */
  static #progress = "";
  static #results: TrialResult[] = [];

  protected readonly commands = {
    run: (): Promise<void> => SelfCheck.#run(),
    copy: async (): Promise<void> => {
      await game.clipboard.copyPlainText(reportOf(SelfCheck.#results));
      notify("info", t("SelfCheck.copied"));
    },
  };

  protected context(): object {
    const [progress, results] = [SelfCheck.#progress, SelfCheck.#results];
    const done = !progress && results.length > 0;
    return {
      running: Boolean(progress),
      status: done ? summaryOf(results) : progress,
      report: done && reportOf(results),
    };
  }

  static async #run(): Promise<void> {
    if (SelfCheck.#progress) return;
    const trials = [
      ...assumptionTrials(),
      ...sheetTrials(),
      ...rollTrials(),
      { name: t("SelfCheck.sweep"), run: sweep },
    ];
    SelfCheck.#results = [];
    for (const [index, trial] of trials.entries()) {
      SelfCheck.#progress = t("SelfCheck.progress", { number: index + 1, total: trials.length });
      SelfCheck.refresh();
      SelfCheck.#results.push({ name: trial.name, fault: await faultOf(trial) });
    }
    SelfCheck.#progress = "";
    SelfCheck.open();
  }
}
