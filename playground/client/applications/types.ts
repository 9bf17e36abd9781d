import type { Data } from "../../protocol.ts";
import type { FormDataExtended } from "./form-data.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string | false;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

/** A handler's `this` is the application, although systems declare handlers static. */
export type ActionHandler = (this: never, event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (this: never, event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Data) => unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface GivenOptions extends Data {
  window?: Partial<WindowOptions>;
  actions?: ApplicationOptions["actions"];
  form?: Partial<FormOptions>;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string | false };
  tab?: string | Record<string, string>;
}

export interface TabsConfig {
  tabs: { id: string; icon?: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}
