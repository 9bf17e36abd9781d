/** `@UUID[…]{label}` in any enriched text. */
import type { Data } from "../../protocol.ts";
import type { Enricher } from "../core/config.ts";
import { Document, fromUuid } from "../documents/index.ts";
import { closest, h, icon } from "./dom.ts";

/** `.id` names a sibling of the document that the text belongs to. */
function absolute(target: string, { relativeTo }: Data): string {
  return /^\.\w+$/.test(target) && relativeTo instanceof Document ? relativeTo.uuid.replace(/\.\w+$/, target) : target;
}

export const CONTENT_LINKS: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g,
  async enricher([, target = "", label], options) {
    const linked = await fromUuid(absolute(target, options));
    if (!linked) return h("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? target);
    const data = { "data-link": true, "data-uuid": linked.uuid, "data-type": linked.documentName };
    return h(
      "a",
      { class: "content-link", draggable: "true", ...data },
      icon("fa-solid fa-link"),
      label ?? linked.name,
    );
  },
};

export function activateContentLinks(): void {
  addEventListener("click", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) void fromUuid(link.dataset.uuid).then((linked) => linked?._onClickDocumentLink(event));
  });
  addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}
