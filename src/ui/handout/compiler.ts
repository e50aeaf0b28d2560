import DOMPurify from 'dompurify';
import { Compiler } from '../../course/compile.ts';
import type { Html } from '../../course/lesson.ts';
import type { Runner } from '../../python/runner.ts';
import { pack } from '../../share/pack.ts';
import { outlineOf } from '../outline.ts';

const TAGS =
  'p a em strong s code pre ul ol li blockquote hr br h4 h5 h6 table thead tbody tr th td';

/** Markdown's own escaping comes first. This leaves only plain prose, whatever got past that. */
const sanitise = (html: Html): Html =>
  DOMPurify.sanitize(html, {
    ALLOWED_TAGS: TAGS.split(' '),
    ALLOWED_ATTR: ['href', 'target', 'rel', 'start'],
    ADD_URI_SAFE_ATTR: ['target', 'rel', 'start'],
    ALLOWED_URI_REGEXP: /^(https?:\/\/|mailto:|#\/)/i,
  });

export const compilerWith = (runner: Runner): Compiler => new Compiler(runner, outlineOf, sanitise);

export const handoutLink = async (text: string): Promise<string> =>
  `#/handout?lesson=${await pack(text)}`;
