// On v14 an application can be detached into a browser window of its own.
import { isV14 } from "./version.ts";

type Application = foundry.applications.api.ApplicationV2.Any;

interface V14Application extends Application {
  readonly parent: Application | null;
  renderChild(child: Application): Promise<unknown>;
}

/** The outermost application of the detached window that the user is working in, if they are in one. */
function detachedInUse(): V14Application | undefined {
  const applications = isV14() ? ([...foundry.applications.instances.values()] as V14Application[]) : [];
  return applications.find(
    (app) =>
      app.rendered &&
      app.hasFrame &&
      app.element.ownerDocument !== document &&
      app.element.ownerDocument.hasFocus() &&
      !app.parent,
  );
}

export const focusedPage = (): Document => detachedInUse()?.element.ownerDocument ?? document;

/** Shows an application in the browser window that the user is working in. One that is already open stays put. */
export function openWindow(app: Application): Promise<unknown> {
  const parent = app.rendered ? undefined : detachedInUse();
  return parent ? parent.renderChild(app) : app.render({ force: true });
}
