// One small world, as each side of `next-format.ts` stores it.

export const OLD = { hp: "vigour", guilders: "crowns", quantity: "tally", title: "heading", pace: "gait" };
export const NEW = { hp: "hp", guilders: "guilders", quantity: "quantity", title: "title", pace: "pace" };

export const id = (name: string): string => name.padEnd(16, "0");

export const setting = (key: string, value: unknown) => ({
  _id: id(key),
  key: `errantry.${key}`,
  value: JSON.stringify(value),
});

export function worldWith({ hp, guilders, quantity, title, pace }: typeof OLD, generation: number) {
  const effect = (name: string) => {
    const key = `system.${hp}.max`;
    const shape =
      generation === 13
        ? { changes: [{ key, mode: 2, value: "2" }] }
        : { system: { changes: [{ key, type: "add", value: 2 }] } };
    return { _id: id(name), name, type: "base", ...shape };
  };
  const gear = (name: string, count: number, effects: object[] = []) => ({
    ...{ _id: id(name), name, type: "errantGear", effects },
    system: { [quantity]: count },
  });
  const undo = (...edits: object[]) => ({
    errantry: { record: { done: { id: "done", card: id("card"), key: "", text: "Done.", done: true, edits } } },
  });
  const wight = (name: string) => ({
    ...{ _id: id(name), name, type: "npc", effects: [effect("Blessed")] },
    system: { [hp]: { value: 5, max: 8 } },
    items: [gear("Rope", 3, [effect("Coiled")])],
    prototypeToken: { bar1: { attribute: hp }, bar2: { attribute: "morale" } },
    flags: {
      world: { note: "kept" },
      ...undo(
        { item: "", path: `${hp}.value`, add: 3 },
        { item: id("Rope"), path: quantity, add: 1 },
        { item: id("Lost"), path: quantity, add: 1 },
        { create: gear("Lost", 7, [effect("Missed")]) },
      ),
    },
  });
  const token = (name: string, actor: string) => ({
    ...{ _id: id(name), name, actorId: id(actor), actorLink: false, bar1: { attribute: hp } },
    bar2: { attribute: `${hp}.value` },
    delta: {
      system: { [hp]: { value: 2 } },
      items: [gear("Club", 4, [effect("Heavy")]), { _id: id("Buried"), _tombstone: true }],
      effects: [effect("Hasted")],
      flags: undo({ item: "", path: `${hp}.value`, add: 1 }, { item: id("Rope"), path: quantity, add: 1 }),
    },
  });
  const maud = {
    ...{ _id: id("Maud"), name: "Maud", type: "errant", ownership: { default: 3 } },
    system: { coins: { [guilders]: 9 } },
    flags: undo({ calculate: "pay", places: [{ path: `coins.${guilders}` }], amount: 1 }),
  };
  const pack = (name: string, type: string, document: object) => ({ name, label: name, type, documents: [document] });
  return {
    actors: [wight("Wight"), maud, { _id: id("Idle"), name: "Idle", type: "npc" }],
    items: [gear("Torch", 6, [effect("Lit")])],
    scenes: [{ _id: id("Crypt"), name: "Crypt", tokens: [token("Copy", "Wight"), token("Orphan", "Gone")] }],
    messages: [{ _id: id("card"), type: "report", author: id("gm"), system: { gameId: "errant", [title]: "Morale" } }],
    combats: [{ _id: id("Fight"), type: "base", combatants: [{ _id: id("Fighter"), type: "base" }] }],
    settings: [setting("company", { [pace]: "slow" })],
    packs: [
      pack("foes", "Actor", wight("Ghoul")),
      pack("maps", "Scene", { _id: id("Tomb"), name: "Tomb", tokens: [token("Sleeper", "Wight")] }),
    ],
  };
}
