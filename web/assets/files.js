// A teacher's files: lists go up and spreadsheets come down, both over the socket.

import { screen } from './display.js';
import { onPiece, send } from './session.js';

/** As Base64 after `/attach`, this many bytes fit in a line. */
const BYTES_PER_LINE = 750;
const LINES_AT_ONCE = 32;
/** Excel reads a CSV as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\ufeff';

let isUploading = false;

/**
 * Sends a list, and asks how it reads.
 * @param {Blob} list
 * @param {string} opening The line that starts a paste.
 */
async function upload(list, opening) {
  if (isUploading) return;
  isUploading = true;
  try {
    if (screen()?.dataset.screen !== 'paste' && (await send(opening)).outcome !== 'ok') return;
    if (await attach(list)) await send('/preview');
  } finally {
    isUploading = false;
  }
}

/** @param {Blob} list */
async function attach(list) {
  const bar = document.querySelector('progress');
  const batch = BYTES_PER_LINE * LINES_AT_ONCE;
  for (let start = 0; start < list.size; start += batch) {
    if (bar) Object.assign(bar, { hidden: false, value: start / list.size });
    const bytes = new Uint8Array(await list.slice(start, start + batch).arrayBuffer());
    const answers = [];
    for (let at = 0; at < bytes.length; at += BYTES_PER_LINE) {
      answers.push(send(`/attach ${btoa(String.fromCharCode(...bytes.subarray(at, at + BYTES_PER_LINE)))}`));
    }
    if ((await Promise.all(answers)).some(({ outcome }) => outcome !== 'ok')) return false;
  }
  return true;
}

function openingLine() {
  return document.querySelector('form[data-upload]')?.getAttribute('data-upload') ?? '/class words';
}

document.addEventListener('submit', ({ target }) => {
  const text = target instanceof Element && target.matches('[data-upload]') && target.querySelector('textarea');
  if (text) void upload(new Blob([text.value]), openingLine());
});

document.addEventListener('change', ({ target }) => {
  if (target instanceof HTMLInputElement && target.files?.[0]) {
    void upload(target.files[0], openingLine());
    target.value = '';
  }
});

// A file that is dropped where it can't be used must not take the page's place.
for (const name of /** @type {const} */ (['dragover', 'drop'])) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (name === 'drop' && file && screen()?.hasAttribute('data-drop')) void upload(file, openingLine());
  });
}

onPiece('download', ({ dataset, textContent }) => {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, textContent ?? ''], { type: 'text/csv' }));
  link.download = dataset.name ?? '';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
});
