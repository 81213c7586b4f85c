import { commonestParameters, createGathering, gatherText, isParameter, rowOf } from '../../core/table/index.ts';
import { FIRST_ROWS, readingOf, type Snapshot, type Task } from './reading.ts';

/** The start of a short text's table, while the rules and the Public Suffix List are on their way. */
export async function firstRowsOf(text: string, { format, rest }: Task): Promise<Snapshot | undefined> {
  const gathering = createGathering();
  const gathered = await gatherText(text, gathering, { format: format || undefined, lineRest: rest || undefined });
  if (!gathered.ok) return undefined;
  const rows = gathering.entries.slice(0, FIRST_ROWS).map((entry) => rowOf(entry));
  const named = rows.flatMap(({ cells }) => Object.keys(cells).filter(isParameter));
  const uses = Map.groupBy(named, (name) => name);
  const parameters = commonestParameters(Array.from(uses, ([name, { length }]) => [name, length]));
  return { reading: { ...readingOf(gathering.entries, { share: 0, parameters }), found: gathered.found }, rows };
}
