// Writing a move with tiles, with keys on the screen, or with a real keyboard.

import { onButton, setValue } from './controls.js';
import { all, screen, sheet } from './display.js';
import { send } from './session.js';

function mainField() {
  return /** @type {HTMLInputElement | null} */ (screen()?.querySelector('input[data-main]') ?? null);
}

/** @param {(text: string) => string} change */
function edit(change) {
  const field = mainField();
  if (field) setValue(field, change(field.value));
}

/** @param {string} text As the letters on tiles are written. */
function fold(text) {
  return text.toUpperCase().replaceAll('Ё', 'Е');
}

/** Marks the tiles that the word in the field has used up. */
function markTiles() {
  const letters = [...fold(mainField()?.value ?? '')];
  const tiles = all(document, '[data-tile]');
  const isUsed = (/** @type {HTMLElement} */ tile) => tile.getAttribute('aria-pressed') === 'true';
  // Of two tiles with one letter, the one that was tapped stays marked.
  for (const tile of [...tiles.filter(isUsed), ...tiles.filter((it) => !isUsed(it))]) {
    const at = letters.indexOf(fold(tile.dataset.tile ?? ''));
    if (at >= 0) letters.splice(at, 1);
    tile.setAttribute('aria-pressed', String(at >= 0));
  }
}

/** Copies the field's text into the boxes that stand for its letters. */
function fillBoxes() {
  const letters = [...(mainField()?.value ?? '')];
  all(document, '[data-boxes] b').forEach((box, place) => {
    box.dataset.typed = letters[place] ?? '';
  });
}

onButton('tile', (letter, tile) => {
  const wasUsed = tile.getAttribute('aria-pressed') === 'true';
  tile.setAttribute('aria-pressed', String(!wasUsed));
  edit((text) => {
    const at = fold(text).lastIndexOf(fold(letter));
    return wasUsed ? text.slice(0, at) + text.slice(at + 1) : text + letter;
  });
});
onButton('type', (letter) => edit((text) => text + letter));
onButton('erase', () => edit((text) => [...text].slice(0, -1).join('')));
onButton('letter', send);

for (const event of ['input', 'drawn']) {
  document.addEventListener(event, () => {
    markTiles();
    fillBoxes();
  });
}

// A click on a key or a tile leaves the focus alone, so that Enter still sends the word.
document.addEventListener('mousedown', (event) => {
  if (event.target instanceof Element && event.target.closest('.keys, button.tile, [data-erase]')) {
    event.preventDefault();
  }
});

// What is typed outside any field goes to the game.
document.addEventListener('keydown', (event) => {
  const { key, target } = event;
  const board = screen();
  if (!board || !(target instanceof Element) || sheet.open) return;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches('input, textarea, select')) return;

  const isLetter = /^\p{L}$/u.test(key);
  if (key === '/') {
    document.getElementById('chat')?.focus();
  } else if (isLetter && board.querySelector('[data-letter-moves]')) {
    if (!event.repeat) void send(key);
  } else if (key === 'Enter' && target.matches('button, summary')) {
    // The browser presses the button that has the focus.
  } else if (mainField() && (isLetter || /^(\d|Backspace|Enter)$/.test(key))) {
    mainField()?.focus();
  } else if (!event.repeat) {
    all(board, '[data-shortcut]').find((button) => button.dataset.shortcut === key)?.click();
  }
});
