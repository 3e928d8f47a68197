const MOST_REMEMBERED = 2000;

/** Finds where the browser would break a paragraph, by laying it out in a column with no width. */
export class Lines {
  constructor() {
    this.column = Object.assign(document.createElement('div'), { id: 'column' });
    document.body.append(this.column);
    /** @type {Map<string, Uint8Array>} */
    this.known = new Map();
  }

  /**
   * For each byte of the text in UTF-8, whether a line may start there.
   * @param {string} text
   */
  mayStartLine(text) {
    if (this.known.size > MOST_REMEMBERED) this.known.clear();
    const marks = this.known.get(text) || this.layOut(text);
    this.known.set(text, marks);
    return marks;
  }

  /** @param {string} text */
  layOut(text) {
    const encoder = new TextEncoder();
    const marks = new Uint8Array(encoder.encode(text).length);
    const node = document.createTextNode(text);
    this.column.replaceChildren(node);
    const range = document.createRange();
    const origin = this.column.getBoundingClientRect().top;
    let [unit, byte, line] = [0, 0, 0];
    for (const character of text) {
      range.setStart(node, unit);
      range.setEnd(node, unit += character.length);
      // The first box may be an empty one, at the end of the line before.
      const box = Array.from(range.getClientRects()).pop();
      const top = box ? box.top - origin : 0;
      // Each line is 100 pixels high, which is far more than fonts differ by.
      if (top > line * 100 + 100) [marks[byte], line] = [1, Math.floor(top / 100)];
      byte += encoder.encode(character).length;
    }
    node.remove();
    return marks;
  }
}
