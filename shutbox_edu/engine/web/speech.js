// Read-aloud, with the device's own voices only: an online voice would send the words away.

function voice() {
  const local = (window.speechSynthesis?.getVoices() ?? []).filter(
    (each) => each.localService && each.lang.startsWith("en"),
  );
  return local.find((each) => each.lang === navigator.language) ?? local[0];
}

export const canSpeak = () => Boolean(voice());

/** Voices arrive late in some browsers. */
export function whenVoicesChange(action) {
  window.speechSynthesis?.addEventListener?.("voiceschanged", action);
}

export function speak(words) {
  if (!canSpeak()) return;
  const spoken = words.replaceAll("+", " plus ").replaceAll("=", " makes ").replaceAll("✓", "");
  const utterance = new SpeechSynthesisUtterance(spoken);
  utterance.voice = voice();
  utterance.rate = 0.9;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
