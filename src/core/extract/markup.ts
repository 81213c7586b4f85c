import { Tokenizer } from 'htmlparser2';
import { decodeEntities, maskPlaceholders, readAnyEntity, unfold } from '../encoding/index.ts';
import { derive, extent, slice, type MappedText } from '../text/index.ts';
import { placeNamed } from './place.ts';
import { mayHoldLink } from './starts.ts';
import type { FoundLink, Reader, Scan } from './types.ts';
import { readAddress, readText, readValue } from './value.ts';

const ADDRESS_ATTRIBUTE = /^(?:(?:xlink:)?href|src|originalsrc|action|formaction|poster|cite|background|url)$/;
const ADDRESS_ELEMENT = /(?:^|:)(?:\w*(?:link|url|uri|loc)|href|guid|id)$/;
/** An address or a size, without the comma after it. https://html.spec.whatwg.org/#parsing-a-srcset-attribute */
const SRCSET_WORD = /[^\s,](?:\S*[^\s,])?/g;
/** Entities mean nothing in these. */
const RAW_ELEMENT = /^(?:script|style)$/;
/** A namespace looks like a link, but is a name. */
const NAMESPACE = /^xmlns\b|schemalocation$/;
/** A link in angle brackets, which the tokenizer would take for a tag, and the `<wbr>` that webmail puts into links. */
const NO_TAG = /<(?=https?:|mailto:|www\.|wbr ?\/?>)/gi;
const WORD_BREAK = /<wbr ?\/?>/gi;
/** Formatting in the middle of a word, as in `utm_<span>source</span>=x`. */
const WORD_GOES_ON = /(?:<\/?(?:b|i|u|em|strong|span|font|mark)\b[^<>]{0,300}>){1,8}(?!&nbsp;)[\w&=%-]/iy;

/** In a `style`. What is hidden is no part of a link's text. */
const HIDES = /display\s*:\s*none|visibility\s*:\s*hidden|font-size\s*:\s*0(?![.\d])/i;

const decode = (text: string): MappedText => decodeEntities(text, readAnyEntity);
const nothing = (): void => {};

/** HTML and XML. */
export const readMarkup: Reader = (region, outer) => {
  const text = maskPlaceholders(region.text).replace(NO_TAG, ' ');
  let element = '';
  let attribute = { name: '', start: -1, end: -1 };
  /** The links of an open `<a>`, which wait until its label is known. */
  let anchor: { links: FoundLink[]; label: string; hiddenIn?: string } | undefined;
  let base: string | undefined;
  let role: FoundLink['role'];

  const scan: Scan = {
    ...outer,
    found(link) {
      link.role = role ?? link.role;
      if (base) link.base = base;
      if (anchor) anchor.links.push(link);
      else outer.found(link);
    },
  };

  function closeAnchor(): void {
    for (const link of anchor?.links ?? []) {
      if (link.role === 'target') link.label = anchor!.label.trim();
      outer.found(link);
    }
    anchor = undefined;
  }

  /** A picture's `alt` is read in its place. */
  function noteLabel(open: NonNullable<typeof anchor>, name: string, value: string): void {
    if (element === 'img' && name === 'alt') open.label += decode(value).text;
    else if (name === 'style' && !/^(?:a|img|br)$/.test(element) && HIDES.test(value)) open.hiddenIn ??= element;
  }

  function readAttribute(): void {
    const { name, start, end } = attribute;
    attribute.start = -1;
    if (anchor && start >= 0) noteLabel(anchor, name, text.slice(start, end));
    if (start < 0 || NAMESPACE.test(name) || !(scan.everyAddress || mayHoldLink(text.slice(start, end)))) return;
    const value = derive(slice(region, start, end), decode);
    role = name.endsWith('href') && element !== 'link' ? 'target' : anchor && name === 'alt' ? 'label' : 'resource';
    if (ADDRESS_ATTRIBUTE.test(name)) readAddress(value, scan);
    else if (name.endsWith('srcset'))
      for (const { 0: word, index } of maskPlaceholders(value.text).matchAll(SRCSET_WORD))
        readValue(slice(value, index, index + word.length), scan);
    else readValue(value, scan, placeNamed(name));
    if (element === 'base' && name === 'href') base ??= value.text.trim();
  }

  function readContent(start: number, end: number, isRaw: boolean): void {
    const raw = slice(region, start, end);
    const holdsLink = mayHoldLink(raw.text);
    if (!holdsLink && !anchor) return;
    const joined = raw.text.includes('<') ? derive(raw, (broken) => unfold(broken, WORD_BREAK)) : raw;
    const content = isRaw || (!holdsLink && !raw.text.includes('&')) ? joined : derive(joined, decode);
    if (anchor && !anchor.hiddenIn) anchor.label += content.text;
    if (!holdsLink) return;
    role = anchor && 'label';
    // A sign that is written as an entity, such as `&copy;`, is more likely text than part of a link.
    const isSentence = !isRaw && /&(?!amp;)#?\w+;/.test(raw.text);
    WORD_GOES_ON.lastIndex = end;
    const seam = WORD_GOES_ON.test(text) ? extent(raw).end : -1;
    const found = (link: FoundLink): void =>
      scan.found(
        extent(link.source).end === seam ? { ...link, doubts: [...link.doubts, link.source.text.length] } : link,
      );
    (ADDRESS_ELEMENT.test(element) ? readValue : readText)(
      content,
      seam < 0 && !isSentence ? scan : { ...scan, found, isSentence },
    );
  }

  const tokenizer = new Tokenizer(
    { decodeEntities: false, xmlMode: /^\s*<\?xml/.test(text) },
    {
      onopentagname(start, end) {
        element = text.slice(start, end).toLowerCase();
        if (element !== 'a') return;
        closeAnchor();
        anchor = { links: [], label: '' };
      },
      onclosetag(start, end) {
        element = '';
        const closed = text.slice(start, end).toLowerCase();
        if (closed === 'a') closeAnchor();
        else if (anchor?.hiddenIn === closed) anchor.hiddenIn = undefined;
      },
      onattribname(start, end) {
        attribute = { name: text.slice(start, end).toLowerCase(), start: -1, end: -1 };
      },
      onattribdata(start, end) {
        if (attribute.start < 0) attribute.start = start;
        attribute.end = end;
      },
      onattribend: readAttribute,
      ontext: (start, end) => readContent(start, end, RAW_ELEMENT.test(element)),
      oncdata: (start, end, marks) => readContent(start, end - marks, true),
      oncomment: (start, end, marks) => readContent(start, end - marks, true),
      onend() {
        // An attribute that was cut off has no end.
        readAttribute();
        closeAnchor();
      },
      onattribentity: nothing,
      ondeclaration: nothing,
      onopentagend: nothing,
      onprocessinginstruction: nothing,
      onselfclosingtag: nothing,
      ontextentity: nothing,
    },
  );
  tokenizer.write(text);
  tokenizer.end();
};
