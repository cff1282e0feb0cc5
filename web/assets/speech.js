// Says a word aloud, where the device has a voice for its language.

import { onButton } from './controls.js';
import { all } from './display.js';

/** @param {string} language A voice that needs another host is not used. */
function voiceFor(language) {
  const voices = 'speechSynthesis' in window ? speechSynthesis.getVoices() : [];
  return voices.find((voice) => voice.localService && voice.lang.startsWith(language));
}

function showButtons() {
  for (const button of all(document, '[data-say]')) button.hidden = !voiceFor(button.dataset.voice ?? '');
}

onButton('say', (word, button) => {
  const voice = voiceFor(button.dataset.voice ?? '');
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(word);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = 0.85;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
});

document.addEventListener('drawn', showButtons);
if ('speechSynthesis' in window) speechSynthesis.addEventListener('voiceschanged', showButtons);
