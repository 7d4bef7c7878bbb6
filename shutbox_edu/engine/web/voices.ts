// Choosing a voice. Only the device's own will do: an online voice would send the words away.

// Apple's jokes. It translates their names but not their ids, some of which are older names.
const JOKES =
  "Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|" +
  "(Pipe )?Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox";
const ROBOTIC = "Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley";
// Apple's usual voices for English. In Chrome a translated joke has no id to give it away.
const USUAL = "Alex|Daniel|Karen|Moira|Rishi|Samantha|Tessa";

function isOneOf(names: string, { name, voiceURI }: SpeechSynthesisVoice) {
  const id = new RegExp(`com\\.apple\\..*\\.(${names})$`, "i");
  return new RegExp(`^(${names})( \\(|$)`, "i").test(name) || id.test(voiceURI);
}

/** Android writes `en_us`, and its Firefox `eng-US`. */
function parts(tag: string) {
  const [first, ...rest] = tag.toLowerCase().split(/[-_]/);
  const language = /^[a-z]{3}$/.test(first) ? new Intl.Locale(first).language : first;
  return { language, region: rest.find((part) => part.length === 2) };
}

/** Each of these counts for more than all that follow it. */
function merits(voice: SpeechSynthesisVoice, region?: string) {
  const called = `${voice.name} ${voice.voiceURI}`;
  return [
    !isOneOf(ROBOTIC, voice) && !/eloquence|espeak/i.test(called),
    parts(voice.lang).region === region,
    /premium|natural|neural/i.test(called),
    /enhanced/i.test(called),
    voice.default, // Safari says so of every voice.
    isOneOf(USUAL, voice),
  ].reduce((total, merit) => 2 * total + (merit ? 1 : 0), 0);
}

/** For a page in this language. There may be none. */
export function bestVoice(code: string): SpeechSynthesisVoice | undefined {
  const { language } = parts(code);
  const { region } =
    [navigator.language, ...navigator.languages, code]
      .map(parts)
      .find((each) => each.language === language && each.region) ?? {};
  return (window.speechSynthesis?.getVoices() ?? [])
    .filter((each) => each.localService && parts(each.lang).language === language)
    .filter((each) => !isOneOf(JOKES, each))
    .sort((one, other) => merits(other, region) - merits(one, region))[0];
}
