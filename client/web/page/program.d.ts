// Emscripten's loader, which precedes this folder's modules in the site's one script.
declare function createIsosweep(options: { page?: object, wasmBinary: Uint8Array }): Promise<{
  // In client/web/main.cpp.
  firstLanguage(): string;
  tick(): number;
  // In client/web/worker_generator.cpp.
  generate(request: Uint8Array, milliseconds: number, report: (percent: number) => void): Uint8Array | string;
}>;

// cmake/web/assemble-site defines these, by the languages' codes. English is in the program, and has no file.
declare const LANGUAGE_FILES: Record<string, string | undefined>;
// For when the game cannot run.
declare const SENTENCES: Record<string, Record<string, string>>;
