const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

async function move(
  actor: Actor.Implementation,
  id: string,
  listed: ReadonlySet<unknown>,
  step: number,
): Promise<void> {
  const items = actor.items.filter((item) => listed.has(item.id)).sort((one, other) => one.sort - other.sort);
  const place = items.findIndex((item) => item.id === id);
  const [item, target] = [items[place], items[place + step]];
  if (!item || !target) return;
  const siblings = items.toSpliced(place, 1);
  const moves = foundry.utils.performIntegerSort(item, { target, siblings, sortBefore: step < 0 });
  await actor.updateEmbeddedDocuments(
    "Item",
    moves.map(({ target, update }) => ({ _id: target.id, ...update })),
  );
}

/** The up and down arrows on a row's grip move it within its list. Core sorts by dragging. */
export function sortByKeys(form: HTMLElement, actor: Actor.Implementation): void {
  const queue = new foundry.utils.Semaphore(1);
  form.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    const row = (event.target as Element).closest(".e-grip")?.closest("li");
    if (!step || !row?.parentElement) return;
    // Core would also move the selected token.
    event.stopPropagation();
    event.preventDefault();
    const listed = new Set(Array.from(row.parentElement.children, (sibling) => sibling.getAttribute("data-item-id")));
    void queue.add(() => move(actor, row.dataset.itemId ?? "", listed, step));
  });
}
