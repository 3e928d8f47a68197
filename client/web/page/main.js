// Loads the game, which is the desktop client's C++ compiled to WebAssembly, and hands it the browser.
import { AddressBar } from './address_bar.js';
import { FieldCover } from './field.js';
import { Files } from './files.js';
import { awaitRequest, Generator } from './generator.js';
import { Glyphs } from './glyphs.js';
import { Lines } from './lines.js';
import { InputQueue } from './input.js';
import { Languages, sentence } from './languages.js';
import { Loop } from './loop.js';
import { Mirror } from './mirror.js';
import { Network } from './network.js';
import { Place } from './place.js';
import { Speaker } from './speaker.js';
import { storage } from './storage.js';
import { View } from './view.js';

const cover = () => document.getElementsByTagName('main')[0];
const progress = () => document.getElementsByTagName('progress')[0];

/**
 * @param {'unsupported' | 'not_loaded' | 'stopped'} kind
 * @param {unknown} cause
 */
function fail(kind, cause) {
  console.error(cause);
  Object.assign(cover().getElementsByTagName('p')[0], sentence(`page.${kind}`));
  progress().hidden = true;
  cover().hidden = false;
}

/** Counts bytes as they are unpacked, because a browser does not tell how many compressed ones have come. */
async function downloadProgram() {
  const response = await fetch(document.body.dataset.program || '');
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const program = new Uint8Array(Number(document.body.dataset.programBytes));
  const reader = response.body.getReader();
  for (let length = 0; ;) {
    const part = await reader.read();
    if (part.done) return program;
    program.set(part.value, length);
    length += part.value.length;
    progress().value = length / program.length;
  }
}

async function main() {
  const canvas = document.getElementsByTagName('canvas')[0];
  const context = canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
  if (!context || typeof WebAssembly !== 'object') return fail('unsupported', 'no WebGL or no WebAssembly');

  const loop = new Loop();
  const view = new View(canvas, context, cover(), loop);
  const place = new Place();
  const [wasmBinary] = await Promise.all([downloadProgram(), place.setClock()]);
  const generator = new Generator(wasmBinary, loop);
  const languages = new Languages(loop);
  const page = {
    view, storage, place, generator, languages, glyphs: new Glyphs(), lines: new Lines(), network: new Network(loop),
  };
  const program = await createIsosweep({ page, wasmBinary });
  await languages.fetch(program.firstLanguage());
  // Only now, so that what was pressed while loading is not played.
  const input = new InputQueue(view, loop);
  const field = new FieldCover(document.getElementsByTagName('input')[0], input);
  const mirror = new Mirror(input, field.element);
  const addressBar = new AddressBar(place, input);
  Object.assign(page, { input, field, mirror, addressBar, files: new Files(loop), speaker: new Speaker() });
  loop.start(program.tick, (error) => fail('stopped', error));
  return keepForOffline();
}

/** Browsers allow this only over HTTPS or on localhost, and may refuse it even there. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register('service-worker.js');
  } catch (error) {
    console.info('The page will not open offline.', error);
  }
}

if (typeof document === 'undefined') awaitRequest();
else main().catch((error) => fail('not_loaded', error));
