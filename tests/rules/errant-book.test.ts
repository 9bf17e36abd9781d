import * as fflate from "fflate";
import { lexer } from "marked";
import { describe, expect, test } from "vitest";
import { bindBook, countsOf } from "../../src/rules/errant/book/book.ts";
import { readChapter } from "../../src/rules/errant/book/chapter.ts";
import { nameFrom } from "../../src/rules/errant/book/entries.ts";
import { checkSizes, LIMITS, unpack } from "../../src/rules/errant/book/files.ts";
import { blocksOf, htmlOf, linker } from "../../src/rules/errant/book/markdown.ts";
import { merge } from "../../src/rules/errant/book/merge.ts";
import { BOOK, COVENANTS, ERRANTS, FIGHTS, GRIMOIRES, numbered } from "../support/book.ts";

const bytesOf = (content) => (typeof content === "string" ? fflate.strToU8(content) : content);
const mapped = (files, change) => Object.fromEntries(Object.entries(files).map(([name, text]) => change(name, text)));
const zipOf = (files, options?) =>
  fflate.zipSync(
    mapped(files, (name, text) => [name, bytesOf(text)]),
    options,
  );

function read(files, before?) {
  const chosen = Object.entries(files).map(([name, content]) => ({ name, bytes: bytesOf(content) }));
  const { sources, problems } = unpack(chosen, fflate);
  return bindBook([...problems, ...sources.map((source) => readChapter(source, lexer))], before);
}

const chapterOf = (text) => read({ "one.md": text }).chapters[0];
const faultsOf = ({ problems }) => problems.map(({ file, fault }) => `${file} ${fault}`);
const PLAIN = { within: (html) => html, to: ({ to, key }) => `{${to} ${key}}` };
const shown = (blocks) => blocks.map((block) => htmlOf(block, PLAIN)).join("");
const html = (markdown) => shown(blocksOf(markdown, lexer));
const contentOf = ({ chapters }) =>
  chapters.map(({ title, pages, tables, grimoires, creatures }) => [
    [title, tables, grimoires, creatures],
    pages.map(({ blocks }) => shown(blocks)),
  ]);

describe("what is found", () => {
  test("everything is counted", () => {
    expect(countsOf(read(BOOK))).toEqual({
      ...{ chapters: 4, pages: 13, grimoires: 4, miscasts: 12, covenants: 1 },
      ...{ keepsakes: 100, professions: 100, tables: 6, creatures: 2 },
    });
  });

  test("Grimoires are numbered on past a picture and an empty entry", () => {
    const { grimoires } = chapterOf(GRIMOIRES);
    expect(grimoires.map(({ number }) => number)).toEqual([1, 2, 3, 4]);
    expect(grimoires[0]).toEqual({
      ...{ number: 1, name: "Dented kettle", description: "Dented kettle, which sings at night." },
      ...{ condition: "You must boil it at noon.", themes: "steam, patience, tea" },
      miscasts: ["The caster whistles.", "The caster goes cold by degrees.", "The caster is poured out."],
    });
  });

  test.each([
    ["Small, sour, and heavy plum.", "Small, sour, and heavy plum"],
    ["The lid, upon which a cat sleeps.", "Lid"],
    ["Jug filled with thin, grey milk.", "Jug"],
    ["A very long and rather dull account of a very long and rather dull walk", "Very long and rather dull account"],
    ["Sooty pan, warped, and never once scoured since the great flood came", "Sooty pan, warped"],
    [`Very ${"very ".repeat(12)}long rope`, `Very${" very".repeat(10)}…`],
  ])("%s is named %s", (description, name) => expect(nameFrom(description)).toBe(name));

  test.each([
    ["Essence", 50, "essences", "1d50", 1, false],
    ["Sphere", 12, "spheres", "1d12", 1, false],
    ["Conspicuous Consumption", 20, "mishaps", "1d20", 1, true],
    ["Downtime Complications", 11, "complications", "2d6", 2, true],
    ["Downtime Trends", 7, "trends", "2d4", 2, true],
    ["Downtime Trends", 3, "trends", "1d3 + 1", 2, true],
    ["Keepsakes", 3, "keepsakes", "1d3", 1, false],
  ])("%s with %i entries", (heading, count, key, formula, first, isSecret) => {
    const { tables, pages } = chapterOf(`# Part\n\n## ${heading}\n\n${numbered(count, "Thing")}`);
    expect(tables).toMatchObject([{ key, formula, first, isSecret }]);
    expect(shown(pages[1].blocks).includes("Thing 1.")).toBe(!isSecret);
  });

  test("a table may be set in two columns", () => {
    const { tables, pages } = chapterOf("# Voyages\n\n| | |\n|-|-|\n| 1 | *Fog* |\n| 2 | Gulls |\n");
    expect(tables).toMatchObject([{ key: "voyageSetbacks", entries: ["Fog", "Gulls"] }]);
    expect(shown(pages[0].blocks)).toBe("{table voyageSetbacks}");
  });

  test("a creature has its figures and abilities, and its page is the GM's", () => {
    const { creatures, pages, secrets } = chapterOf(FIGHTS);
    expect(creatures[0]).toMatchObject({ name: "Mud Piper", threat: 2, hp: 11, morale: 8, alignment: "Chaotic" });
    expect(creatures[0].specials).toEqual([{ name: "Drone", text: `all who hear it yawn, & can't say "no".` }]);
    expect(pages.map(({ blocks }) => shown(blocks)).join()).not.toMatch(/Piper|goose/);
    expect(shown(secrets[0].blocks)).toContain("<h3>Mud Piper</h3>{creature mud piper}");
  });

  test("a testament and its woes are a Covenant", () => {
    const { covenants, tables } = chapterOf(COVENANTS);
    expect(covenants).toMatchObject([
      { eminences: "Soup, Stairs, Gossip", blessings: ["Ladle: you never spill."], doctrines: ["Warm a bowl."] },
    ]);
    expect(covenants[0].woes[19]).toBe("Cold soup 20.");
    expect(tables.map(({ key, entries }) => [key, entries[0]])).toEqual([
      ["exampleWoes", "Cold soup 1."],
      ["woes", "Bad luck 1."],
    ]);
  });

  test("the quick reference links to a table, and does not supply it", () => {
    const { tables, pages } = chapterOf(`# Core Quick Reference\n\n## Downtime Trends\n\n${numbered(7, "Fad")}`);
    expect([tables, shown(pages[1].blocks)]).toEqual([[], "{table trends}"]);
  });
});

