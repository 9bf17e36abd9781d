import { button, card, messagesOfType } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

export default async function calls({ table, shoot }: Studio): Promise<void> {
  const [gm, one, two] = await Promise.all(["gm", "player1", "player2"].map((user) => table.join(user, { scale: 2 })));
  if (!gm || !one || !two) return;
  await gm.locator(".errantry-dock").getByText("Ask for a roll").click();
  const form = gm.locator(".errantry-request");
  await button(form, "Save").click();
  await form.getByLabel("Attribute").selectOption("skill");
  await form.getByLabel("Caused by").selectOption({ label: "Toll Wight" });
  await form.getByLabel("What is it for?").fill("Ambush at the ford");
  await shoot("request-dialog", form);
  await form.locator("[type=submit]").click();
  await table.settle();
  const [id = ""] = await messagesOfType(gm, "request");
  await two.evaluate("playground.nextDice([9])");
  await button(card(two, id), "Roll for Bram").click();
  await shoot("request-card", card(one, id));
}
