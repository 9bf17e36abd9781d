// Checks of whatever is on a page now. Each changes the page in place and puts it back, since a reload costs far more.
import axeCore from "axe-core";
import type { Page } from "playwright-core";

/** The page's copy, from `addAxe`. */
declare const axe: typeof axeCore;

const NAMES = [
  "Wilhelmina Montgomery of the Drowned Abbey, Warden of Tolls.",
  "WilhelminaMontgomeryOfTheDrownedAbbeyWardenOfTheSaltMarshes1",
];

export const addAxe = (page: Page): Promise<void> => page.evaluate(`${axeCore.source}; undefined`);

/** Runs all of axe's default rules in the light theme. A theme changes only colours, so the dark runs the rules on those. */
export const axeFaults = (page: Page, selector: string): Promise<string[]> =>
  page.evaluate(async (selector) => {
    const { classList, children } = document.body;
    // Axe indexes the whole page on each run, so the parts that it was not asked about step out meanwhile.
    const others = [...children].filter((part) => !part.querySelector(selector)).map((part) => [part, new Comment()]);
    for (const [part, marker] of others) part.replaceWith(marker);
    const faults = [];
    // An offer is named by its words and described by its small print, which axe takes for part of its label.
    const isOffer = (rule, html) => rule === "label-content-name-mismatch" && html.includes('class="e-offer"');
    const colours = { runOnly: ["color-contrast", "link-in-text-block"] };
    for (const [theme, other, rules] of [
      ["dark", "light", colours],
      ["light", "dark", {}],
    ]) {
      classList.replace(`theme-${other}`, `theme-${theme}`);
      const { violations } = await axe.run(selector, { ...rules, resultTypes: ["violations"], selectors: false });
      for (const { id, nodes } of violations)
        for (const { html, failureSummary } of nodes)
          if (!isOffer(id, html)) faults.push(`${theme} ${id}: ${html} ${failureSummary}`);
    }
    for (const [part, marker] of others) marker.replaceWith(part);
    return faults.map((fault) => fault.replace(/\s+/g, " "));
  }, selector);

/** What moves, changes size or changes colour under the stylesheet that imitates core's. */
export const hostileFaults = (page: Page, selector: string): Promise<string[]> =>
  page.evaluate((selector) => {
    const measure = () =>
      [...document.querySelectorAll(selector)].flatMap((root) => {
        const origin = root.getBoundingClientRect();
        return [...root.querySelectorAll(":not(.e-prose *, option)")].map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          const { color, backgroundColor, font } = getComputedStyle(element);
          const box = width ? [x - origin.x, y - origin.y, width, height].map((each) => each.toFixed(1)) : [];
          return `${element.localName}.${element.className} ${box} ${color} ${backgroundColor} ${font}`;
        });
      });
    const plain = measure();
    document.body.classList.add("hostile");
    const hostile = measure();
    document.body.classList.remove("hostile");
    return plain
      .flatMap((was, index) => (was === hostile[index] ? [] : `hostile: ${was} → ${hostile[index]}`))
      .slice(0, 3);
  }, selector);

/** In the page. What sticks out, is cut off with no ellipsis, or is squeezed. Only stretched words may be split. */
function spills(roots: HTMLElement[], stretched: boolean): string[] {
  const found = [];
  const describe = (element) =>
    `${element.parentElement.className} > ${element.localName}.${element.className} "${element.textContent.trim().slice(0, 30)}"`;
  const range = document.createRange();
  for (const root of roots) {
    for (const element of [root, ...root.querySelectorAll(":not(input, select, option, textarea, i, .e-unseen)")]) {
      const { clientWidth, scrollWidth, clientHeight, scrollHeight } = element;
      if (!clientWidth) continue;
      const { textOverflow, overflowY, fontSize, webkitLineClamp } = getComputedStyle(element);
      const em = parseFloat(fontSize);
      if (overflowY === "hidden" && (textOverflow === "ellipsis" || webkitLineClamp !== "none")) continue;
      if (scrollWidth > clientWidth + 2) found.push(`too wide: ${describe(element)}`);
      // A tall face's letters reach a little beyond their line.
      if (overflowY !== "auto" && scrollHeight > clientHeight + em * 0.75) found.push(`too tall: ${describe(element)}`);
      for (const text of element.childNodes) {
        if (text.nodeType !== Node.TEXT_NODE) continue;
        range.selectNode(text);
        const { width } = range.getBoundingClientRect();
        if (width < em * 2.5 && range.getClientRects().length > 2) found.push(`crushed: ${describe(element)}`);
        for (const { index, 0: word } of stretched ? [] : text.data.matchAll(/[A-Za-z]{2,}/g)) {
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          if (range.getClientRects().length > 1) found.push(`"${word}" is split: ${describe(element)}`);
        }
      }
    }
  }
  return found;
}

