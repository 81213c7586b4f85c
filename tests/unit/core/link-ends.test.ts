import { expect, test } from 'vitest';
import { rowsOf } from '../../../src/core/table/rows.ts';
import { cleanAll, expectDeletions } from '../../support/reading.ts';

const A = 'https://example.com/a';
const TAGGED = `${A}⟦?utm_source=news⟧`;
const KEPT = `${A}?utm_source=news`;

test.each([
  `id,comment\n1,${TAGGED}，谢谢\n2,${TAGGED}，这个链接很好。谢谢！`,
  `{"text":"${TAGGED}，明天见","a":"${TAGGED}をご覧ください","b":"${A}⟦?gclid=1⟧👍","c":"${TAGGED}.","d":["${TAGGED}。"]}`,
  `<meta name="description" content="${TAGGED}をご覧ください。"><img alt="${TAGGED}，明天见">`,
  `See ${A}⟦?gclid=1⟧¹ and ${A}⟦?gclid=1⟧① now.`,
  `# A\n\nSee ==${TAGGED}== and ++at ${TAGGED}++, if a =b, ${A}⟦?gclid=YQ==⟧ too`,
  `Look at ${TAGGED}#:~:text=foo,bar now`,
])('words and marks without a space before them stay: %s', expectDeletions);

test.each([
  `id,url\n1,${A}⟦?utm_medium=Paid Social⟧\n2,${A}⟦?utm_source=a，b⟧`,
  `id,Ziel\n1,${TAGGED}\n2,${A}⟦?utm_campaign=Spring Sale⟧\n3,${A}⟦?utm_medium=Paid Social⟧`,
  `{"u":"${A}⟦?utm_campaign=red,shoes⟧","v":["${A}⟦?utm_campaign=Spring Sale⟧"],"w":"${A}⟦?utm_campaign=春のセール⟧"}`,
  `活动,链接\n春节,${A}⟦?utm_campaign=春节 大促⟧`,
  `{"website":"${A}⟦?utm_campaign=Spring Sale⟧","comment_url":"${A}⟦?utm_medium=Paid Social⟧"}`,
  `url: ${A}⟦?utm_campaign=\${{ github.ref_name }}⟧`,
  `n,URL\na,${A}?⟦utm_campaign=<<Campaign Name>>&⟧id=1`,
  `<a href="${A}?⟦utm_campaign={{campaign.\${name}}}&⟧⟦utm_term={!Lead.Id}&⟧id=1">`,
  `${A}⟦?utm_source=x⟧#{"a":1}`,
  `| Name | Link |\n| - | - |\n| Lamp | ${A}⟦?utm_medium=Paid Social⟧ |`,
  `<a href="${A}?⟦utm_source={$source}&⟧⟦utm_term=\${encode(a, b)}&⟧⟦utm_id={{ params.id }}&⟧id=1">`,
])('where the place or the name allows it, all is link: %s', expectDeletions);

test.each([
  `id,comment\n1,${A}\n2,${KEPT} is broken`,
  `["${A}","${KEPT} is nice"]`,
  `{"text":"${KEPT},thanks"}`,
  `{"text":"${KEPT}👍"}`,
  `See ${KEPT}¹ now.`,
  `{"text":"${A}?utm_campaign=Sale!"}`,
  `|a|b|\n|-|-|\n|${KEPT} is good|x|`,
  `<a href="${KEPT}{if $a}&id=1{/if}">`,
  `<a href="${KEPT}%%[ IF @a THEN ]%%&id=1%%[ ENDIF ]%%">`,
  `<a href="${KEPT}<#if a>&id=1</#if>">`,
  `<a href="${KEPT}#if($a)&id=1#end">`,
  `<a href="${KEPT}@if($a)&id=1@endif">`,
  `<a href="${KEPT}{{ '&id=1' if a }}">`,
  `<a href="${KEPT}{{ extra_params }}">`,
  `const link = "${KEPT}"\n  + "&id=5";`,
  `link = ("${KEPT}"\n        f"&id={id}")`,
  `link = "${A}?utm_source=#{source}&id=1"`,
  `id,Link notes\n1,${KEPT} is broken\n2,All good`,
  `{"url_error":"${KEPT} returned 404"}`,
  `user,message\nann,${A}/1\nbob,${A}/2\ncy,${KEPT} is broken`,
  `text.append("${A}?utm_source=").append(source);`,
  `text.append("${KEPT}").append("&id=").append(id);`,
  `let link = "${KEPT}";\nlink += "&id=" + id;`,
  `curl "${A}?utm_source="$SOURCE"&id=1"`,
  `[NSString stringWithFormat:@"${A}?utm_source=%@&id=%@", source, id]`,
  `link = "${A}?utm_source={}&id={}".format(a, b)`,
  `link = "${A}?utm_source=%s&id=%d" % (a, b)`,
])('a tracker that may hold words or structure stays, and is counted: %s', (text) => {
  expect(cleanAll(text)).toMatchObject({ output: text, totals: { kept: 1 } });
});

test.each([
  `NOTE;ENCODING=QUOTED-PRINTABLE:See ${A}⟦?utm_source=3Dnews⟧=0D=0ACall Bob`,
  `URL;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:${A}?⟦utm_source=3Dne=\r\nws&⟧id=3D5`,
  `PHOTO;ENCODING=BASE64:YQ==\r\nURL:${TAGGED}`,
])('vCard 2.1: %s', (line) => expectDeletions(`BEGIN:VCARD\r\nVERSION:2.1\r\n${line}\r\nEND:VCARD\r\n`));

test('a comment that follows a path is no part of the link', () => {
  expect(rowsOf(cleanAll(`id,comment\n1,${A}，谢谢`), 'all', 0, 9).map(({ original }) => original)).toEqual([A]);
});
