import { DialogV2 } from "../applications/dialog.ts";
import { h } from "../applications/dom.ts";
import { notifications } from "../applications/notifications.ts";
import { startOver } from "../core/connection.ts";

export async function askForNewWorld(keptInFile: boolean): Promise<void> {
  const fate = keptInFile
    ? "The present world is set aside in a dated file, next to its own. To go back, stop the playground and give that file the name world.json."
    : "The present world is kept in no file, so it will be lost.";
  const start = await DialogV2.wait({
    window: { title: "Start a new world" },
    position: { width: 460 },
    content: h("div", {}, h("p", {}, `Everyone at the table moves to the new world. ${fate}`)),
    buttons: [
      { action: "empty", label: "Empty world" },
      { action: "sample", label: "Sample world" },
      { action: "cancel", label: "Cancel", default: true },
    ],
  });
  if (start !== "empty" && start !== "sample") return;
  await startOver(start).catch((error: unknown) => notifications.error(error as Error));
}
