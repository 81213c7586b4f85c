import type { AnyFinding } from '../../../core/finding.ts';
import type { Reading } from '../../../core/intake/index.ts';
import type { ParsedUrl } from '../../../core/url/index.ts';
import type { PlacedFinding } from '../../../ui/FindingList.tsx';

/** A finding about the link that was typed is shown in the text as it was typed. Only such a one can be fixed. */
export function placed(finding: AnyFinding, subject: ParsedUrl, reading: Reading, label?: string): PlacedFinding {
  const mask = subject.spans.password;
  if (subject !== reading.url) return { ...finding, fix: undefined, place: { text: subject.input, mask, label } };
  const { locate } = reading.source;
  const place = { text: reading.typed, mask: mask && locate(mask), label };
  return { ...finding, span: finding.span && locate(finding.span), place };
}
