type Child = Node | string;

/** Strings become text, and never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function shape(tag: string, attributes: Record<string, string | number>, ...children: Child[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}

const icons = {
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  restart: "M5 12a7 7 0 1 0 2.4-5.3M6 3.5v4h4",
  dice: "M5 5h14v14H5zM9 9v.1M15 9v.1M12 12v.1M9 15v.1M15 15v.1",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  code: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
};

export function icon(name: keyof typeof icons): SVGElement {
  return shape("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: icons[name] }));
}

export function button(id: string, onclick: () => void, ...children: Child[]): HTMLButtonElement {
  return element("button", { id, type: "button", onclick }, ...children);
}

export function iconButton(name: keyof typeof icons, label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", className: "quiet", title: label, ariaLabel: label, onclick }, icon(name));
}

/** Leaves a text alone that has not changed, so that it can be selected and is not read out again. */
export function showText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) {
    node.textContent = text;
  }
}
