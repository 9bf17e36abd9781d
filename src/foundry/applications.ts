/** Foundry's types allow a document an old-style sheet, or none. */
export async function openSheet(document: object | null | undefined): Promise<void> {
  const { sheet } = (document ?? {}) as { sheet?: foundry.applications.api.ApplicationV2 | null };
  await sheet?.render({ force: true });
}
