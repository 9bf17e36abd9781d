import { plural, t } from "../../foundry/i18n.ts";
import type { Feature } from "../../table/feature.ts";
import { notify } from "../../table/input.ts";
import { firstLaunches } from "../../table/migration/on-load.ts";
import { SystemSetting } from "../../table/settings.ts";
import { FORMATS } from "./formats.ts";
import { walkWorld, type Failure } from "./walker.ts";

const NEW_WORLD = 0;
const LATEST = Math.max(...FORMATS.map(({ number }) => number));
const FAILURES_SHOWN = 3;

const stored = new SystemSetting<number>("format", { initial: NEW_WORLD, listed: () => false });

function report(failures: readonly Failure[]): void {
  const lines = failures.map(({ name, uuid, error }) => {
    const line = t("Format.failure", { name, uuid, reason: error instanceof Error ? error.message : String(error) });
    console.error(line, error);
    return line;
  });
  const text = [plural("Format.failed", failures.length, { format: LATEST }), ...lines.slice(0, FAILURES_SHOWN)];
  notify("error", text.join(" "), { permanent: true });
}

/** The format is written last, so an upgrade that fails or is cut short runs again. */
async function upgrade(): Promise<void> {
  const from = stored.value;
  if (!game.user.isActiveGM || from >= LATEST) return;
  if (from === NEW_WORLD) for (const launch of firstLaunches) await launch();
  const { written, failures } = await walkWorld(FORMATS.flatMap(({ number, steps }) => (number > from ? steps : [])));
  if (failures.length) {
    report(failures);
    return;
  }
  await stored.set(LATEST);
  if (written) notify("info", plural("Format.upgraded", written, { format: LATEST }));
}

export const migration: Feature = {
  formats: FORMATS,
  settings: [stored],
  ready(): void {
    if (stored.value > LATEST)
      notify("warn", t("Format.newer", { found: stored.value, known: LATEST }), { permanent: true });
    void upgrade();
    // A GM who drops half-way leaves the rest to the next.
    Hooks.on("userConnected", (user, connected) => {
      if (user.isGM && !connected) void upgrade();
    });
  },
};
