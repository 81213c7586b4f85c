export type { Query } from './arrange.ts';
export { cleanText, type CleanedText, type HowToClean } from './clean-text.ts';
export {
  COLUMNS,
  commonestParameters,
  isParameter,
  isTag,
  LINK_CONTENTS,
  type Column,
  type LinkForm,
} from './columns.ts';
export type { Entry, PlaceKind } from './entry.ts';
export { TABLE_FORMATS, type TableFormat } from './formats.ts';
export { titleIn } from './forms.ts';
export { gatherText, type GatheredText } from './gather-text.ts';
export { createGathering, type Gathering } from './gathering.ts';
export { hasDefangedLink } from './indicators.ts';
export { createLinkTable, type LinkTable, type TableProgress } from './link-table.ts';
export type { AuditNote, Overview } from './overview.ts';
export { splitPlace } from './place.ts';
export { rowOf, type TableRow } from './plain-cells.ts';
export { reportOf } from './report.ts';
export { rowsOf, type Filter, type LinkRow } from './rows.ts';
export { createRespeller, type ChosenSpelling } from './spellings.ts';
export type { Totals, VendorTotal } from './totals.ts';
export { linksInLinkedValue, linksInValue } from './value-links.ts';
export { findWarnings } from './warnings.ts';
