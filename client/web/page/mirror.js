/**
 * As ui::AccessNode. A box is in device pixels.
 * @typedef {object} Part
 * @property {number | string} key
 * @property {string} role
 * @property {string} name
 * @property {Part[]} children
 * @property {string} [value]
 * @property {[number, number, number, number]} [box]
 * @property {boolean} [focusable]
 * @property {boolean} [disabled]
 * @property {boolean} [checked]
 * @property {number} [percent]
 * @property {Record<string, number>} [place] ARIA's counts and indices.
 */

/**
 * As screens::SpokenGrid.
 * @typedef {object} Grid
 * @property {string} name
 * @property {[number, number]} size
 * @property {[number, number, number, number]} part
 * @property {string[]} tiles
 * @property {[number, number]} [cursor]
 */

/**
 * What client/app/mirror.cpp writes.
 * @typedef {{language: string, nodes: Part[], focus: number, editing: boolean, said: string[], grid?: Grid}} Reflection
 */

const NAMED_BY_CONTENT = ['text', 'heading', 'button', 'switch', 'gridcell'];
const SAID_LINES_KEPT = 20;

/**
 * @param {Grid} grid
 * @returns {Part}
 */
function gridPart({ name, size, part: [left, top, width, height], tiles }) {
  const children = Array.from({ length: height }, (_, y) => ({
    key: `row ${top + y}`,
    role: 'row',
    name: '',
    place: { rowindex: top + y + 1 },
    children: tiles.slice(y * width, (y + 1) * width).map((tile, x) => ({
      key: `${left + x},${top + y}`,
      role: 'gridcell',
      name: tile,
      focusable: true,
      place: { colindex: left + x + 1 },
      children: [],
    })),
  }));
  const place = { colcount: size[0], rowcount: size[1] };
  return { key: 'grid', role: 'grid', name, focusable: true, place, children };
}

/** @param {Part} part */
function attributesOf({ role, name, focusable, disabled, checked, percent, place }) {
  return {
    role: role === 'text' ? focusable ? 'note' : undefined : role,
    tabindex: focusable ? -1 : undefined,
    'aria-label': NAMED_BY_CONTENT.includes(role) ? undefined : name || undefined,
    'aria-disabled': disabled || undefined,
    [role === 'switch' ? 'aria-checked' : 'aria-pressed']: checked,
    'aria-valuenow': percent,
    'aria-level': role === 'heading' ? 2 : undefined,
    'aria-modal': role === 'dialog' || undefined,
    ...Object.fromEntries(Object.entries(place || {}).map(([which, number]) => [`aria-${which}`, number])),
  };
}

/** Keeps unseen elements in step with the game's own, so that a screen reader can read and work them. */
export class Mirror {
  /**
   * @param {import('./input.js').InputQueue} input
   * @param {HTMLInputElement} field What takes a focused text field's place.
   */
  constructor(input, field) {
    this.view = input.view;
    this.field = field;
    this.root = Object.assign(document.createElement('div'), { id: 'mirror', tabIndex: -1 });
    this.log = Object.assign(document.createElement('div'), { id: 'said' });
    this.log.setAttribute('role', 'log');
    this.log.setAttribute('aria-live', 'polite');
    document.body.prepend(this.root, this.log);
    /** @type {Map<Part['key'], HTMLElement>} */
    this.elements = new Map();
    /** @type {HTMLElement | null} */
    this.focused = null;
    this.showing = false;
    /** @param {Event} event */
    const report = (event) => {
      const key = event.target instanceof HTMLElement ? Number(event.target.dataset.key) : 0;
      if (this.showing || !(key > 0)) return;
      input.add(event, { element: key });
      input.loop.now();
    };
    this.root.addEventListener('click', report);
    this.root.addEventListener('focusin', report);
  }

  /** @param {string} json */
  show(json) {
    const { language, nodes, focus, editing, said, grid } = /** @type {Reflection} */ (JSON.parse(json));
    this.showing = true;
    document.documentElement.lang = language;
    const before = this.elements;
    this.elements = new Map();
    this.fill(this.root, grid ? [gridPart(grid), ...nodes] : nodes, before);
    const wanted = this.elements.get(focus || (grid && grid.cursor ? grid.cursor.join() : 'grid')) || this.root;
    // A reader may have taken the focus elsewhere, and keeps it until the game moves its own.
    if (editing) this.field.setAttribute('aria-label', wanted.getAttribute('aria-label') || '');
    else if (wanted !== this.focused || document.activeElement === document.body) wanted.focus({ preventScroll: true });
    this.focused = editing ? null : wanted;
    this.showing = false;

    for (const textContent of said) this.log.append(Object.assign(document.createElement('p'), { textContent }));
    while (this.log.children.length > SAID_LINES_KEPT) this.log.children[0].remove();
  }

  /**
   * An element that stays is not moved, which would take its focus away.
   * @param {HTMLElement} parent
   * @param {Part[]} parts
   * @param {Map<Part['key'], HTMLElement>} before
   */
  fill(parent, parts, before) {
    const wanted = parts.map((part) => this.reflect(part, before));
    for (const child of Array.from(parent.childNodes)) {
      if (!wanted.some((element) => element === child)) child.remove();
    }
    wanted.forEach((element, index) => {
      if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] || null);
    });
  }

  /**
   * @param {Part} part
   * @param {Map<Part['key'], HTMLElement>} before
   */
  reflect(part, before) {
    const element = before.get(part.key) || document.createElement('div');
    this.elements.set(part.key, element);
    for (const [name, value] of Object.entries({ ...attributesOf(part), 'data-key': part.key })) {
      if (value === undefined) element.removeAttribute(name);
      else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
    }
    // A magnifier follows the focus there.
    const [left, top, width, height] = (part.box || []).map((px) => `${px / this.view.scale()}px`);
    if (part.box) Object.assign(element.style, { position: 'fixed', left, top, width, height });
    const text = NAMED_BY_CONTENT.includes(part.role) ? part.name : part.value || '';
    if (part.children.length > 0) this.fill(element, part.children, before);
    else if (element.textContent !== text) element.textContent = text;
    return element;
  }
}
