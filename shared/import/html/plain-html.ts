import MarkdownIt from 'markdown-it';
import { tidy } from '../../text/spacing';

const { unescapeAll } = new MarkdownIt().utils;

const BREAKS = /<\/?(?:br|hr|p|div|li|tr|td|table|h[1-6])\b[^<>]{0,500}>/gi;
/** Only tags that format: a GM may well write “<unknown>”. */
const TAGS =
  /<\/?(?:a|b|i|u|o|s|em|strong|small|big|sub|sup|span|font|code|center|ul|ol|vr|img)(?:\s[^<>]{0,500})?\/?>/gi;

export function tidyLines(text: string): string {
  return text.split('\n').map(tidy).filter(Boolean).join('\n');
}

export function withoutEntities(text: string): string {
  return text.replace(/&#?\w{1,32};/g, (entity) => unescapeAll(entity));
}

export function withoutTags(html: string): string {
  return html.replace(BREAKS, '\n').replace(TAGS, '');
}
