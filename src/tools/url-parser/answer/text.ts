import type clean from '../../../../content/en/messages/clean.json';
import type findings from '../../../../content/en/messages/findings.json';
import type forms from '../../../../content/en/messages/forms.json';
import type inspect from '../../../../content/en/messages/inspect.json';
import type nested from '../../../../content/en/messages/nested.json';
import type purposeFindings from '../../../../content/en/messages/purpose-findings.json';
import type purposes from '../../../../content/en/messages/purposes.json';
import type servers from '../../../../content/en/messages/servers.json';
import type { ParserText } from '../text.ts';

export type LazyText = ParserText &
  typeof inspect &
  typeof findings &
  typeof forms &
  typeof clean &
  typeof nested &
  typeof purposeFindings &
  typeof purposes &
  typeof servers;
