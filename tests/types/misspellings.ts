// Never run. The compiler reads it with src/, and fails if it accepts any line that is marked as an error.
import type { NpcModel } from "../../src/games/errant/models/npc.ts";
import type { ErrantCheckCard } from "../../src/games/errant/rolls/card.ts";
import { cardData, postCard } from "../../src/table/cards/post.ts";
import type { Edit } from "../../src/table/changes/edits.ts";
import type { Sheet } from "../../src/table/sheets/context.ts";
import { field } from "../../src/table/sheets/fields.ts";

declare const card: ErrantCheckCard;
declare const actor: Actor.Implementation;
declare const sheet: Sheet<NpcModel>;

void postCard({ type: "errantAid", system: { amount: 1 }, visibility: "public" });
// @ts-expect-error A card's type.
void postCard({ type: "errantAide", system: { amount: 1 }, visibility: "public" });
// @ts-expect-error A card's field.
void postCard({ type: "errantAid", system: { amount: 1, amuont: 1 }, visibility: "public" });
// @ts-expect-error A field of another card, in data that was built earlier.
cardData({ type: "errantAid", system: { ...{ amount: 1, dv: 4 } } });
// @ts-expect-error A field's value.
cardData({ type: "errantCheck", system: { called: "physique" } });

void card.write({ ruling: { dv: card.dv } });
// @ts-expect-error A field that is written.
void card.write({ ruling: { dc: 4 } });
// @ts-expect-error A field that is read.
void card.dc;

export const edits: Edit[] = [
  { path: "hp.value", add: 1 },
  { item: "id", path: "depletion.value", add: 1 },
  // @ts-expect-error An edit's path.
  { path: "hp.valeu", add: 1 },
  // @ts-expect-error An item's path on an actor.
  { path: "depletion.value", add: 1 },
  // @ts-expect-error Adding to what is no number.
  { path: "harm.dead", add: 1 },
];

void actor.update({ system: { xp: 1 } });
// @ts-expect-error An actor's field.
void actor.update({ system: { px: 1 } });

Hooks.callAll("errantry.undo", card.message, actor);
// @ts-expect-error A hook's name.
Hooks.callAll("errantry.undone", card.message, actor);
// @ts-expect-error A hook's arguments.
Hooks.callAll("errantry.undo", actor);

field(sheet, "hp.value");
// @ts-expect-error A sheet's input.
field(sheet, "hp.valeu");
// @ts-expect-error A field of another model.
field(sheet, "xp");
