/** On a button or link outside a form, Foundry takes Tab to select the next token, and the focus would never move on. */
export function keepTabKey(): void {
  document.body.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && (event.target as Element).closest(".errantry")) event.stopPropagation();
  });
}