describe("files", () => {
  test.each([
    ["Windows line ends", mapped(BOOK, (name, text) => [name, text.replaceAll("\n", "\r\n")])],
    ["byte-order marks", mapped(BOOK, (name, text) => [name.toUpperCase(), `\uFEFF${text}`])],
    ["split accents", mapped(BOOK, (name, text) => [name, text.normalize("NFD")])],
    ["no-break spaces", mapped(BOOK, (name, text) => [name, text.replaceAll(" ", "\u00A0")])],
    ["no last line end", mapped(BOOK, (name, text) => [name, text.trimEnd()])],
    ["a zip", { "a.zip": zipOf(BOOK) }],
    ["an uncompressed zip", { "a.ZIP": zipOf(BOOK, { level: 0 }) }],
    [
      "a zip with a top folder and a Mac's litter",
      {
        "a.zip": zipOf({
          ...mapped(BOOK, (name, text) => [`book-main/SRD/${name}`, text]),
          ...{ "__MACOSX/book-main/._errants.md": new Uint8Array([0, 5, 255]), "book-main/.DS_Store": "\0" },
        }),
      },
    ],
  ])("%s make no difference", (_what, files) => {
    const [book, plain] = [read(files), read(BOOK)];
    expect(contentOf(book)).toEqual(contentOf(plain));
    expect(book.problems.map(({ fault }) => fault)).toEqual(plain.problems.map(({ fault }) => fault));
  });

  test.each([
    ["notes.md", "# Shopping\n\n1. Eggs\n", "notTheBook"],
    ["empty.md", "", "notTheBook"],
    ["deep.md", `# Deep\n\n${">".repeat(20_000)} a`, "notTheBook"],
    ["book.pdf", "%PDF", "notTheBook"],
    ["wide.md", Buffer.from(`\uFEFF${ERRANTS}`, "utf16le"), "notText"],
    ["cut.zip", zipOf(BOOK).slice(0, 900), "damagedZip"],
    ["art.zip", zipOf({ "a.png": "x" }), "emptyZip"],
    ["copy.md", ERRANTS, "twice"],
  ])("%s is named, and the rest is read", (name, content, fault) => {
    const book = read({ "errants.md": ERRANTS, [name]: content });
    expect([faultsOf(book), book.chapters.length]).toEqual([[`${name} ${fault}`], 1]);
  });

  test("a page that any site might have counts only beside Errant's own", () => {
    const intro = { "intro.md": "# Introduction\n\nHello.\n" };
    expect(faultsOf(read(intro))).toEqual(["intro.md notTheBook"]);
    expect(read({ "errants.md": ERRANTS, ...intro }).chapters.map(({ key }) => key)).toEqual([
      "introduction",
      "errants",
    ]);
  });

  test("a file that is cut short is named, and gives only what is whole", () => {
    const book = read({ "cut.md": ERRANTS.slice(0, ERRANTS.indexOf("button 4.")) });
    expect(faultsOf(book)).toEqual(["cut.md count", "cut.md stopsEarly"]);
    expect(book.chapters[0].tables[0].entries.at(-1)).toBe("Odd button 3.");
    const lacking = chapterOf(GRIMOIRES.replace("    1.  The caster whistles.\n", ""));
    expect(lacking.grimoires.map(({ number }) => number)).toEqual([2, 3, 4]);
    expect(lacking.problems[0]).toMatchObject({ fault: "grimoire", values: { number: 1 } });
  });

  test.each(Object.entries(BOOK))("no cut of %s within a line replaces the whole", (_name, text) => {
    const { extent } = chapterOf(text);
    for (const { index } of [...text.matchAll(/(?<=[a-z])[a-z]{2}\b/g)].filter((_, at) => at % 5 === 0))
      if (index < text.trimEnd().lastIndexOf("\n"))
        expect(
          read({ "cut.md": text.slice(0, index) }, (key) => (key === chapterOf(text).key ? extent : undefined))
            .chapters,
        ).toEqual([]);
  });

  test("too much is refused by its size alone", () => {
    expect(() => checkSizes([{ name: "a.zip", size: LIMITS.files }])).not.toThrow();
    expect(() => checkSizes([{ name: "a.zip", size: LIMITS.files + 1 }])).toThrow("a.zip: tooLarge");
    const halves = ["a.md", "b.md"].map((name) => ({ name, size: LIMITS.text / 2 + 1 }));
    expect(() => checkSizes(halves)).toThrow("b.md: tooMuchText");
  });

  test("so is a small zip that unpacks to too much, whatever it says of itself", () => {
    const zip = zipOf({ "a.md": new Uint8Array(LIMITS.text + 1) });
    expect(() => read({ "a.zip": zip })).toThrow("a.zip: tooMuchText");
    const bytes = Buffer.from(zip);
    bytes.writeUInt32LE(10, 22);
    bytes.writeUInt32LE(10, bytes.lastIndexOf("PK\x01\x02") + 24);
    expect(() => read({ "a.zip": new Uint8Array(bytes) })).toThrow("a.zip: tooMuchText");
  });
});

