import { expect, test } from "vitest";
import { seat } from "../support/pageless/table.ts";

const ours = (name) => `systems/errantry/pictures/${name}.svg`;
const [GOBLIN, TROLL, MINE] = [ours("monsters/goblin-head"), ours("monsters/troll"), "art/mine.webp"];

test.each([13, 14])("on v%i a default picture follows a rename, and a chosen one stays", async (generation) => {
  const [, gm] = await seat(["gm"], { generation });
  const renamed = (data, changes = {}) =>
    gm.evaluate(
      async ([data, changes]) => {
        const actor = await Actor.create({ name: "Goblin", type: "npc", ...data });
        await actor.update({ name: "Troll", ...changes });
        return [actor.img, actor.prototypeToken.texture.src];
      },
      [data, changes],
    );
  expect(await renamed({})).toEqual([TROLL, TROLL]);
  expect(await renamed({}, { name: "Snagga" })).toEqual([GOBLIN, GOBLIN]);
  expect(await renamed({}, { img: GOBLIN })).toEqual([TROLL, TROLL]);
  expect(await renamed({ img: "icons/svg/skull.svg" })).toEqual([TROLL, TROLL]);
  expect(await renamed({ img: "icons/svg/skull.svg" }, { name: "Goblin" })).toEqual([
    "icons/svg/skull.svg",
    "icons/svg/skull.svg",
  ]);
  expect(await renamed({ prototypeToken: { texture: { src: MINE } } })).toEqual([TROLL, MINE]);
  expect((await renamed({}, { img: MINE }))[0]).toBe(MINE);
  for (const img of [MINE, "icons/svg/oak.svg", ours("beasts/rat")]) expect(await renamed({ img })).toEqual([img, img]);

  const items = await gm.evaluate(async () => {
    const { items } = await Actor.create({ name: "Asp", type: "npc", items: [{ name: "Bite", type: "npcAttack" }] });
    const [attack] = items.contents;
    const first = attack.img;
    await attack.update({ name: "Tail" });
    return [first, attack.img];
  });
  expect(items).toEqual([ours("attacks/fangs"), ours("attacks/spiked-tail")]);
});

test("a new Errant's portrait suits their archetype, and outlasts a new name", async () => {
  const [, gm] = await seat(["gm"]);
  const [made, token, renamed] = await gm.evaluate(async () => {
    const hob = await game.errantry.createErrant({
      name: "Hob",
      archetype: "zealot",
      ancestry: "cunning",
      dialog: false,
    });
    const first = [hob.img, hob.prototypeToken.texture.src];
    await hob.update({ name: "Hobb" });
    return [...first, hob.img];
  });
  expect(["cowled", "pilgrim-hat", "prayer"].map((icon) => ours(`zealot/${icon}`))).toContain(made);
  expect([token, renamed]).toEqual([made, made]);
});
