export type Child = Node | string | false | null | undefined | readonly Child[];
type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Strings become text nodes. Nothing on the page is ever parsed as HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, '');
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

function nodesOf(child: Child): (Node | string)[] {
  if (!child) return [];
  return typeof child === 'string' || child instanceof Node ? [child] : child.flatMap(nodesOf);
}

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}`);
  return element;
}

export function targetOf({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Makes `old` look like `next` while keeping the nodes that they share, and with them the focus, a half-made click
 * and the picture on show. Children are matched by tag and by `data-key` or class.
 */
export function morph(old: Node, next: Node): void {
  if (old instanceof HTMLElement && next instanceof HTMLElement) copyAttributes(old, next);
  else if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;

  const spare = [...old.childNodes];
  const children = [...next.childNodes].map((child) => {
    const at = spare.findIndex((each) => keyOf(each) === keyOf(child));
    const [kept] = at < 0 ? [] : spare.splice(at, 1);
    if (kept) morph(kept, child);
    return kept ?? child;
  });
  for (const child of spare) child.remove();
  for (const [at, child] of children.entries()) {
    if (old.childNodes[at] !== child) old.insertBefore(child, old.childNodes[at] ?? null);
  }
}

function keyOf(node: Node): string {
  return node instanceof HTMLElement ? `${node.tagName} ${node.dataset.key ?? node.classList[0]}` : node.nodeName;
}

function copyAttributes(old: HTMLElement, next: HTMLElement): void {
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy forbids the attribute, but not the property.
    if (name === 'style') old.style.cssText = value;
    else old.setAttribute(name, value);
  }
}
