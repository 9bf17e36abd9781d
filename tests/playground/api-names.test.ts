// The playground may lack what Foundry has, but may not have what Foundry lacks: a system could come to rely on it.
import { join } from "node:path";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../../tools/lib/paths.ts";

const within = (namespace: string, names: string) =>
  Object.fromEntries(names.split(" ").map((name) => [name, `${namespace}.${name}`]));

/** Each class of the playground, and the one that it stands in for. */
const CLASSES: Record<string, string> = {
  ...within("foundry.abstract", "DataModel TypeDataModel"),
  ...within("foundry.applications.api", "ApplicationV2 DialogV2 DocumentSheetV2"),
  ...within("foundry.applications.apps", "FilePicker"),
  ...within("foundry.applications.elements", "HTMLEnrichedContentElement HTMLProseMirrorElement"),
  ...within("foundry.applications.settings", "SettingsConfig"),
  ...within("foundry.applications.sheets", "ActiveEffectConfig ActorSheetV2 ItemSheetV2 MacroConfig RollTableSheet"),
  ...within("foundry.applications.sheets", "AdventureImporterV2"),
  ...within("foundry.applications.sheets.journal", "JournalEntrySheet"),
  ...within("foundry.applications.hud", "TokenHUD"),
  ...within("foundry.applications.sidebar", "DocumentDirectory"),
  ...within("foundry.applications.sidebar.apps", "ChatPopout Compendium"),
  ...within("foundry.applications.sidebar.tabs", "ActorDirectory ChatLog CombatTracker CompendiumDirectory"),
  ...within("foundry.applications.sidebar.tabs", "ItemDirectory JournalDirectory MacroDirectory RollTableDirectory"),
  ...within("foundry.applications.ui", "Hotbar Players SceneControls"),
  ...within("foundry.applications.ux", "ContextMenu FormDataExtended TextEditor"),
  ...within("foundry.canvas.placeables", "Token"),
  ...within("foundry.data.fields", "ArrayField BooleanField DataField DocumentIdField DocumentUUIDField FilePathField"),
  ...within("foundry.data.fields", "EmbeddedCollectionField ForeignDocumentField HTMLField JSONField NumberField"),
  ...within("foundry.data.fields", "ObjectField SchemaField SetField StringField TypeDataField TypedObjectField"),
  ...within("foundry.data.validation", "DataModelValidationError DataModelValidationFailure"),
  ...within("foundry.dice", "Roll"),
  ...within("foundry.dice.terms", "Die FunctionTerm NumericTerm OperatorTerm ParentheticalTerm RollTerm"),
  ...within(
    "foundry.documents",
    "Actor ChatMessage Folder Item RollTable Scene Setting TableResult TokenDocument User",
  ),
  ...within("foundry.documents", "ActiveEffect Adventure Combat Combatant JournalEntry JournalEntryPage Macro"),
  ...within("foundry.documents.abstract", "WorldCollection"),
  ...within("foundry.documents.collections", "CombatEncounters CompendiumCollection Users"),
  ...within("foundry.helpers", "ClientSettings GameTime Localization"),
  ...within("foundry.helpers.interaction", "ClientKeybindings"),
  ...within("foundry.utils", "Collection Semaphore"),
  ApplicationLifecycle: "foundry.applications.api.ApplicationV2",
  HandlebarsApplication: "HandlebarsApplication",
  // The types give what all documents share only as part of each kind.
  BaseDocument: "foundry.documents.Item",
  Document: "foundry.documents.Item",
};

/** Each exported object of the playground, and the one that it stands in for. */
const OBJECTS: Record<string, string> = {
  CONFIG: "CONFIG",
  CONST: "CONST",
  DocumentSheetConfig: "foundry.applications.apps.DocumentSheetConfig",
  Hooks: "Hooks",
  canvas: "readyCanvas",
  game: "readyGame",
  notifications: "readyNotifications",
};

const V14_TYPES = "The v14 types (14.366) declare it";
const STUBBED = `${V14_TYPES}; the v13 types leave that class empty.`;

