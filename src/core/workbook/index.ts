export type { WorkbookCell } from './cells.ts';
export { loadWorkbookReader, loadWorkbookWriter } from './load.ts';
export type { WrittenRow } from './write.ts';
