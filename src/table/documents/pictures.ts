import { isStockPortrait, pictureAfter, pictureFor, type Subject } from "../../rules/pictures/index.ts";

type Pictured = "Actor" | "Item";

function textAt(data: object, path: string): string | undefined {
  const value: unknown = foundry.utils.getProperty(data, path);
  return typeof value === "string" ? value : undefined;
}

/** Reads a document's data, which Foundry may not have cleaned yet, with any changes laid over it. */
function subjectOf(documentName: Pictured, data: object, changes: object = {}): Subject {
  const read = (path: string): string => textAt(changes, path) ?? textAt(data, path) ?? "";
  return {
    documentName,
    type: read("type"),
    name: read("name"),
    archetype: read("system.archetype"),
    ancestry: read("system.ancestry"),
  };
}

/** Undefined for a module's type, whose pictures are not the system's to choose. */
function coreIconOf({ documentName, type }: Subject): string | undefined {
  const model: object | undefined = (documentName === "Actor" ? CONFIG.Actor : CONFIG.Item).dataModels[type];
  return model && "icon" in model ? String(model.icon) : undefined;
}

/** The picture of a new actor or item of one of the system's types. */
export function defaultPicture(documentName: Pictured, data: object = {}): string | undefined {
  const subject = subjectOf(documentName, data);
  return coreIconOf(subject) && pictureFor(subject);
}

/** The picture that should go with an update, if the document still has its default one and another now fits better. */
export function refittedPicture(documentName: Pictured, source: object, changes: object): string | undefined {
  const [before, after] = [subjectOf(documentName, source), subjectOf(documentName, source, changes)];
  const [img, icon] = [textAt(source, "img"), coreIconOf(before)];
  if (!icon || JSON.stringify(before) === JSON.stringify(after)) return undefined;
  // A form sends its picture whether or not it has changed.
  const isChosenNow = (textAt(changes, "img") ?? img) !== img;
  if (isChosenNow || (img !== icon && img !== pictureFor(before))) return undefined;
  const fitting = pictureAfter(before, after);
  return fitting === img ? undefined : fitting;
}

/** Whether a character's picture is one that the system gave them, which a creator may replace. */
export function hasStockPortrait({ _source, type, img }: Actor.Implementation): boolean {
  const subject = subjectOf("Actor", _source);
  return !img || [coreIconOf(subject), pictureFor(subject)].includes(img) || isStockPortrait(type, img);
}