/** What the v13 types lack, and how we know that Foundry has it or that no system can reach it. */
const EXCEPTIONS: Record<string, string> = {
  "ChatMessage.applyMode": `${V14_TYPES}; the playground has it only in its v14 shape.`,
  "ChatMessage#applyMode": `${V14_TYPES}; the playground has it only in its v14 shape.`,
  "ChatLog#deleteMessage": STUBBED,
  "ChatLog#postOne": STUBBED,
  "ChatLog#processMessage": STUBBED,
  "ChatLog#scrollBottom": STUBBED,
  "ChatLog#updateMessage": STUBBED,
  "ChatPopout#message": STUBBED,
  "DocumentDirectory#collection": STUBBED,
  "DocumentDirectory#documentName": STUBBED,
  "HTMLProseMirrorElement#formDisabledCallback": "The browser calls it on any custom element that is a form control.",
  "HTMLProseMirrorElement#open": `${V14_TYPES}, in client/applications/elements/prosemirror-editor.`,
  ActiveEffectTypeDataModel: `${V14_TYPES}, in common/data/active-effect.`,
  "CONST.ACTIVE_EFFECT_SHOW_ICON": `${V14_TYPES}; the playground has it only in its v14 shape.`,
  CoreSheet: "The playground's own base for the sheets that Foundry provides; no global names it.",
  ForcedDeletion: `${V14_TYPES}, in common/data/operators.`,
  ForcedReplacement: `${V14_TYPES}, in common/data/operators.`,
  Panel: "The playground's own base for its sidebar; no global names it.",
  TokenList: "The playground's own list in place of a canvas; no global names it.",
  "game.dice3d": "The Dice So Nice module adds it, so systems test for it. It reads as undefined.",
};

const FOUNDRY_FILE = join(ROOT, "foundry-names.ts");
const FOUNDRY_TEXT = `
  declare const readyGame: foundry.Game;
  declare const readyCanvas: foundry.canvas.Canvas;
  declare const readyNotifications: foundry.applications.ui.Notifications;
  const HandlebarsApplication = foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.api.ApplicationV2);
  ${Object.entries({ ...CLASSES, ...OBJECTS })
    .map(([name, path]) => `export const _${name} = ${path};`)
    .join("\n")}
  export const _utils = foundry.utils;`;

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  strict: true,
  types: [],
};

const host: ts.CompilerHost = Object.assign(ts.createCompilerHost(OPTIONS), {
  // Most of the types' text is comments.
  jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  getCurrentDirectory: () => ROOT,
  readFile: (path) => (join(path) === FOUNDRY_FILE ? FOUNDRY_TEXT : ts.sys.readFile(path)),
});

/** Every name that the types give, as `Class.static`, `Class#member` or `object.member`. */
function foundryNames() {
  const program = ts.createProgram([FOUNDRY_FILE], { ...OPTIONS, types: ["fvtt-types"] }, host);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(FOUNDRY_FILE)!)!;
  return checker.getExportsOfModule(module).flatMap((symbol) => {
    const [name, type] = [symbol.name.slice(1), checker.getTypeOfSymbol(symbol)];
    const instance = type.getConstructSignatures()[0]?.getReturnType();
    return [
      ...(type.getProperties().length > 0 ? [name] : []),
      ...type.getProperties().map((member) => `${name}.${member.name}`),
      ...(instance?.getProperties() ?? []).map((member) => `${name}#${member.name}`),
    ];
  });
}

function classNames(node: ts.Node): string[] {
  if (!ts.isClassLike(node) || !node.name) return node.getChildren().flatMap(classNames);
  const owner = node.name.text;
  const members = node.members.flatMap((member) => {
    const joiner = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static ? "." : "#";
    return member.name && ts.isIdentifier(member.name) ? [`${owner}${joiner}${member.name.text}`] : [];
  });
  return owner in CLASSES ? [owner, ...members] : [owner];
}

function playgroundNames() {
  const files = ts.sys.readDirectory(join(ROOT, "playground", "client"), [".ts"]);
  const program = ts.createProgram(files, OPTIONS, host);
  const checker = program.getTypeChecker();
  return files.flatMap((path) => {
    const file = program.getSourceFile(path)!;
    const module = checker.getSymbolAtLocation(file);
    const exported = module ? checker.getExportsOfModule(module) : [];
    const members = exported
      .filter(({ name }) => name in OBJECTS)
      .flatMap((symbol) =>
        checker
          .getTypeOfSymbol(symbol)
          .getProperties()
          .map(({ name }) => `${symbol.name}.${name}`),
      );
    const utils = path.endsWith("core/utils.ts") ? exported.map(({ name }) => `utils.${name}`) : [];
    return [...classNames(file), ...members, ...utils];
  });
}

let ours: Set<string>;
let foundry: Set<string>;

beforeAll(() => {
  ours = new Set(playgroundNames());
  foundry = new Set(foundryNames());
});

test("every class and object in the tables is found on both sides", () => {
  const found = (names: Set<string>, owner: string) => [...names].some((name) => name.split(/[.#]/)[0] === owner);
  const owners = [...Object.keys({ ...CLASSES, ...OBJECTS }), "utils"];
  expect(owners.filter((owner) => !found(ours, owner) || !found(foundry, owner))).toEqual([]);
});

test("what the playground has and the types lack is exactly the exceptions", () => {
  expect([...ours].filter((name) => !foundry.has(name)).sort()).toEqual(Object.keys(EXCEPTIONS).sort());
});
