// Emscripten's loader, which precedes this folder's modules in the site's one script. client/web/main.cpp has `tick`.
declare function createIsosweep(options: { page: object, wasmBinary: Uint8Array }): Promise<{ tick(): number }>;
