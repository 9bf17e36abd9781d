import { t } from "../foundry/i18n.ts";
import type { Feature } from "../table/feature.ts";
import { SystemSetting } from "../table/settings.ts";
import { postWelcome } from "./welcome/index.ts";

/** Step n takes a world from format n to n + 1, and must be safe to run twice. A new world is at 0. */
const STEPS: readonly (() => Promise<void>)[] = [postWelcome];

const stored = new SystemSetting("format", { initial: 0, listed: () => false });

async function upgrade(): Promise<void> {
  const from = stored.value;
  if (from > STEPS.length) {
    ui.notifications.notify(t("Format.newer", { found: from, known: STEPS.length }), "warning", { permanent: true });
  }
  if (!game.user.isActiveGM) return;
  for (const [index, step] of STEPS.entries()) {
    if (index < from) continue;
    await step();
    await stored.set(index + 1);
  }
}

export const format: Feature = { settings: [stored], ready: () => void upgrade() };
