// An Errant's Projects tab.
import { t } from "../../../foundry/i18n.ts";
import type { ActorSheet } from "../../../table/sheets/context.ts";
import { itemList, onItem, type ItemList } from "../../../table/sheets/item-list.ts";
import { ownerActions } from "../../../table/sheets/sheet.ts";
import { PROJECT_TYPE, ProjectModel } from "../models/project.ts";
import { startProject } from "../projects/start.ts";
import { attendTo, describeProject } from "../projects/work.ts";

const PROJECTS: ItemList<unknown, ProjectModel> = {
  type: PROJECT_TYPE,
  model: ProjectModel,
  words: "projects",
  note: (project) => `${t(`Project.Preset.${project.preset}`)} · ${describeProject(project)}`,
  buttons: ({ standing, isUnderWay }) => {
    const label = standing === "stalled" ? "Project.clearNamed" : "Project.workNamed";
    return isUnderWay ? [{ action: "attendTo", icon: "fa-solid fa-hammer", label }] : [];
  },
};

export const drawProjects = async (sheet: ActorSheet): Promise<object> => ({
  ...(await itemList(sheet, PROJECTS)),
  addAction: "startProject",
});

export const projectActions = ownerActions<ActorSheet>({
  startProject: ({ actor }) => startProject(actor),
  attendTo: onItem(ProjectModel, (project) => attendTo(project)),
});
