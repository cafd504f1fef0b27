export const UNOFFICIAL =
  'The built-in entries are unofficial restatements. Where one differs from the game’s own text, that text decides.';

export const BROWSER_LIMITS =
  'In a browser, Ruledeck does not see your home folder or watch files. Settings, notes and copies of added folders stay in this browser.';
