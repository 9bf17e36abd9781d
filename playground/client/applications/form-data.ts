import type { Data } from "../../protocol.ts";
import { unsupported } from "../core/strict.ts";

/** Selects, text areas and custom elements offer as much of an input as is read here. */
type Control = HTMLInputElement;

function cast(value: string, dtype = "String"): unknown {
  if (dtype === "String") return value;
  if (dtype === "Number") return value.trim() === "" ? null : Number(value);
  if (dtype === "Boolean") return value === "true";
  return dtype === "JSON" ? JSON.parse(value) : unsupported(`data-dtype="${dtype}"`);
}

function valueOf(control: Control): unknown {
  const { dtype } = control.dataset;
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map((option) => cast(option.value, dtype));
  }
  const type = control.localName === "input" ? control.type : "";
  if (type === "checkbox" && !control.hasAttribute("value")) return control.checked;
  if (type === "checkbox" && !control.checked) return null;
  return cast(control.value, dtype ?? (type === "number" || type === "range" ? "Number" : undefined));
}

/** Radios give the checked one's value. Any other controls that share a name give an array. */
function groupValue(group: Control[]): unknown {
  if (group.every((control) => control.matches("[type=radio]"))) {
    const checked = group.find((control) => control.checked);
    return checked ? valueOf(checked) : null;
  }
  const values = group.map(valueOf);
  return values.length > 1 ? values : values[0];
}

export class FormDataExtended extends FormData {
  /** Flat, with the controls' dotted names as keys. */
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const controls = [...form.elements].filter(
      (control) =>
        control.matches("[name]:not([name=''], button, fieldset, output)") &&
        (disabled || !control.matches(":disabled")) &&
        (readonly || !control.matches("[readonly]")),
    ) as Control[];
    for (const [name, group] of Map.groupBy(controls, (control) => control.name)) this.set(name, groupValue(group));
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.set(image.dataset.edit ?? "", image.getAttribute("src"));
    }
  }

  override set(name: string, value: unknown): void {
    this.object[name] = value;
    super.set(name, Array.isArray(value) ? JSON.stringify(value) : String(value));
  }
}
