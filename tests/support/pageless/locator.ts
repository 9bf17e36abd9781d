// Playwright's locators, as far as they need no layout. None waits, since the table settles after each action.
import { fits, hasRole, isShown, labelsOf, nameOf, shownText, type Text } from "./reading.ts";
import type { Seat } from "./seat.ts";

const isDisabled = (element: Element): boolean =>
  Boolean(element.closest("button, input, select, textarea")?.closest("[disabled]"));

/** Somewhere to look: a client's whole document, or what a locator finds. */
export abstract class Scope {
  abstract page(): Seat;
  abstract elements(): Element[];

  #within(name: string, selector: string, test = (_element: Element) => true): Locator {
    const find = () => new Set(this.elements().flatMap((parent) => [...parent.querySelectorAll(selector)]));
    return new Locator(this.page(), `${this} ${name}`.trim(), () => [...find()].filter(test));
  }

  toString(): string {
    return "";
  }

  locator(selector: string, filter?: { hasText: Text }): Locator {
    const found = this.#within(selector, selector);
    return filter ? found.filter(filter) : found;
  }

  getByRole(role: string, { name, exact }: { name?: Text; exact?: boolean } = {}): Locator {
    const test = (each) => hasRole(each, role) && (name === undefined || fits(nameOf(each), name, exact));
    return this.#within(`${role} “${name ?? ""}”`, "*", test);
  }

  getByLabel(text: Text, { exact = false } = {}): Locator {
    return this.#within(`label “${text}”`, "*", (each) => labelsOf(each).some((label) => fits(label, text, exact)));
  }

  getByText(text: Text, { exact = false } = {}): Locator {
    const has = ({ textContent }) => fits(textContent, text, exact);
    return this.#within(`text “${text}”`, "*", (each) => has(each) && ![...each.children].some(has));
  }
}

export class Locator extends Scope {
  readonly #seat: Seat;
  readonly #name: string;
  readonly #find: () => Element[];

  constructor(seat: Seat, name: string, find: () => Element[]) {
    super();
    this.#seat = seat;
    this.#name = name;
    this.#find = find;
  }

  override page = () => this.#seat;
  override elements = () => this.#find();
  override toString = () => this.#name;

  #narrow(name: string, pick: (found: Element[]) => Element[]): Locator {
    return new Locator(this.#seat, `${this} (${name})`, () => pick(this.#find()));
  }

  filter = ({ hasText }: { hasText: Text }) =>
    this.#narrow(`with “${hasText}”`, (found) => found.filter(({ textContent }) => fits(textContent, hasText)));
  /** Playwright has no such call. */
  where = (test: (element: Element) => boolean) => this.#narrow("that fits", (found) => found.filter(test));
  nth = (index: number) => this.#narrow(`at ${index}`, (found) => found.slice(index, index + 1 || undefined));
  first = () => this.nth(0);
  last = () => this.nth(-1);
  all = async () => this.#find().map((_element, index) => this.nth(index));

  #one(): Element {
    const found = this.#find();
    if (found.length !== 1) throw new Error(`Found ${found.length} of ${this}, and not 1.`);
    return found[0];
  }

  count = async () => this.#find().length;
  innerText = async () => shownText(this.#one());
  allInnerTexts = async () => this.#find().map(shownText);
  textContent = async () => this.#one().textContent;
  allTextContents = async () => this.#find().map(({ textContent }) => textContent);
  /** Reads the elements themselves. */
  evaluateAll = async <T>(read: (elements: Element[]) => T) => read(this.#find());
  innerHTML = async () => this.#one().innerHTML;
  getAttribute = async (name: string) => this.#one().getAttribute(name);
  inputValue = async () => this.#one().value;
  isChecked = async () => this.#one().checked;
  isDisabled = async () => isDisabled(this.#one());
  isVisible = async () => this.#find().length > 0 && isShown(this.#one());

  async waitFor({ state = "visible" } = {}): Promise<void> {
    const reached = { visible: await this.isVisible(), attached: this.#find().length > 0 };
    Object.assign(reached, { hidden: !reached.visible, detached: !reached.attached });
    if (!reached[state]) throw new Error(`${this} is not ${state}.`);
  }

  /** A user can work only what is shown and enabled. */
  #use(action: (element: Element) => unknown): Promise<void> {
    return this.#seat.act(async () => {
      const element = this.#one();
      if (!isShown(element) || isDisabled(element)) throw new Error(`${this} is hidden or disabled.`);
      await action(element);
    });
  }

  click = (options?: object) => this.#use((element) => this.#seat.hands.click(element, options));
  fill = (text: string) => this.#use((element) => this.#seat.hands.fill(element, text));
  selectOption = (choice) => this.#use((element) => this.#seat.hands.select(element, choice));
  setChecked = (on: boolean) => this.#use((element) => element.checked !== on && this.#seat.hands.click(element));
  check = () => this.setChecked(true);
  uncheck = () => this.setChecked(false);
  blur = () => this.#seat.act(() => this.#seat.hands.focus(null));
  dispatchEvent = (type: string) => this.#seat.act(() => void this.#seat.hands.send(this.#one(), type));

  press = (key: string) =>
    this.#use((element) => {
      this.#seat.hands.focus(element);
      this.#seat.hands.press(key);
    });

  /** The second click comes `delay` later, on the control as it is then drawn. */
  dblclick = ({ delay = 0 } = {}) =>
    this.#use(async (element) => {
      this.#seat.hands.click(element);
      await this.#seat.wait(delay);
      const [again] = element.isConnected ? [element] : this.#find();
      if (again && !isDisabled(again)) this.#seat.hands.click(again, { detail: 2 });
    });
}
