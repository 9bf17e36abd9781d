const ID = "errantry-fame";

const fameOf = (actor) => actor.getFlag(ID, "fame") ?? 0;

// A tab is a part and an entry of TABS with the same id.
Hooks.once("init", () => {
  const { ErrantSheet } = game.errantry.sheets;
  ErrantSheet.PARTS.fame = { template: `modules/${ID}/fame.hbs` };
  ErrantSheet.TABS.primary.tabs.push({ id: "fame", label: "Fame" });
});

Hooks.on("errantry.prepareSheet", (sheet, context) => {
  if (context.tabs.fame) context.fame = fameOf(sheet.document);
});

// This runs for each viewer, so only the Errant's owners get the button.
Hooks.on("errantry.prepareCard", (card, view) => {
  const actor = ChatMessage.getSpeakerActor(card.parent.speaker);
  if (card.parent.type !== "errantCheck" || actor?.type !== "errant" || !actor.isOwner) return;
  view.buttons.push({
    kind: "button",
    name: `${ID}.boast`,
    label: "Boast",
    run: () => actor.setFlag(ID, "fame", fameOf(actor) + 1),
  });
});
