// The places where the server's HTML goes: the screen, the sheet over it, and the news.

import { patch } from './patch.js';

const LOG_LINES = 200;
const TOASTS = 3;
const TOAST_MS = 7_000;
/** Excel reads a CSV as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\ufeff';

/** @param {string} id An element that the document always has. */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

export const sheet = /** @type {HTMLDialogElement} */ (part('sheet'));

export function screen() {
  return /** @type {HTMLElement | null} */ (part('screen').firstElementChild);
}

/** @param {string} html */
export function parse(html) {
  const template = document.createElement('template');
  template.innerHTML = html;
  return /** @type {HTMLElement[]} */ ([...document.adoptNode(template.content).children]);
}

/** @param {HTMLElement} fresh */
export function showScreen(fresh) {
  const old = screen();
  const isSame = old?.dataset.screen === fresh.dataset.screen && old?.dataset.key === fresh.dataset.key;
  const hadFocus = document.activeElement === document.body || part('screen').contains(document.activeElement);
  if (old && isSame) {
    patch(old, fresh);
  } else {
    // The last move of a game comes just before its result.
    if (old?.dataset.screen === 'game' && old.dataset.key === fresh.dataset.key) {
      fresh.querySelector('#status')?.append(...all(old, '#status > *'));
    }
    part('screen').replaceChildren(fresh);
    document.body.dataset.screen = fresh.dataset.screen;
    sheet.close();
    scrollTo(0, 0);
  }
  if (!isSame || (hadFocus && !screen()?.contains(document.activeElement))) focusScreen();
  const heading = screen()?.querySelector('h1')?.textContent;
  document.title = `${fresh.hasAttribute('data-your-turn') ? '\u25b6 ' : ''}${heading} - Wordhall`;
  announceChange();
}

/** A field is not focused on a touch screen, where that would cover the board with a keyboard. */
export function focusScreen() {
  const field = matchMedia('(pointer: coarse)').matches ? null : screen()?.querySelector('[data-main]');
  const target = field ?? part('screen');
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {HTMLElement} fresh Takes the place of the element with its id. */
export function showPart(fresh) {
  const old = document.getElementById(fresh.id);
  if (old) patch(old, fresh);
  announceChange();
}

/** @param {Element} content */
export function showSheet(content) {
  part('sheet-content').replaceChildren(content);
  part('sheet-status').replaceChildren();
  if (!sheet.open) sheet.showModal();
  announceChange();
  const first = all(content, '[autofocus], input[type=text][required]:enabled')[0];
  (first ?? part('sheet-content')).focus({ preventScroll: true });
  sheet.scrollTop = 0;
}

/** Lets other modules bring what is new into step with what they know. */
function announceChange() {
  document.dispatchEvent(new Event('drawn'));
}

/** @param {HTMLElement} news */
export function showNews(news) {
  if (news.hasAttribute('data-log')) addLine(part('log'), news.cloneNode(true));
  if (news.hasAttribute('data-flash')) flash(news);
  else speakUp(news);
}

/**
 * Puts a sentence wherever the reader is looking.
 * @param {HTMLElement} news
 */
export function flash(news) {
  if (sheet.open && !news.hasAttribute('data-log')) {
    part('sheet-status').replaceChildren(news);
    news.scrollIntoView({ block: 'nearest' });
    return;
  }
  speakUp(news);
  const status = document.getElementById('status');
  if (status && !news.classList.contains('announcement')) {
    status.replaceChildren(news);
    return;
  }
  const toasts = part('toasts');
  toasts.append(news);
  if (toasts.childElementCount > TOASTS) toasts.firstElementChild?.remove();
  setTimeout(() => news.remove(), TOAST_MS);
}

/** @param {HTMLElement} news Is read out by a screen reader. */
function speakUp(news) {
  const line = document.createElement('p');
  line.textContent = news.textContent;
  part('announcer').append(line);
  setTimeout(() => line.remove(), TOAST_MS);
}

/**
 * @param {HTMLElement} list
 * @param {Node} line
 */
function addLine(list, line) {
  const isAtEnd = list.scrollTop + 2 * list.clientHeight >= list.scrollHeight;
  list.append(line);
  if (list.childElementCount > LOG_LINES) list.firstElementChild?.remove();
  if (isAtEnd) list.scrollTop = list.scrollHeight;
}

/**
 * @param {string} csv Its fields have commas between them.
 * @param {string} separator
 */
function separatedBy(csv, separator) {
  return csv.replace(/"[^"]*"|[^",\r\n]+|,/g, (text) => {
    if (text === ',') return separator;
    return text.startsWith('"') || !text.includes(separator) ? text : `"${text}"`;
  });
}

/** @param {HTMLElement} file */
export function download({ dataset, textContent }) {
  const csv = dataset.separator ? separatedBy(textContent ?? '', dataset.separator) : (textContent ?? '');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, csv], { type: 'text/csv' }));
  link.download = dataset.name ?? '';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function clearNews() {
  for (const id of ['log', 'toasts', 'announcer']) document.getElementById(id)?.replaceChildren();
}

/** @param {boolean} isOffline */
export function showOffline(isOffline) {
  part('offline').hidden = !isOffline;
  if (isOffline) sheet.close();
  document.body.classList.toggle('offline', isOffline);
}

/** Counts down each element with `data-seconds` from the moment that it was drawn. */
export function runClocks() {
  /** @type {WeakMap<HTMLElement, number>} */
  const deadlines = new WeakMap();
  const tick = () => {
    for (const clock of all(document, '[data-seconds]')) {
      if (clock.dataset.seconds) deadlines.set(clock, Date.now() + 1000 * Number(clock.dataset.seconds));
      clock.dataset.seconds = '';
      const left = Math.max(0, Math.ceil(((deadlines.get(clock) ?? 0) - Date.now()) / 1000));
      clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
      clock.classList.toggle('urgent', left <= 15);
    }
  };
  document.addEventListener('drawn', tick);
  setInterval(tick, 500);
}