test("a part that an import removed before it was cut short comes back if the book has it again", () => {
  const whole = { id: "a", fields: {}, children: [{ id: "b", fields: {} }] };
  const stored = (given) => ({ _id: "a", flags: { errantry: { book: { children: { b: given } } } } });
  expect(merge({ ...whole, children: [] }, stored(true)).changes).toEqual({ "flags.errantry.book.children.b": false });
  expect(merge(whole, stored(false)).create).toEqual(whole.children);
});

describe("text", () => {
  test.each([
    ["<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"],
    ["a <img src=x onerror=y> &lt;b&gt;", "<p>a &lt;img src=x onerror=y&gt; &lt;b&gt;</p>"],
    ["![a cat](https://example.com/cat.png) [go](javascript:x)", "<p>a cat go</p>"],
    ["**Bold** &amp; `code`<!-- unseen -->", "<p><strong>Bold</strong> &amp; <code>code</code></p>"],
    ["1. A\n\n- - B\n\n1. C", "<ol><li>A<ul><li>B</li></ul></li><li>C</li></ol>"],
    ["| | |\n|-|-|\n|1|<b>|", "<table><tbody><tr><td>1</td><td>&lt;b&gt;</td></tr></tbody></table>"],
  ])("%s", (markdown, expected) => expect(html(markdown)).toBe(expected));

  test.each([
    "[[/r 1d6]]",
    "@UUID[Macro.a]{b}",
    "@Embed[a]",
    "\\[\\[1]]",
    "&#91;&#91;1]]",
    "[<!---->[1]]",
    "`[[1]]`",
    "&lsqb;[1]]",
  ])("%s is no link or roll", (syntax) => {
    const { tables, pages } = chapterOf(`# Part\n\n## Keepsakes\n\n1. Box ${syntax}\n`);
    for (const text of [tables[0].entries[0], shown(pages[1].blocks)])
      expect(text).not.toMatch(/[^\u2060]\[|&#|&lsqb;\[/);
  });

  test("the first mention of a title is linked, unless it only starts a sentence or a longer name", () => {
    const link = linker(["Debts", "Event Die", "Pace"], (title) => `<${title}>`);
    expect(link("Debts grow. Roll the Event Die, then the Event Die, at a Pace Car.")).toBe(
      "Debts grow. Roll the <Event Die>, then the Event Die, at a Pace Car.",
    );
    expect(link("Debts (p. 4) are owed.")).toBe("<Debts> (p. 4) are owed.");
  });
});
