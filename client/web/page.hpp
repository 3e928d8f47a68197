#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <string_view>

namespace isosweep::web {

using Js = emscripten::val;

// One of the objects that page/main.js hands to the program.
inline Js page(const char* part) { return Js::module_property("page")[part]; }

// A Uint8Array over the program's memory, valid only during the call that it is passed to.
inline Js byte_view(std::string_view bytes) {
  return Js(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace isosweep::web