/** In the page. Makes every word 40% longer and puts `name` in place of each document's. Returns what undoes it. */
function stretch(roots: HTMLElement[], name: string): () => void {
  const documents = game.actors.contents.flatMap((actor) => [actor, ...actor.items, ...actor.effects]);
  const jobs = [...document.querySelectorAll(".e-extended")].map(({ ariaLabel }) => ariaLabel);
  const names = [...jobs, ...documents.map((each) => each.name)].sort((one, other) => other.length - one.length);
  const escaped = names.map((each) => each.replace(/[^\w ]/g, "\\$&")).join("|");
  const pattern = new RegExp(`\\b(${escaped})(?!\\w)|[A-Za-z]{2,}`, "g");
  const longer = (word, isName) => (isName ? name : word + word.slice(-Math.ceil(word.length * 0.4)));
  const texts = roots.flatMap((root) =>
    [root, ...root.querySelectorAll("*")].flatMap((element) =>
      [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE),
    ),
  );
  const were = texts.map(({ data }) => data);
  for (const text of texts) text.data = text.data.replace(pattern, longer);
  return () => texts.forEach((text, index) => (text.data = were[index]));
}

/** In the page. The elements whose width varies, and the widths to try. A sheet stops at its own least width. */
function sizings(roots: HTMLElement[]): [HTMLElement[], string[]] {
  if (roots[0].matches(".errantry-chat")) return [roots, ["240px", "320px"]];
  const sheet = roots[0].closest<HTMLElement>(".e-sheet");
  return sheet ? [[sheet], ["0", sheet.style.width]] : [[], [""]];
}

/** As drawn, and then with longer strings and each long name, at each width. */
export const overflowFaults = (page: Page, selector: string): Promise<string[]> =>
  page.evaluate(`(() => {
    const roots = [...document.querySelectorAll(${JSON.stringify(selector)})];
    const [sized, widths] = (${sizings})(roots);
    const was = sized[0]?.style.width;
    const faults = [];
    for (const name of ${JSON.stringify(["", ...NAMES])}) {
      const undo = name && (${stretch})(roots, name);
      for (const width of widths) {
        for (const { style } of sized) style.width = width;
        const found = (${spills})(roots, Boolean(name));
        faults.push(...found.map((fault) => (name ? "stretched, " : "as drawn, ") + fault + " " + width));
      }
      if (undo) undo();
    }
    for (const { style } of sized) style.width = was;
    return [...new Set(faults)];
  })()`);

/** Axe cannot judge text over a gradient or under a button's cover, so each ink is held against each ground here. */
export const paletteFaults = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const probe = document.body.appendChild(document.createElement("div"));
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const luminance = (...tokens) => {
      for (const token of tokens) {
        probe.style.color = `var(--e-${token})`;
        canvas.fillStyle = getComputedStyle(probe).color;
        canvas.fillRect(0, 0, 1, 1);
      }
      const channels = [...canvas.getImageData(0, 0, 1, 1).data];
      return new axe.commons.color.Color(...channels.slice(0, 3)).getRelativeLuminance();
    };
    const grounds = [["paper"], ["raised"], ["paper", "tint"]];
    const pairs = ["ink", "muted", "accent", "danger", "alarm"].flatMap((ink) => grounds.map((each) => [ink, each]));
    const faults = [];
    for (const game of ["errant", "assets", "falchion", "alarm"]) {
      for (const theme of ["light", "dark"]) {
        probe.className = `errantry game-${game}`;
        probe.style.colorScheme = theme;
        for (const [ink, ground] of [...pairs, ["on-accent", ["accent"]]]) {
          const [low, high] = [luminance(ink), luminance(...ground)].sort((one, other) => one - other);
          if ((high + 0.05) / (low + 0.05) < 4.5) faults.push(`${game}, ${theme}: ${ink} on ${ground}`);
        }
      }
    }
    probe.remove();
    return faults;
  });

/** Saves `<path>-dark.png` and `<path>-light.png`, of the first match's window or else of itself. */
export async function takePictures(page: Page, selector: string, path: string): Promise<void> {
  const clip = await page.$eval(selector, (root) => {
    const subject = root.closest(".application:has(> .window-header)") ?? root;
    subject.scrollIntoView({ block: "nearest" });
    return subject.getBoundingClientRect().toJSON();
  });
  for (const [theme, other] of [
    ["dark", "light"],
    ["light", "dark"],
  ]) {
    await page.evaluate(`document.body.classList.replace("theme-${other}", "theme-${theme}")`);
    await page.screenshot({ path: `${path}-${theme}.png`, clip, style: "#notifications { display: none }" });
  }
}
