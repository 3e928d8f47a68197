/**
 * Files in local storage. The key is `isosweep/FOLDER/NAME`. The value is the time of writing in milliseconds since
 * 1970, a colon, and then one character for each byte.
 */
class Folder {
  /**
   * @param {string} name
   * @param {number} maxBytes
   */
  constructor(name, maxBytes) {
    this.prefix = `isosweep/${name}/`;
    this.maxBytes = maxBytes;
  }

  names() {
    return Object.keys(localStorage).filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));
  }

  /** @param {string} name */
  entry(name) { return localStorage.getItem(this.prefix + name) || ''; }
  /** @param {string} name */
  contains(name) { return this.entry(name) !== ''; }
  /** @param {string} name */
  written(name) { return parseInt(this.entry(name), 10) || 0; }
  /** @param {string} name */
  remove(name) { localStorage.removeItem(this.prefix + name); }

  /** @param {string} name */
  read(name) {
    const entry = this.entry(name);
    const start = entry.indexOf(':') + 1;
    return entry ? new Uint8Array(entry.length - start).map((_, at) => entry.charCodeAt(start + at)) : null;
  }

  /**
   * False if there is no room.
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  write(name, bytes) {
    const others = this.names().filter((other) => other !== name);
    const used = others.reduce((sum, other) => sum + this.prefix.length + other.length + this.entry(other).length, 0);
    if (used + bytes.length > this.maxBytes) return false;
    return this.put(name, `${Date.now()}:${Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')}`);
  }

  /**
   * @param {string} name
   * @param {string} newName
   */
  rename(name, newName) {
    if (!this.put(newName, this.entry(name))) return false;
    if (name !== newName) this.remove(name);
    return true;
  }

  /**
   * @param {string} name
   * @param {string} entry
   */
  put(name, entry) {
    try {
      localStorage.setItem(this.prefix + name, entry);
      return true;
    } catch (error) {
      return false;
    }
  }
}

export const storage = {
  /**
   * Null where the browser forbids storage.
   * @param {string} name
   * @param {number} maxBytes
   */
  open(name, maxBytes) {
    try {
      return localStorage ? new Folder(name, maxBytes) : null;
    } catch (error) {
      return null;
    }
  },
};
