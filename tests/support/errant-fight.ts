// The cast of the Errant combat tests.
import { button } from "./play.ts";
import { nextDice, openTable } from "./table.ts";

export const gear = (name, system) => ({ name, type: "errantGear", system: { place: "hand", ...system } });
const SWORD = gear("Sword", { kind: "weapon" });
const BOW = gear("Bow", { kind: "weapon", missile: true, size: "heavy" });
const ARROWS = gear("Arrows", { kind: "ammunition", depletion: { value: 2, max: 2 } });
const SHIELD = gear("Shield", { kind: "armour", blocks: { value: 4, max: 4 } });
const feat = (kind) => ({ name: kind, type: "errantFeat", system: { kind } });

const errant = (name, owner, system, items) => ({
  name,
  type: "errant",
  ownership: { default: 0, [owner.padEnd(16, "0")]: 3 },
  system: { attributes: { phys: 12, skill: 12, mind: 10, pres: 12 }, hp: { value: 12 }, ...system },
  items,
});

const CAST = [
  errant("Brand", "player1", { archetype: "violent", ancestry: "tough", xp: 6000 }, [
    ...[SWORD, BOW, ARROWS, SHIELD],
    ...["strategise", "protect", "intimidate", "avenge", "cleave"].map(feat),
    { name: "Headbutt", type: "errantFeat", system: { rollsDie: true } },
  ]),
  errant("Ilse", "player2", { archetype: "zealot", hp: { value: 4 } }, [
    SWORD,
    ...["blade", "talisman"].map((kind) => ({ name: kind, type: "errantRelic", system: { kind } })),
  ]),
  errant("Wick", "player2", { archetype: "deviant" }, [SWORD]),
  {
    name: "Ghoul",
    type: "npc",
    system: { threat: 2, hp: { value: 14, max: 14 }, morale: 8 },
    items: [
      { name: "Claws", type: "npcAttack", system: { formula: "2D6", rider: "paralysis" } },
      { name: "Wail", type: "errantAbility", system: { description: "<p>All who hear it take 2d4.</p>" } },
    ],
  },
];

/** Adds the cast, each with a token. The Ghoul's is unlinked. */
export const addCast = (gm) =>
  gm.evaluate(async (cast) => {
    for (const data of cast) {
      const token = await (await Actor.create(data)).getTokenDocument();
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
    // The sample's own Violent would also be offered as an ally.
    await game.actors.getName("Maud").update({ "system.resource.spent": 9 });
  }, CAST);

/** The cast in a browser. */
export async function stage(users, generation = 14) {
  const table = await openTable({ generation });
  const pages = await Promise.all(["gm", ...users].map((user) => table.join(user)));
  await addCast(pages[0]);
  await table.settle();
  const press = async (within, name, faces = []) => {
    await nextDice(within.page(), faces);
    await button(within, name).first().click();
    await table.settle();
  };
  return { table, pages, press };
}

export const stateOf = (page, name) =>
  page.evaluate((name) => {
    const { system, items } = canvas.tokens.placeables.find((token) => token.name === name).actor;
    const wounds = items.filter(({ type }) => type === "errantWound").map(({ name }) => name);
    const gear = Object.fromEntries(items.map((item) => [item.name, item.toObject().system]));
    return { hp: system.hp.value, spent: system.resource?.spent, ...system.harm, wounds, ...gear };
  }, name);

export const undo = (within, text) => within.locator(".e-note", { hasText: text });
