// Emscripten's loader, which precedes this folder's modules in the site's one script.
declare function createIsosweep(options: { page?: object, wasmBinary: Uint8Array }): Promise<{
  // In client/web/main.cpp.
  tick(): number;
  // In client/web/worker_generator.cpp.
  generate(request: Uint8Array, milliseconds: number, report: (percent: number) => void): Uint8Array | string;
}>;
