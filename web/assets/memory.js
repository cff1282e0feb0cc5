// What the page remembers. School computers are shared, so a resume code lasts
// only as long as its tab, unless its owner asks for more.

/** @typedef {'code' | 'language' | 'return' | 'projector' | 'remember'} Key */

/**
 * One kind of the browser's storage. A browser may forbid it, and the values
 * then last until the page is closed.
 */
class Store {
  /** @type {Map<Key, string | null>} */
  #unsaved = new Map();
  #storage;

  /** @param {() => Storage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @param {Key} key */
  get(key) {
    try {
      return this.#storage().getItem(key);
    } catch {
      return this.#unsaved.get(key) ?? null;
    }
  }

  /**
   * @param {Key} key
   * @param {string | null} value Null forgets it.
   */
  set(key, value) {
    try {
      if (value === null) this.#storage().removeItem(key);
      else this.#storage().setItem(key, value);
    } catch {
      this.#unsaved.set(key, value);
    }
  }
}

export const tab = new Store(() => sessionStorage);
export const device = new Store(() => localStorage);

export function resumeCode() {
  return tab.get('code') ?? device.get('code');
}

export function isRemembered() {
  const code = resumeCode();
  return code === null ? tab.get('remember') !== null : code === device.get('code');
}

/** @param {boolean} wanted */
export function setRemembered(wanted) {
  const code = resumeCode();
  tab.set('code', code);
  tab.set('remember', wanted && code === null ? 'yes' : null);
  if (wanted || device.get('code') === code) device.set('code', wanted ? code : null);
}

/** @param {string} code */
export function keepCode(code) {
  if (isRemembered()) device.set('code', code);
  tab.set('code', code);
  tab.set('remember', null);
}

export function forgetPlayer() {
  if (isRemembered()) device.set('code', null);
  tab.set('code', null);
  tab.set('return', null);
}
