import { strict } from "../core/strict.ts";
import { ApplicationV2, instances } from "./application.ts";
import { ChatLog } from "./chat-log.ts";
import { ChatPopout } from "./chat-popout.ts";
import { ContextMenu } from "./context-menu.ts";
import { ActiveEffectConfig } from "./core-sheets.ts";
import { DialogV2 } from "./dialog.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { FilePicker } from "./file-picker.ts";
import { FormDataExtended } from "./form-data.ts";
import { HandlebarsApplicationMixin } from "./handlebars-application.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./handlebars.ts";
import { notifications } from "./notifications.ts";
import { HTMLProseMirrorElement } from "./prose-mirror.ts";
import { DocumentSheetConfig } from "./sheet-config.ts";
import { ActorSheetV2, ItemSheetV2 } from "./sheets.ts";
import { TextEditor } from "./text-editor.ts";

export { Handlebars } from "./handlebars.ts";

export const applications = strict("foundry.applications", {
  instances,
  api: strict("foundry.applications.api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
  apps: strict("foundry.applications.apps", { DocumentSheetConfig, FilePicker }),
  elements: strict("foundry.applications.elements", { HTMLProseMirrorElement }),
  handlebars: strict("foundry.applications.handlebars", { getTemplate, loadTemplates, renderTemplate }),
  sheets: strict("foundry.applications.sheets", { ActiveEffectConfig, ActorSheetV2, ItemSheetV2 }),
  sidebar: strict("foundry.applications.sidebar", {
    apps: strict("foundry.applications.sidebar.apps", { ChatPopout }),
  }),
  ux: strict("foundry.applications.ux", { ContextMenu, FormDataExtended, TextEditor }),
});

/** The shell adds its panels when it mounts. */
export const ui = strict("ui", { notifications, chat: new ChatLog() });
