// A visit: who the reader is, and getting back to their place on each new connection.

import { Connection } from './connection.js';
import * as display from './display.js';
import * as memory from './memory.js';

/** @typedef {import('./connection.js').Answer} Answer */

export const isProjector = new URLSearchParams(location.search).has('projector');

/** @type {Record<string, (piece: HTMLElement) => void>} What to do with each `data-to`. */
const places = {};
const connection = new Connection({ received, closed });

/** True once the connection is back in the reader's place. Nothing is sent for them before. */
let isReady = false;
/** @type {HTMLElement | null} The last screen that came before the connection was ready. */
let heldScreen = null;
/** The key of the screen whose `data-follow` this connection has sent. */
let followed = '';
/** Kept since a line that brings a projector's screen was that projector's code. */
let lastLine = '';
let isRefreshing = false;
let isStale = false;

/**
 * @param {string} name
 * @param {(piece: HTMLElement) => void} handler
 */
export function onPiece(name, handler) {
  places[name] = handler;
}

export function start() {
  if (isProjector) memory.tab.set('code', null);
  connection.start();
}

/**
 * Sends a line for the reader, and shows why if it is refused.
 * @param {string} line
 * @returns {Promise<Answer>}
 */
export async function send(line) {
  if (!isReady) return { outcome: 'unsent' };
  display.part('unanswered').hidden = true;
  lastLine = line;
  const answer = await connection.send(line);
  if (answer.refusal) display.flash(answer.refusal);
  if (answer.outcome === 'lost' && line !== '/quit') display.part('unanswered').hidden = false;
  return answer;
}

/** Null leaves the choice to the server. */
function chosenLanguage() {
  return memory.device.get('language') ?? (navigator.language.startsWith('ru') ? 'ru' : null);
}

/** @param {string} code */
export function setLanguage(code) {
  memory.device.set('language', code);
  document.getElementById('status')?.replaceChildren();
  void send(`/lang ${code}`);
}

/** Asks for the screen again. Unlike an empty line, `/lang` is never taken for a move. */
async function refresh() {
  isStale = true;
  if (isRefreshing || !isReady) return;
  isRefreshing = true;
  while (isStale && display.screen()?.dataset.screen !== 'preview') {
    isStale = false;
    await connection.send(`/lang ${document.documentElement.lang}`);
  }
  isRefreshing = false;
}

/** @param {string} message */
function received(message) {
  for (const piece of display.parse(message)) places[piece.dataset.to ?? '']?.(piece);
}

function closed() {
  isReady = false;
  display.showOffline(true);
}

/** Takes a new connection to where the reader was. The screens on the way are not shown. */
async function enter() {
  isReady = false;
  followed = '';
  heldScreen = null;
  /** @type {HTMLElement[]} */
  const refusals = [];
  let isLost = false;
  const step = async (/** @type {string} */ line) => {
    /** @type {Answer} */
    const answer = isLost ? { outcome: 'unsent' } : await connection.send(line);
    isLost = answer.outcome === 'lost' || answer.outcome === 'unsent';
    if (answer.refusal) refusals.push(answer.refusal);
    return answer;
  };

  await step(`/lang ${chosenLanguage() ?? document.documentElement.lang}`);
  const code = isProjector ? memory.tab.get('projector') : memory.resumeCode();
  if (code) {
    const { outcome, refusal } = await step(code);
    if (refusal?.hasAttribute('data-wrong-code')) {
      forgetCode();
    } else if (outcome === 'error') {
      // The server can't look the code up just now.
      closed();
      setTimeout(start, 3_000);
      return;
    }
  }
  const classCode = new URLSearchParams(location.search).get('class')?.replace(/\D/g, '');
  const wayBack = memory.tab.get('return');
  if (classCode && !isProjector) {
    if ((await step(`/class join ${classCode}`)).refusal) forgetClassLink();
  } else if (wayBack && isInLobby()) {
    await step(wayBack);
  }
  if (isLost) return;

  isReady = true;
  display.showOffline(false);
  if (heldScreen) showScreen(heldScreen);
  refusals.forEach(display.flash);
}

function forgetCode() {
  if (isProjector) memory.tab.set('projector', null);
  else memory.forgetPlayer();
}

function isInLobby() {
  return ['lobby', 'class'].includes(heldScreen?.dataset.screen ?? '');
}

function forgetClassLink() {
  history.replaceState(null, '', isProjector ? '/?projector' : '/');
}

/** @param {HTMLElement} screen */
function showScreen(screen) {
  if (screen.dataset.screen === 'projector' && /^[\d -]+$/.test(lastLine)) {
    memory.tab.set('projector', lastLine);
    if (!isProjector) location.replace('/?projector');
  }
  const { follow, key = '', return: wayBack = null } = screen.dataset;
  memory.tab.set('return', wayBack);
  display.showScreen(screen);
  if (follow && followed !== key) {
    followed = key;
    void connection.send(follow);
  }
}

/** A screen with `data-poll` is asked for again after that many seconds. */
function poll() {
  const seconds = Number(display.screen()?.dataset.poll);
  if (seconds && !document.hidden) void refresh();
  setTimeout(poll, 1000 * (seconds || 4));
}
setTimeout(poll, 4_000);

onPiece('ok', () => {
  connection.answer({ outcome: 'ok' });
  document.dispatchEvent(new Event('answered'));
});
onPiece('error', (refusal) => connection.answer({ outcome: 'error', refusal }));
onPiece('screen', (screen) => {
  if (isReady || screen.dataset.screen === 'bye') showScreen(screen);
  else heldScreen = screen;
});
onPiece('greeting', () => void enter());
onPiece('sheet', (content) => {
  if (isReady) display.showSheet(content);
});
onPiece('send', ({ dataset }) => void connection.send(dataset.line ?? ''));
onPiece('refresh', () => void refresh());
onPiece('language', ({ lang }) => {
  document.documentElement.lang = lang;
});
onPiece('code', ({ dataset }) => memory.keepCode(dataset.code ?? ''));
onPiece('joined', forgetClassLink);
onPiece('bye', ({ dataset }) => {
  connection.stop();
  display.showOffline(false);
  if ('forget' in dataset) forgetCode();
});
onPiece('sign-out', () => {
  connection.stop();
  forgetCode();
  location.replace('/');
});
