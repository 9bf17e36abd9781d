import { t } from "../../foundry/i18n.ts";

interface DirectoryButton {
  readonly name: string;
  readonly icon: string;
  /** The key of its text. */
  readonly label: string;
  readonly press: () => void;
}

/** It sits among core's own buttons, and so keeps core's look. */
export function addDirectoryButton(directory: HTMLElement, { name, icon, label, press }: DirectoryButton): void {
  const className = `errantry-${name}`;
  if (directory.querySelector(`.${className}`)) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  const picture = Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, ariaHidden: "true" });
  button.append(picture, ` ${t(label)}`);
  button.addEventListener("click", press);
  directory.querySelector(".header-actions")?.append(button);
}
