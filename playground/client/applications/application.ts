import type { Data } from "../../protocol.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/generation.ts";
import { Hooks } from "../core/hooks.ts";
import { Semaphore } from "../core/utils.ts";
import { ApplicationLifecycle } from "./application-lifecycle.ts";
import { BASE_OPTIONS, mergeOptions } from "./application-options.ts";
import { detaching, pageOf } from "./detached.ts";
import { closest } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { notifications } from "./notifications.ts";
import { describeTabs, showTab } from "./tabs.ts";
import type {
  ApplicationOptions,
  FormOptions,
  GivenOptions,
  HeaderControl,
  Position,
  RenderOptions,
  TabsConfig,
} from "./types.ts";
import { buildFrame, makeMovable, placeWindow, type WindowFrame } from "./window-frame.ts";

/** The applications on the page, by id. */
export const instances = new Map<string, ApplicationV2>();

let lastId = 0;
let topLayer = 100;

export class ApplicationV2 extends ApplicationLifecycle {
  static DEFAULT_OPTIONS: GivenOptions = mergeOptions({}, BASE_OPTIONS);
  static TABS: Record<string, TabsConfig> = {};

  readonly options: Readonly<ApplicationOptions>;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #class = this.constructor as typeof ApplicationV2;
  readonly #queue = new Semaphore(1);
  #element: HTMLElement | undefined;
  #frame: WindowFrame | undefined;
  #rendered = false;

  constructor(options: GivenOptions = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(this.#class.TABS)) this.tabGroups[group] = initial ?? null;
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  /** Typed as in Foundry, where it is also missing before the first render and after closing. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get window(): Partial<WindowFrame> {
    return this.#frame ?? {};
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#frame?.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get rendered(): boolean {
    return this.#rendered;
  }

  protected _initializeApplicationOptions(options: GivenOptions): ApplicationOptions {
    const classes = [...this.#class.inheritanceChain()].filter((link) => Object.hasOwn(link, "DEFAULT_OPTIONS"));
    const layers = [...classes.reverse().map((link) => link.DEFAULT_OPTIONS), options];
    const merged = layers.reduce(mergeOptions, { uniqueId: String(++lastId) }) as ApplicationOptions;
    if (merged.window.frame) merged.classes.unshift("application");
    return { ...merged, classes: [...new Set(merged.classes)] };
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    const given = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#queue.add(() => this.#render(given)).then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = !this.#rendered);
    if ((first && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    if (first) this.#element = await this._renderFrame(options);
    if (first) this._attachFrameListeners();
    this._replaceHTML(await this._renderHTML(context, options), this.#frame?.content ?? this.element, options);
    if (first) this._insertElement(this.element);
    instances.set(this.id, this);
    this._updateFrame(options);
    this.#rendered = true;
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      notifications.warn((error as Error).message);
      return false;
    }
  }

  #announce(event: "render" | "close", ...args: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of this.#class.inheritanceChain()) Hooks.callAll(`${event}${name}`, this, ...args);
  }

  protected _configureRenderOptions(options: RenderOptions): void {
    // As in Foundry, a later render changes the title only when it is given one.
    if (options.isFirstRender && this.hasFrame) {
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
    }
    const [firstGroup = ""] = Object.keys(this.#class.TABS);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [firstGroup]: options.tab } : options.tab);
  }

  protected _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, another] = Object.keys(this.#class.TABS);
    return Promise.resolve(group && !another ? { tabs: this._prepareTabs(group) } : {});
  }

  protected _getTabsConfig(group: string): TabsConfig | null {
    return this.#class.TABS[group] ?? null;
  }

  protected _prepareTabs(group: string): Record<string, Data> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string): void {
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
  }

  protected _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  protected _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = Object.assign(document.createElement(this.options.tag), { id: this.id });
    element.classList.add(...this.options.classes);
    if (this.hasFrame) {
      const controls = this._getHeaderControls().filter(({ visible = true }) =>
        typeof visible === "function" ? visible.call(this) : visible,
      );
      this.#frame = buildFrame(element, this.options.window, controls);
    }
    return Promise.resolve(element);
  }

  protected _updateFrame({ window = {} }: RenderOptions): void {
    if (!this.#frame) return;
    if (window.title !== undefined) this.#frame.title.textContent = window.title;
    if (window.icon) this.#frame.icon.className = `window-icon ${window.icon}`;
  }

  protected _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else pageOf(this).body.append(element);
  }

  protected _attachFrameListeners(): void {
    const { element, form } = this;
    element.addEventListener("click", this.#onClick.bind(this));
    element.addEventListener("auxclick", this.#onClick.bind(this));
    element.addEventListener("pointerdown", this.bringToFront.bind(this), { capture: true });
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", this._onChangeForm.bind(this, this.options.form));
    if (!this.#frame) return;
    makeMovable(element, this.#frame, (position) => this.setPosition(position));
    this.#frame.header.addEventListener("dblclick", (event) => {
      if (!closest(event, "button")) element.classList.toggle("minimized");
    });
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    if (action === "close") {
      if (event.button === 0) void this.close();
    } else if (action === "tab") {
      if (event.button === 0) this.changeTab(tab, group);
    } else if (entry) {
      const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
      if (buttons.includes(event.button)) handler.call(this as never, event, target);
    } else this._onClickAction(event, target);
  }

  protected _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this as never, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error as Error);
      return;
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}): Promise<void> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no rendered form with a handler to submit.`);
    await handler.call(this as never, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  setPosition(position: Position = {}): Position {
    this.position = { ...this.position, ...position };
    if (this.#element && this.options.window.positioned) this.position = placeWindow(this.#element, this.position);
    return this.position;
  }

  minimize(): Promise<void> {
    this.element.classList.add("minimized");
    return Promise.resolve();
  }

  bringToFront(): void {
    if (!this.hasFrame) return;
    this.position.zIndex = ++topLayer;
    this.element.style.zIndex = String(topLayer);
  }

  async close(options: Data = {}): Promise<this> {
    await this.#queue.add(async () => {
      if (!this.#rendered) return;
      await this._preClose(options);
      this.#rendered = false;
      this._tearDown(options);
      this._onClose(options);
      this.#announce("close");
    });
    return this;
  }

  protected _tearDown(_options: Data): void {
    this.element.remove();
    this.#element = this.#frame = undefined;
    instances.delete(this.id);
  }
}

if (generation >= 14) Object.defineProperties(ApplicationV2.prototype, Object.getOwnPropertyDescriptors(detaching));
