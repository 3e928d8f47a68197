#pragma once

// What the server under the fuzzer finds around it, arranged so that an input runs quickly, and the same way each
// time. Linking this also replaces OpenSSL's random bytes with a fixed sequence, and scrypt with a quick hash.
namespace isosweep::testing {

// Call it before any thread starts or any database opens.
void arrange_process();

// Tokens and boards come again as they came after the last call.
void rewind_randomness();

// libFuzzer will judge the current input only by what runs from now on.
void forget_coverage();

}  // namespace isosweep::testing
