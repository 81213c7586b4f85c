import { inflate } from '../encoding/index.ts';
import { applySplices } from '../text/index.ts';
import { findMasks } from './find.ts';
import type { Mask } from './types.ts';

/** For a share link: the text as typed, but for what is known to be secret. */
export const withoutSecrets = (text: string): string => applySplices(text, findMasks(text, { also: [], inflate }));

/** For a bug report: secrets, e-mail addresses and whatever looks generated. */
export const redactions = (text: string): Mask[] => findMasks(text, { also: ['email', 'generated'], inflate });
