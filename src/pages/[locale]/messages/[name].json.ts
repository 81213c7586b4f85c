import type { APIRoute, GetStaticPaths } from 'astro';
import { LOCALES } from '../../../i18n/locales.ts';
import { fetchedMessagesFile } from '../../../site/text.ts';
import { TOOLS } from '../../../site/tools.ts';

export const getStaticPaths: GetStaticPaths = () =>
  LOCALES.flatMap((locale) =>
    Object.keys(TOOLS).flatMap((id) => {
      const file = fetchedMessagesFile(locale, id);
      return file ? [{ params: { locale: locale.code, name: file.name }, props: file }] : [];
    }),
  );

export const GET: APIRoute<{ json: string }> = ({ props }) => new Response(props.json);
