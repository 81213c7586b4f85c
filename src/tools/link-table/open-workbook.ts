import { loadReaders } from '../../core/extract/index.ts';
import { hasDefangedLink, type Gathering } from '../../core/table/index.ts';
import { loadWorkbookReader, type WorkbookCell } from '../../core/workbook/index.ts';
import type { Opened, OtherFile } from './open-file.ts';

/** A target such as `#Sheet2!A1` is a place in the workbook. */
const leadsOut = (target: string): boolean => target !== '' && !target.startsWith('#');

export async function openWorkbook(bytes: Uint8Array, gathering: Gathering): Opened<OtherFile> {
  const [readWorkbook, readers] = await Promise.all([loadWorkbookReader(), loadReaders(['markup'])]);
  const opened: OtherFile = { ok: true, placeKind: 'cell' };

  function gather(cells: Iterable<WorkbookCell>): OtherFile['unread'] {
    let unread: OtherFile['unread'];
    for (const { place, text, target, isUnread, share } of cells) {
      if (isUnread) (unread ??= { count: 0, first: place }).count += 1;
      opened.isDefanged ||= hasDefangedLink(text);
      if (target === undefined) gathering.addValue(text, place, readers, share);
      else if (leadsOut(target))
        gathering.add({ text: target, place, label: text === target ? undefined : text }, share);
    }
    return unread;
  }

  const refusal = await readWorkbook(bytes, {
    first(cells, share) {
      gather(cells);
      gathering.startOver(share);
    },
    progress: gathering.report,
    all: (cells) => void (opened.unread = gather(cells)),
  });
  return refusal ?? opened;
}
