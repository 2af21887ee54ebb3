export { type Decision, decide } from './decide.ts';
export { loadVocabulary, type Vocabulary } from './vocabulary/load.ts';
