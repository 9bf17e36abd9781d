import { h, iconButton } from "./dom.ts";

/** `<prose-mirror>`, with a plain editable element in the editor's place. */
export class HTMLProseMirrorElement extends HTMLElement {
  static readonly formAssociated = true;

  readonly #internals = this.attachInternals();
  readonly #content = h("div", { class: "editor-content" });
  readonly #toggle = iconButton("Edit", "fa-solid fa-pen-to-square", { class: "icon toggle pg-icon-button" });
  readonly #save = iconButton("Save", "fa-solid fa-floppy-disk", { "data-action": "save" });
  #value: string | undefined;
  #enriched = "";
  #open = false;

  constructor() {
    super();
    this.#toggle.addEventListener("click", () => {
      this.open = true;
      this.#content.focus();
    });
    this.#save.addEventListener("click", this.#commit.bind(this));
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  /** While the editor is open this is what has been typed, saved or not. As in Foundry, even untouched HTML is rewritten. */
  get value(): string {
    if (this.open) return this.#content.innerHTML;
    return this.#value ?? this.getAttribute("value") ?? "";
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return this.#open;
  }

  set open(open: boolean) {
    if (open === this.open) return;
    if (open) this.#draw(true);
    else this.#commit();
  }

  connectedCallback(): void {
    if (this.#value !== undefined) return;
    this.#value = this.value;
    this.#enriched = this.innerHTML;
    this.classList.add("editor", "prosemirror");
    this.#draw(!this.hasAttribute("toggled") || this.hasAttribute("open"));
  }

  disconnectedCallback(): void {
    if (this.open) this.#commit();
  }

  formDisabledCallback(disabled: boolean): void {
    this.#toggle.disabled = this.#save.disabled = disabled;
    this.#content.contentEditable = String(this.open && !disabled);
  }

  #draw(open: boolean): void {
    const content = this.#content;
    content.innerHTML = open ? this.value || "<p><br></p>" : this.#enriched;
    this.#open = open;
    content.classList.toggle("ProseMirror", open);
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    this.toggleAttribute("open", open);
    this.formDisabledCallback(this.matches(":disabled"));
    const menu = h("menu", { class: "editor-menu" }, this.#save);
    if (open) this.replaceChildren(menu, h("div", { class: "editor-container" }, content));
    else this.replaceChildren(content, this.#toggle);
  }

  #commit(): void {
    this.dispatchEvent(new Event("save", { bubbles: true }));
    const changed = this.value !== this.#value;
    this.#value = this.value;
    this.#draw(!this.hasAttribute("toggled"));
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

customElements.define("prose-mirror", HTMLProseMirrorElement);
