import type { TableCodes } from '../../core/codes.ts';
import { loadReaders } from '../../core/extract/index.ts';
import type { Finding } from '../../core/finding.ts';
import {
  hasDefangedLink,
  linksInLinkedValue,
  linksInValue,
  splitPlace,
  type Gathering,
} from '../../core/table/index.ts';
import { loadWorkbookReader, type WorkbookCell } from '../../core/workbook/index.ts';
import type { Opened, OtherFile } from './open-file.ts';

/** A target such as `#Sheet2!A1` is a place in the workbook. */
const leadsOut = (target: string): boolean => target !== '' && !target.startsWith('#');

export async function openWorkbook(bytes: Uint8Array, gathering: Gathering): Opened<OtherFile> {
  const [readWorkbook, readers] = await Promise.all([loadWorkbookReader(), loadReaders(['markup'])]);
  const opened: OtherFile = { ok: true, placeKind: 'cell' };

  function gather(cells: Iterable<WorkbookCell>): Finding<TableCodes>[] {
    let [count, first, isUnsaved] = [0, '', false];
    for (const { place, text, target = '', unread, share } of cells) {
      if (unread) [count, first, isUnsaved] = [count + 1, first || place, isUnsaved || unread === 'unsaved'];
      opened.isDefanged ||= hasDefangedLink(text);
      const entries = leadsOut(target)
        ? linksInLinkedValue(text, target, place, readers)
        : linksInValue(text, place, readers);
      for (const entry of entries) gathering.add(entry, share);
    }
    if (count === 0) return [];
    const [sheet, cell] = splitPlace(first);
    const finding = { code: 'unread-formulas', severity: 'warning', values: { count, sheet, cell } } as const;
    return [isUnsaved ? { ...finding, variant: 'unsaved' } : finding];
  }

  const refusal = await readWorkbook(bytes, {
    first(cells, share) {
      gather(cells);
      gathering.startOver(share);
    },
    progress: gathering.report,
    all(cells, hasDrawnLinks) {
      opened.unread = gather(cells);
      if (hasDrawnLinks) opened.unread.push({ code: 'unread-drawings', severity: 'warning' });
    },
  });
  return refusal ?? opened;
}
