// Serves a folder of models, and only the models in it.
import { readdirSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { SERVED_FORMAT, SERVED_LIST, type ServedList } from '../model/served.ts';
import { UsageError } from './usage-error.ts';

/** A GGUF file, or a folder with MLC's weights and a compiled library. */
interface Found {
  readonly model: ServedList['models'][number];
  /** By the path that the page asks for. */
  readonly files: readonly (readonly [asked: string, file: string])[];
}

const sizeOf = (path: string) => statSync(path).size;
const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
const isFolder = (path: string) =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
const namesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort();

function findModels(root: string): Found[] {
  return namesIn(root).flatMap((name): Found[] => {
    const [path, address] = [join(root, name), encodeURIComponent(name)];
    if (/\.gguf$/i.test(name) && isFile(path)) {
      return [{ model: { file: address, bytes: sizeOf(path) }, files: [[name, name]] }];
    }
    if (!isFolder(path) || !isFile(join(path, 'mlc-chat-config.json'))) return [];
    const files = namesIn(path).filter((file) => isFile(join(path, file)));
    const library = files.find((file) => file.endsWith('.wasm'));
    if (!library) return [];
    const model = {
      weights: address,
      library: `${address}/resolve/main/${encodeURIComponent(library)}`,
      bytes: files.reduce((total, file) => total + sizeOf(join(path, file)), 0),
    };
    // web-llm asks for them where a model hub has them.
    return [{ model, files: files.map((f) => [`${name}/resolve/main/${f}`, `${name}/${f}`]) }];
  });
}

type Handler = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** The folder is read for each request, so a model can be added while it is served. */
export function modelFolder(root: string): { names: string[]; handle: Handler } {
  if (!isFolder(root)) throw new UsageError(`${root} is not a folder.`);
  const found = findModels(root);
  if (found.length === 0) {
    throw new UsageError(
      `${root} has no models. Put .gguf files in it, or folders of MLC weights with a .wasm library.`,
    );
  }
  const send = sirv(root, { dev: true, etag: true, extensions: [] });

  const handle: Handler = (request, response, next) => {
    const path = decoded(request.url?.replace(/\?.*/s, '') ?? '');
    if (!path.startsWith('/models/') || !isFolder(root)) return next();
    const now = findModels(root);
    if (path === `/${SERVED_LIST}`) {
      const list: ServedList = { format: SERVED_FORMAT, models: now.map(({ model }) => model) };
      return void response.setHeader('Content-Type', 'application/json').end(JSON.stringify(list));
    }
    const file = new Map(now.flatMap(({ files }) => files)).get(path.slice('/models/'.length));
    if (!file) return next();
    request.url = `/${encodeURI(file)}`;
    send(request, response);
  };
  const names = found.map(({ model }) => decoded('file' in model ? model.file : model.weights));
  return { names, handle };
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return '';
  }
}
