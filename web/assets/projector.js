// Opening a projector from the teacher's page, and showing pupils how to join.

import { onButton } from './controls.js';
import { all, parse, sheet } from './display.js';
import { tab } from './memory.js';
import { onPiece, send } from './session.js';

onPiece('projector-code', ({ dataset }) => tab.set('projector', dataset.code ?? null));

// A new window starts with a copy of this tab's storage, so the code is in no URL.
// If the browser blocks the window, the sheet with the code stays open.
onButton('projector', async () => {
  if (!sheet.open && (await send('/class screen')).outcome !== 'ok') return;
  if (open('/?projector', '_blank')) sheet.close();
});

/** @type {WeakSet<HTMLElement>} */
const asked = new WeakSet();

/** Only the server knows an address that other machines can reach. */
async function showInvitations() {
  for (const place of all(document, '[data-invitation]').filter((it) => !asked.has(it))) {
    asked.add(place);
    try {
      const response = await fetch(`/invitation?class=${place.dataset.invitation}`);
      if (response.ok) place.replaceChildren(...parse(await response.text()));
    } catch {
      // The next drawing of the screen tries again.
      asked.delete(place);
    }
  }
}

document.addEventListener('drawn', () => void showInvitations());
