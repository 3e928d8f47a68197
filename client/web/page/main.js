// Loads the game, which is the desktop client's C++ compiled to WebAssembly, and hands it the browser.
import { AddressBar } from './address_bar.js';
import { FieldCover } from './field.js';
import { Files } from './files.js';
import { awaitRequest, Generator } from './generator.js';
import { Glyphs } from './glyphs.js';
import { InputQueue } from './input.js';
import { Loop } from './loop.js';
import { Network } from './network.js';
import { Place } from './place.js';
import { Speaker } from './speaker.js';
import { storage } from './storage.js';
import { View } from './view.js';

// The game has its own texts. These are for when it cannot run.
const SENTENCES = {
  unsupported: {
    en: 'Isosweep needs WebGL and WebAssembly, and this browser lacks one or has it turned off. Try another browser, ' +
      'or paste this address into the desktop client.',
    ko: 'Isosweep에는 WebGL과 WebAssembly가 필요한데, 이 브라우저에는 없거나 꺼져 있습니다. 다른 브라우저를 쓰거나 이 주소를 데스크톱 클라이언트에 붙여 넣으세요.',
  },
  notLoaded: {
    en: 'The game could not be loaded. Check your connection and reload the page.',
    ko: '게임을 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.',
  },
  stopped: {
    en: 'The game has stopped. Your board is saved: reload the page to carry on.',
    ko: '게임이 멈췄습니다. 판은 저장되어 있으니 페이지를 새로 고쳐 계속하세요.',
  },
};

const cover = () => document.getElementsByTagName('main')[0];
const progress = () => document.getElementsByTagName('progress')[0];

/**
 * @param {keyof typeof SENTENCES} sentence
 * @param {unknown} cause
 */
function fail(sentence, cause) {
  console.error(cause);
  const lang = navigator.language.startsWith('ko') ? 'ko' : 'en';
  Object.assign(cover().getElementsByTagName('p')[0], { lang, textContent: SENTENCES[sentence][lang] });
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
  const page = { view, storage, place, generator, glyphs: new Glyphs(), network: new Network(loop) };
  const program = await createIsosweep({ page, wasmBinary });
  // Only now, so that what was pressed while loading is not played.
  const input = new InputQueue(view, loop);
  const field = new FieldCover(document.getElementsByTagName('input')[0], input);
  const addressBar = new AddressBar(place, input);
  Object.assign(page, { input, field, addressBar, files: new Files(loop), speaker: new Speaker() });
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
else main().catch((error) => fail('notLoaded', error));
