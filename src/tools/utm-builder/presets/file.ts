import { MAIN_TAGS, TAGS, type MainTag, type TagValues } from '../../../core/campaigns/index.ts';
import type { Refusal } from '../../../core/finding.ts';
import { checkOutline, isObject, quoted, strangerIn } from '../../../core/settings-file.ts';
import type { SettingsFormat } from '../../../ui/settings/store.ts';
import type { PresetCodes } from '../message-codes.ts';

export const STYLES = ['any', 'lower', 'hyphens', 'underscores'] as const;
export type Style = (typeof STYLES)[number];

export interface Preset {
  name: string;
  style: Style;
  /** What it fills the form with. */
  values: TagValues;
  /** A tag without a list, or with an empty one, may have any value. */
  allowed: Partial<Record<MainTag, string[]>>;
}

/** What is saved, and the file that is exported. */
export interface Presets {
  version: 1;
  presets: readonly Preset[];
}

const NO_PRESETS: Presets = { version: 1, presets: [] };
const MAX_PRESETS = 100;
const MAX_ALLOWED = 200;
export const MAX_LENGTH = 200;

const isText = (value: unknown): value is string =>
  typeof value === 'string' && value.trim() !== '' && value.length <= MAX_LENGTH;
const isTextList = (value: unknown): boolean =>
  Array.isArray(value) && value.length <= MAX_ALLOWED && value.every(isText);

/** The path of the first member of `field` that is unknown or invalid: `allowed.sorce`. */
function wrongMember(
  field: string,
  value: unknown,
  keys: readonly string[],
  isValid: (member: unknown) => boolean,
): string | undefined {
  if (!isObject(value)) return field;
  const key = strangerIn(value, keys) ?? Object.keys(value).find((each) => !isValid(value[each]));
  return key === undefined ? undefined : `${field}.${key}`;
}

/** `number` counts from 1. */
const wrongName = (number: number): Refusal<PresetCodes> => ({
  ok: false,
  code: 'preset-name',
  values: { number, limit: MAX_LENGTH },
});

function checkPreset(written: unknown, number: number): Preset | Refusal<PresetCodes> {
  if (!isObject(written) || !isText(written.name)) return wrongName(number);
  const { name, style = 'any', values = {}, allowed = {} } = written;
  const field =
    strangerIn(written, ['name', 'style', 'values', 'allowed']) ??
    (STYLES.includes(style as Style) ? undefined : 'style') ??
    wrongMember('values', values, TAGS, isText) ??
    wrongMember('allowed', allowed, MAIN_TAGS, isTextList);
  if (field === undefined) return { name, style, values, allowed } as Preset;
  const limits = { length: MAX_LENGTH, limit: MAX_ALLOWED };
  return { ok: false, code: 'preset-field', values: { name: quoted(name), field: quoted(field), ...limits } };
}

export function checkPresets(value: unknown): { ok: true; own: Presets } | Refusal<PresetCodes> {
  const outline = checkOutline('presets', value, NO_PRESETS);
  if (!outline.ok) return outline;
  if (outline.lists.presets.length > MAX_PRESETS) {
    return { ok: false, code: 'presets-too-many', values: { limit: MAX_PRESETS } };
  }
  const presets = new Map<string, Preset>();
  for (const [index, written] of outline.lists.presets.entries()) {
    const preset = checkPreset(written, index + 1);
    if ('code' in preset) return preset;
    if (presets.has(preset.name)) return wrongName(index + 1);
    presets.set(preset.name, preset);
  }
  return { ok: true, own: { version: 1, presets: [...presets.values()] } };
}

/** A new preset takes the place of one with the same name. */
export function withPresets(own: Presets, { presets }: Pick<Presets, 'presets'>): Presets {
  return { ...own, presets: [...new Map([...own.presets, ...presets].map((each) => [each.name, each])).values()] };
}

export const withoutPreset = (own: Presets, name: string): Presets => ({
  ...own,
  presets: own.presets.filter((preset) => preset.name !== name),
});

export const PRESETS_FORMAT: SettingsFormat<Presets> = {
  kind: 'presets',
  empty: NO_PRESETS,
  check: checkPresets,
  merge: withPresets,
};
