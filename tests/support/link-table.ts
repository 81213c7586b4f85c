import { openFile } from '../../src/tools/link-table/open-file.ts';
import { createService } from '../../src/tools/link-table/service.ts';

export async function open(source, task = {}) {
  const service = createService({ openFile });
  const reading = await service.start({ source, ...task });
  const column = (name, query = {}) => service.page(query, 0, 1000).rows.map(({ cells }) => cells[name] ?? '');
  async function exported(kind, content, columns, isDefanged = false, query = {}) {
    await service.startExport({
      kind,
      form: { content, isDefanged },
      columns,
      query,
      titles: columns,
      topics: {},
      emptyGroup: '(empty)',
    });
    const steps = [await service.exportMore()];
    while (steps.at(-1).share < 1) steps.push(await service.exportMore());
    return Buffer.from(await new Blob(steps.map(({ piece }) => piece)).arrayBuffer());
  }
  return { reading, service, column, exported, overview: reading.progress?.overview };
}

export const file = (name, content) => new File([content], name);
export const linksOf = async (source) => (await open(source)).column('link');
