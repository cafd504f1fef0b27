// The renderer's build runs this module and ships its values in its place (scripts/vite/prebuild.ts), which spares
// every launch the parsing. So it may export data only.
import { readSource } from '../core/library/load.ts';
import { builtInConcepts, builtInSources, builtInThesaurus } from './built-in.ts';

export const BUILT_IN_CONTENTS = builtInSources().map((source) => readSource(source));
export const THESAURUS = builtInThesaurus();
export const CONCEPTS = builtInConcepts();
