import { createSignal } from 'solid-js';

/** What is typed in the search box. */
export const [query, setQuery] = createSignal('');
