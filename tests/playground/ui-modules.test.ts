import { expect, test } from "vitest";
import { tempFolder } from "../support/files.ts";
import { openTable } from "../support/table.ts";

const packageFiles = (kind, id, colour) => ({
  [`${kind}.json`]: JSON.stringify({
    id,
    title: id,
    version: "1.2.3",
    esmodules: ["main.js"],
    styles: ["main.css"],
    languages: [{ lang: "en", name: "English", path: "en.json" }],
  }),
  "main.js": `
    (globalThis.seen ??= []).push("import ${id}");
    Hooks.once("init", () => seen.push("init ${id}"));`,
  // The system's selector is the stronger, so only its layer lets the module win.
  "main.css": `${kind === "system" ? "#interface h1" : "h1"} { color: ${colour} }`,
  "en.json": JSON.stringify({ WORDS: { shared: id, [id]: "own" } }),
});

test("a module's scripts, styles and strings follow the system's, and come before init", async () => {
  const table = await openTable({
    systemDir: tempFolder(packageFiles("system", "base", "rgb(1, 1, 1)")),
    modules: [tempFolder({ ...packageFiles("module", "extra", "rgb(2, 2, 2)"), "note.hbs": "<p>{{word}}</p>" })],
    sample: {},
  });
  const gm = await table.join("gm");
  expect(
    await gm.evaluate(async () => ({
      seen,
      modules: game.modules.map(({ id, version, active }) => [id, version, active]),
      colour: getComputedStyle(document.querySelector("h1")).color,
      words: ["shared", "base", "extra"].map((key) => game.i18n.localize(`WORDS.${key}`)),
      note: await foundry.applications.handlebars.renderTemplate("modules/extra/note.hbs", { word: "Hi" }),
      flag: (await game.user.setFlag("extra", "mark", 1)).getFlag("extra", "mark"),
      stray: await game.user.setFlag("absent", "mark", 1).catch(({ message }) => message),
    })),
  ).toEqual({
    seen: ["import base", "import extra", "init base", "init extra"],
    modules: [["extra", "1.2.3", true]],
    colour: "rgb(2, 2, 2)",
    words: ["extra", "own", "own"],
    note: "<p>Hi</p>",
    flag: 1,
    stray: `The flag scope "absent" is not valid.`,
  });
});
