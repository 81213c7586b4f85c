import { findSignature, signedContent } from '../../../core/clean/index.ts';
import { percentDecode } from '../../../core/encoding/index.ts';
import { accepted } from '../../../core/finding.ts';
import { applySplices, textOf } from '../../../core/text/index.ts';
import { parseUrl, readParams, type ParsedUrl } from '../../../core/url/index.ts';
import type { ReadingInspection } from '../answer/inspection.ts';

const REMEMBERED = 20;
/** The findings whose fix undoes damage, as those about campaign tags do not. */
const isRepair = ({ code }: { code: string }): boolean => !code.startsWith('utm-');

function signedIn(url: ParsedUrl | undefined): { id: string; content: string } | undefined {
  const signature = url && findSignature(url, readParams(url.input, url.spans.query));
  if (!signature) return undefined;
  // Akamai's token holds its expiry beside the digest.
  const id = percentDecode(textOf(url.input, signature.span)).replace(/^.*hmac=|^[^=]*=/s, '');
  return { id, content: signedContent(url, signature) };
}

export interface SignatureWatch {
  /** Follows the input. A link that `isEdited` into having another signature is still held against the first. */
  isChanged(inspection: ReadingInspection, isEdited: boolean): boolean;
  /** For each signature, a line for each form of what it signs: as it arrived, and as repaired. */
  arrivals(): Record<string, string>;
}

export function watchSignatures(stored: Record<string, string> = {}): SignatureWatch {
  const arrivals = new Map(Object.entries(stored));
  let lastForms: string | undefined;
  return {
    isChanged({ cleaning, breakdown, damage, findings, url }, isEdited) {
      const signed = signedIn(cleaning.destination);
      const known = signed && (arrivals.get(signed.id) ?? (isEdited ? lastForms : undefined) ?? signed.content);
      lastForms = undefined;
      if (!signed) return false;
      const forms = new Set(known!.split('\n'));
      const isChanged = !forms.has(signed.content);
      const repairs = isChanged || url !== breakdown.url ? [] : [...damage, ...findings].filter(isRepair);
      for (const { fix } of repairs) {
        const repaired = fix && signedIn(accepted(parseUrl(applySplices(url.input, fix))));
        if (repaired) forms.add(repaired.content);
      }
      lastForms = [...forms].join('\n');
      arrivals.delete(signed.id);
      arrivals.set(signed.id, lastForms);
      return isChanged;
    },
    arrivals: () => Object.fromEntries([...arrivals].slice(-REMEMBERED)),
  };
}
