/** What `templates/parts/control.hbs` draws. Dialogs, cards and panels all describe their inputs this way. */
export interface Control {
  readonly kind: "button" | "scale" | "select" | "text" | "toggle" | "rows";
  readonly name: string;
  readonly label: string;
  readonly value?: string;
  readonly checked?: boolean;
  readonly options?: readonly Option[];
  readonly rows?: readonly Row[];
  readonly hint?: string;
  readonly placeholder?: string;
  readonly wide?: boolean;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly invalid?: boolean;
}

export interface Option {
  readonly value: string;
  readonly label: string;
  /** Shown after the label, such as a score. It is no part of the name that a macro uses. */
  readonly aside?: string | number;
}

export interface Row {
  readonly label: string;
  readonly value: string;
  readonly invalid: boolean;
}

/** A drawing of dice or odds: the name of a partial, and whatever that partial reads. */
export interface Picture {
  readonly partial: string;
  /** What a screen reader says in its place. */
  readonly description: string;
}

export const optionsFrom = <Id extends string | number>(ids: readonly Id[], label: (id: Id) => string): Option[] =>
  ids.map((id) => ({ value: String(id), label: label(id) }));

type ControlElement = HTMLInputElement | HTMLButtonElement | HTMLSelectElement;

export interface ControlEvent {
  readonly name: string;
  readonly value: string;
  readonly element: ControlElement;
  readonly event: Event;
}

/** Reports each use of a control under the root. Text is reported on each keystroke (`input`) or when done. */
export function listenToControls(root: HTMLElement, on: "input" | "change", use: (used: ControlEvent) => void): void {
  const report = (event: Event): void => {
    const element = (event.target as Element).closest<ControlElement>("[data-control]");
    if (!element || (event.type === "click") !== (element.tagName === "BUTTON")) return;
    const value = element.type === "checkbox" ? String(element.checked) : element.value;
    use({ name: element.dataset.control ?? "", value, element, event });
  };
  root.addEventListener("click", report);
  root.addEventListener(on, report);
}
