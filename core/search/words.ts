import { stemmer } from 'stemmer';

/** Chinese and Japanese are written without spaces, so each of their characters counts as a word. */
export const WORD = /[^\s\p{P}\p{S}\p{C}\u3040-\u9fff]+(?:['’]\p{L}+)*|[\u3040-\u9fff]/gu;

/** The same for English text, where it is twice as fast. */
const ENGLISH_WORD = /[A-Za-z\d]+(?:['’][A-Za-z]+)*/g;
const BEYOND_ENGLISH = /[^\s -~\u2000-\u206f]/;

export function splitWords(text: string): string[] {
  return text.match(BEYOND_ENGLISH.test(text) ? WORD : ENGLISH_WORD) ?? [];
}

/** A word in lower case, without accents or apostrophes. */
export function fold(word: string): string {
  if (/^[a-z\d]*$/i.test(word)) return word.toLowerCase();
  return word
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize();
}

/** A name with nothing left that people type in different ways: case, accents, spaces and punctuation. */
export function nameKey(name: string): string {
  return fold(splitWords(name).join(''));
}

/** "rk" for Recall Knowledge. Empty for a single word. */
export function initials(name: string): string {
  const words = splitWords(name);
  return words.length > 1 ? fold(words.map((word) => word[0]).join('')) : '';
}

// Texts and queries both pass through these, so it does no harm that "raise" becomes "raize".
const BRITISH_SPELLINGS: [RegExp, string][] = [
  [/oeuv/, 'euv'],
  [/(?<=...)our/, 'or'],
  [/(?<=..[iy])s(?=e[sdr]?$|ing$|ations?$)/, 'z'],
  [/(?<=..[tvb])r(?:e|(?=ed$|ing$))(?=s?$|ed$|ing$)/, 'er'],
  [/(?<=fen)c(?=e)/, 's'],
];

/** What all forms and spellings of a folded word have in common. */
export function stem(word: string): string {
  return stemmer(BRITISH_SPELLINGS.reduce((text, [british, american]) => text.replace(british, american), word));
}

const wordSet = (words: string) => new Set(words.split(/\s+/));

/** Words that say nothing about which rule is wanted. */
export const FILLERS =
  wordSet(`a about actually again allowed already also am an and any anyone anything are arent as be
  because been being both but by can cannot cant could did didnt do does doesnt doing dont each either else even ever
  guy guys had happen happens has have having he her here hers herself hes hey him himself his how i id if ill im is
  isnt it its itself ive just kind let lets like may maybe mean means might mine much must my need needs nor of ok
  okay or our please really rule rules say says shall she shes should so some somebody someone something still such than
  that thats the their them themselves then there theres these they theyre thing things this those to too tries try
  trying us very wanna want wants was we were what whats when where whether which while who whom whos whose why
  with wont work works would you your youre yours`);

/** Words that mean something in a phrase, such as "get up" or "back off", but little alone. */
export const PARTICLES = wordSet(`across after all another around at away back before behind down for from get gets
  getting give go goes going got in into make makes making many me more myself no not off on one onto other out over own
  past put set take takes taking through under until up way will without yourself`);
